import { html, type TemplateResult } from "lit";
import type { Printed } from "../engine/types.ts";
import { brief, result } from "./number.ts";

const paletteSize = 8;

/** Each has an area of 1, so every length starts with a point. The outlines follow d3-shape’s. */
const shapes = Object.values({
  circle: "M.564,0A.564,.564,0,1,1,-.564,0A.564,.564,0,1,1,.564,0",
  triangle: "M0,-.88 .76,.44 -.76,.44Z",
  square: "M-.5,-.5H.5V.5H-.5Z",
  diamond: "M0,-.93 .54,0 0,.93 -.54,0Z",
  cross:
    "M-.67,-.22 -.22,-.22 -.22,-.67 .22,-.67 .22,-.22 .67,-.22 .67,.22 .22,.22 .22,.67 -.22,.67 -.22,.22 -.67,.22Z",
  star: "M0,-.94 .21,-.29 .9,-.29 .34,.11 .55,.76 0,.36 -.55,.76 -.34,.11 -.9,-.29 -.21,-.29Z",
  wye: "M.27,.16 .27,.7 -.27,.7 -.27,.16 -.74,-.11 -.47,-.58 0,-.31 .47,-.58 .74,-.11Z",
});

/** Eight fills and seven shapes, so 56 classes go by before a pair comes round again. */
export const classColour = (index: number): string => `var(--class-${index % paletteSize})`;

/** The class's shape as an SVG path around the origin. */
export function markerPath(index: number, area = 64): string {
  const shape = shapes[index % shapes.length] as string;
  return shape.replaceAll(/\.\d+/g, (length) => (Number(length) * Math.sqrt(area)).toFixed(2));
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
