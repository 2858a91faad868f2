import type { Command } from "../../views/commands.ts";
import type { Session } from "./session.ts";

/** Ways to take the result elsewhere. `say` tells the user how each went. */
export function takeAwayCommands(_session: Session, _say: (sentence: string) => void): Command[] {
  return [];
}
