import { symbol, symbolsFill } from "d3-shape";
import { html, type TemplateResult } from "lit";
import type { Printed } from "../engine/types.ts";
import { brief, result } from "./number.ts";

const paletteSize = 8;

/** Eight fills and seven shapes, so 56 classes go by before a pair comes round again. */
export const classColour = (index: number): string => `var(--class-${index % paletteSize})`;

/** The class's shape as an SVG path around the origin. */
export function markerPath(index: number, area = 64): string {
  const [circle, cross, diamond, square, star, triangle, wye] = symbolsFill;
  const shapes = [circle, triangle, square, diamond, cross, star, wye];
  return symbol(shapes[index % shapes.length], area)() ?? "";
}

export function classLabel(index: number, name: string): TemplateResult {
  return html`<span class="class-label"
    ><svg viewBox="-8 -8 16 16" aria-hidden="true">
      <path d=${markerPath(index)} fill=${classColour(index)}></path></svg
    ><span>${name}</span></span
  >`;
}

export interface Share {
  index: number;
  name: string;
  probability: Printed;
}

/** One labelled bar a class, on a scale from 0 to 1. */
export function probabilityBars(shares: Share[], label: string): TemplateResult {
  return html`<ul class="bars" aria-label=${label}>
    ${shares.map(
      ({ index, name, probability }) => html`<li>
        ${classLabel(index, name)}
        <svg class="bar" aria-hidden="true">
          <rect width="${probability.value * 100}%" height="100%" fill=${classColour(index)}></rect>
        </svg>
        ${result(brief(probability))}
      </li>`,
    )}
  </ul>`;
}
