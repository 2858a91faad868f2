import type { Answer } from "../engine/types.ts";

/** The data or a value cannot be used. Exits with 1. */
export class BadInput extends Error {}

/** The command line itself is wrong. Exits with 2. */
export class WrongUsage extends Error {}

/** The core's value, or its error thrown with `source`, a file or an option, in front. */
export function accepted<T>(answer: Answer<T>, source?: string): T {
  if (!answer.error) return answer.value;
  throw new BadInput(source ? `${source}: ${answer.error.message}` : answer.error.message);
}
