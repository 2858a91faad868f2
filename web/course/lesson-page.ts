import "katex/dist/katex.min.css";
import { connection } from "../engine/client.ts";
import "../widgets/engine-status.ts";
import { bringToLife } from "../widgets/stills.ts";
import { isDone, setDone } from "./done.ts";
import { offerPractice } from "./lesson-practice.ts";

function offerDoneMark(box: HTMLInputElement): void {
  const lesson = box.dataset.done ?? "";
  box.disabled = false;
  box.checked = isDone(lesson);
  box.addEventListener("change", () => {
    if (!setDone(lesson, box.checked)) box.after(" (your browser cannot keep this)");
  });
  document.querySelector("a[rel=next]")?.addEventListener("click", () => setDone(lesson, true));
}

/** A formula or a table that is wider than the page has to be scrollable by keyboard. */
const wideFrames = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    if (target.scrollWidth > target.clientWidth) target.setAttribute("tabindex", "0");
    else target.removeAttribute("tabindex");
  }
});

connection.useWholeModule();
document.querySelectorAll<HTMLElement>("[data-still]").forEach(bringToLife);
document.querySelectorAll<HTMLInputElement>("[data-done]").forEach(offerDoneMark);
document.querySelectorAll<HTMLElement>("[data-practice]").forEach(offerPractice);
for (const frame of document.querySelectorAll(":is(.formula, .frame, pre):not(.exhibit *)")) {
  wideFrames.observe(frame);
}
