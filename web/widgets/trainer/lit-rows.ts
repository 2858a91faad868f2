import { engine } from "../../engine/client.ts";
import type { Answer, Step } from "../../engine/types.ts";
import type { Lit } from "./grid/rows.ts";
import type { Fit } from "./session.ts";

/** The rows that a step's count came from, if it has any. */
export async function litRows(fit?: Fit, step?: Step): Promise<Answer<Lit | undefined>> {
  const condition = step?.rows;
  if (!fit || !condition) return { value: undefined };
  const { value: marks } = await engine.sourceRows(fit.id, condition);
  return { value: marks && { marks, column: condition.column } };
}
