import type { Answer } from "../engine/types.ts";
import type { FileText } from "./decode.ts";

export const largestFile = 200_000_000;

export interface Sheet {
  name: string;
  text: string;
}

/** What a file holds. For a workbook, `text` is that of `sheet`, the likeliest of its `sheets`. */
export interface Contents {
  text: FileText;
  sheet?: string;
  sheets: Sheet[];
}

export const refusal = (message: string): Answer<never> => ({ error: { field: "file", message } });

export const tooLarge = refusal("A file can be at most 200 MB.");
