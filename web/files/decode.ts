import type { InputError } from "#wasm/bayes.js";

/** What `openTable` takes. UTF-8 stays as bytes, which saves encoding it again for the module. */
export type FileText = string | Uint8Array;

export type Decoded =
  { value: FileText; error?: undefined } | { value?: undefined; error: InputError };

function refusal(message: string): Decoded {
  return { error: { field: "encoding", message } };
}

/** UTF-8 cut between characters. Checking it by the piece makes no string as large as the file. */
function* pieces(bytes: Uint8Array): Generator<Uint8Array> {
  const pieceSize = 65_536;
  for (let start = 0, end = 0; start < bytes.length; start = end) {
    end = start + pieceSize;
    while (((bytes[end] ?? 0) & 0xc0) === 0x80) end++;
    yield bytes.subarray(start, end);
  }
}

/** A file's text, or an error whose field is "encoding". */
export function decode(bytes: Uint8Array, encoding = "utf-8"): Decoded {
  let decoder: TextDecoder;
  try {
    decoder = new TextDecoder(encoding, { fatal: true });
  } catch {
    return refusal(`There is no encoding called “${encoding}”. Try windows-1252 or utf-16.`);
  }
  try {
    if (decoder.encoding === "utf-8") {
      for (const piece of pieces(bytes)) decoder.decode(piece);
      return { value: bytes };
    }
    // Some versions of Node read Windows-1252 as Latin-1 unless they are streaming.
    const text = decoder.decode(bytes, { stream: decoder.encoding === "windows-1252" });
    return { value: text };
  } catch {
    const name = decoder.encoding.toUpperCase();
    return refusal(`This file is not ${name} text. Name its encoding, such as windows-1252.`);
  }
}
