import type { Cell } from "./geometry.ts";

/** Where a key takes the cursor, as in a spreadsheet. The caller keeps it inside the table. */
export function cellAfterKey(event: KeyboardEvent, at: Cell, page: number): Cell | undefined {
  const { row, column } = at;
  const isFar = event.ctrlKey || event.metaKey;
  const step = isFar ? Infinity : 1;
  const moves: Record<string, Cell> = {
    ArrowUp: { row: row - step, column },
    ArrowDown: { row: row + step, column },
    ArrowLeft: { row, column: column - step },
    ArrowRight: { row, column: column + step },
    PageUp: { row: row - page, column },
    PageDown: { row: row + page, column },
    Home: { row: isFar ? 0 : row, column: 0 },
    End: { row: isFar ? Infinity : row, column: Infinity },
  };
  return moves[event.key];
}

/** Where the cursor goes when this key ends an edit. */
export function cellAfterEdit(event: KeyboardEvent, { row, column }: Cell): Cell | undefined {
  if (event.isComposing) return undefined;
  if (event.key === "Tab") return { row, column: column + (event.shiftKey ? -1 : 1) };
  if (event.key === "Enter" || event.key === "ArrowDown") return { row: row + 1, column };
  return event.key === "ArrowUp" ? { row: row - 1, column } : undefined;
}

export function historyAction(event: KeyboardEvent): "undo" | "redo" | undefined {
  if (!event.ctrlKey && !event.metaKey) return undefined;
  const key = event.key.toLowerCase();
  if (key === "z") return event.shiftKey ? "redo" : "undo";
  return key === "y" ? "redo" : undefined;
}

/** A key that types a character, AltGr combinations included. */
export function isTyping(event: KeyboardEvent): boolean {
  const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey);
  return !isShortcut && ([...event.key].length === 1 || ["Dead", "Process"].includes(event.key));
}
