import type { Answer } from "./types.ts";

/**
 * For a reply that will be written into the user's fields. It has no value if they have typed,
 * chosen or pressed anything within `scope` while it was on its way, since that is the newer.
 */
export async function unlessOvertaken<T>(
  scope: Node,
  reply: Promise<Answer<T>>,
): Promise<{ value?: T; isOvertaken: boolean }> {
  const waiting = new AbortController();
  const { signal } = waiting;
  const overtake = ({ type, target }: Event) => {
    // A drag ends in a click too.
    if (type !== "click" || (target as Element).closest("button")) waiting.abort();
  };
  for (const type of ["input", "change", "click"]) {
    scope.addEventListener(type, overtake, { capture: true, signal });
  }
  const { value } = await reply;
  const isOvertaken = signal.aborted;
  waiting.abort();
  return { value: isOvertaken ? undefined : value, isOvertaken };
}
