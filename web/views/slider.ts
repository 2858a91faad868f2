import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Field } from "./fields.ts";
import "./slider.css";

export interface Slider extends Field<number> {
  min: number;
  max: number;
  step?: number;
  /** The value as it is shown and spoken, where that is not the number itself. */
  text?: string;
}

export function slider({
  label,
  value,
  min,
  max,
  step = 1,
  text,
  onChange,
}: Slider): TemplateResult {
  return html`<label class="slider"
    ><span class="field-label">${label}</span
    ><input
      type="range"
      min=${min}
      max=${max}
      step=${step}
      aria-valuetext=${text ?? value}
      .value=${live(String(value))}
      @input=${(event: Event) => onChange((event.target as HTMLInputElement).valueAsNumber)}
    /><span class="slider-value" aria-hidden="true">${text ?? value}</span></label
  >`;
}
