import { engine } from "../engine/client.ts";
import type { Session } from "../widgets/trainer/session.ts";
import { cleanCsv } from "./clean-table.ts";
import { download } from "./deliver.ts";
import { predictionsCsv } from "./predictions.ts";
import type { Trained } from "./reading.ts";
import { type Script, scikitLearnScript } from "./scikit-learn.ts";

type Say = (sentence: string) => void;

function trainedIn(session: Session, say: Say): Trained {
  const { fit } = session;
  if (!fit) throw new Error("No table is open. Open one first.");
  const onProgress = (shareDone: number) => {
    if (session.fit !== fit) throw new Error("The model changed while it was read. Try again.");
    if (shareDone < 1) say(`Writing the file: ${Math.floor(shareDone * 100)}%.`);
  };
  return { ...fit, core: engine, onProgress };
}

/** "play-tennis-cleaned.csv". Plain enough that no browser renames it, since a script opens it. */
function fileName(session: Session, ending: string): string {
  const stem = session.state?.source.name.replace(/\.\w{1,4}$/, "") ?? "";
  const words = stem.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return `${[...words.slice(0, 8), ending].join("-")}.csv`;
}

const writers = { predictions: predictionsCsv, cleaned: cleanCsv };

export async function saveCsv(session: Session, say: Say, which: keyof typeof writers) {
  const name = fileName(session, which);
  download(name, await writers[which](trainedIn(session, say)));
  say(`Saved ${name}.`);
}

export function scriptFor(session: Session, say: Say): Promise<Script> {
  return scikitLearnScript(trainedIn(session, say), session.givens, fileName(session, "cleaned"));
}
