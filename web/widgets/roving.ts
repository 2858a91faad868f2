// A worked example hides the steps that are still ahead.
const reachable = "[data-step]:not(.ahead)";

/** Makes the `[data-step]` buttons inside `root` one tab stop. Call it after each render. */
export function keepOneTabStop(root: Element): void {
  const stop = root.querySelector('[data-step][tabindex="0"]');
  if (stop?.matches(reachable)) return;
  stop?.setAttribute("tabindex", "-1");
  root.querySelector(reachable)?.setAttribute("tabindex", "0");
}

/** Arrow keys among those buttons: left and right in reading order, up and down by `rowSelector`. */
export function moveAmongSteps(event: KeyboardEvent, rowSelector: string): void {
  const root = event.currentTarget as Element;
  const from = (event.target as Element).closest<HTMLElement>("[data-step]");
  if (!from) return;
  const termsIn = (parent?: Element) => [
    ...(parent?.querySelectorAll<HTMLElement>(reachable) ?? []),
  ];
  const terms = termsIn(root);
  const rows = [...root.querySelectorAll(rowSelector)].filter((row) => termsIn(row).length > 0);
  const row = rows.findIndex((candidate) => candidate.contains(from));
  const place = termsIn(rows[row]).indexOf(from);
  const inRow = (offset: number) => {
    const neighbours = termsIn(rows[row + offset]);
    return neighbours[place] ?? neighbours.at(-1);
  };
  const moves: Record<string, HTMLElement | undefined> = {
    ArrowLeft: terms[terms.indexOf(from) - 1],
    ArrowRight: terms[terms.indexOf(from) + 1],
    ArrowUp: inRow(-1),
    ArrowDown: inRow(1),
    Home: terms[0],
    End: terms.at(-1),
  };
  if (!(event.key in moves)) return;
  event.preventDefault();
  event.stopPropagation();
  const to = moves[event.key];
  if (!to) return;
  for (const term of terms) term.tabIndex = term === to ? 0 : -1;
  to.focus();
}
