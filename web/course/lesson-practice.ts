import type { PracticeRound } from "../practice/practice-round.ts";

/** Turns the link at a lesson's end into practice in place. Its code loads only when it is started. */
export function offerPractice(section: HTMLElement): void {
  const link = section.querySelector("a");
  const start = Object.assign(document.createElement("button"), {
    className: "button primary",
    textContent: "Start practising",
  });
  link?.before(start);
  start.addEventListener("click", async () => {
    await import("../practice/practice-round.ts");
    if (!start.isConnected) return;
    const round = document.createElement("practice-round") as PracticeRound;
    round.plan = JSON.parse(section.dataset.practice ?? "");
    round.root = "../../";
    start.parentElement?.before(round);
    start.remove();
    await round.updateComplete;
    round.focus();
  });
}
