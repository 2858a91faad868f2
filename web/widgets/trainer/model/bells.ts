import { scaleLinear } from "d3-scale";
import { html, svg, type TemplateResult } from "lit";
import type { Bells } from "../../../engine/types.ts";
import { classColour, markerPath } from "../../../views/classes.ts";
import { bottomAxis, curve, leftAxis, margin } from "../../../views/plot.ts";

const height = 190;
const labelHeight = 15;

/** Lifts labels that would overlap, lowest first, so that each stays above its own peak. */
function apart(labels: { x: number; y: number; width: number }[]): void {
  const placed: typeof labels = [];
  for (const label of labels.toSorted((a, b) => b.y - a.y)) {
    const collides = (other: typeof label) =>
      Math.abs(other.x - label.x) < (other.width + label.width) / 2 &&
      Math.abs(other.y - label.y) < labelHeight;
    while (placed.some(collides)) label.y -= 2;
    placed.push(label);
  }
}

/** One bell a class, each labelled at its peak. */
export function bellsPlot(
  bells: Bells,
  column: string,
  names: string[],
  width: number,
): TemplateResult {
  const { xs, heights } = bells;
  const peaks = heights.map((row) => Math.max(...row));
  const x = scaleLinear([xs[0] ?? 0, xs.at(-1) ?? 1], [margin.left, width - margin.right]);
  const y = scaleLinear([0, Math.max(...peaks) * 1.3], [height - margin.bottom, margin.top]);
  const labels = heights.map((row, index) => {
    const name = names[index]?.slice(0, 16) ?? "";
    const peak = peaks[index] ?? 0;
    const at = { x: x(xs[row.indexOf(peak)] ?? 0), y: y(peak) };
    return { name, peak: at, x: at.x, y: at.y - 9, width: name.length * 8 + 6 };
  });
  apart(labels);
  return html`<svg class="plot" viewBox="0 0 ${width} ${height}" width=${width} role="img"
    aria-label="The fitted bell of ${column} in each class">
    ${leftAxis({ scale: y, label: "density", at: margin.left })}
    ${bottomAxis({ scale: x, label: column, at: y(0) })}
    ${heights.map(
      (row, index) =>
        svg`<path class="curve" stroke=${classColour(index)} d=${curve(xs, row, x, y)}></path>`,
    )}
    ${labels.map(
      ({ name, peak, ...at }, index) => svg`
        <path d=${markerPath(index, 44)} fill=${classColour(index)} transform="translate(${peak.x} ${peak.y})"></path>
        <text class="haloed" x=${at.x} y=${at.y} text-anchor="middle">${name}</text>`,
    )}
  </svg>`;
}
