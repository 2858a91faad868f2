import { html, nothing, type TemplateResult } from "lit";
import type { Printed } from "../engine/types.ts";
import { equals } from "./spelling.ts";

export { equals };

/** A number as the core wrote it. "3/9" is stacked, and "3.579e-5" gets its power of ten. */
export function written(text: string): TemplateResult | string {
  const [top, bottom] = text.split("/");
  if (bottom !== undefined) {
    return html`<span class="fraction"
      ><span>${top}</span><span class="visually-hidden">/</span><span>${bottom}</span></span
    >`;
  }
  const [, mantissa, power, unit] = /^(.*\d)e(-?\d+)(%?)$/.exec(text) ?? [];
  if (power === undefined) return text;
  return html`${mantissa}×10<span class="visually-hidden">^</span
    ><sup>${power.replace("-", "−")}</sup>${unit}`;
}

/** A result: the fraction, with its decimal beside it. `text` may be an unreduced form. */
export function result(number: Printed, text: string = number.fraction): TemplateResult {
  const sign = equals(number, number.decimal);
  return html`<span class="result" data-exact=${number.exact ?? nothing}
    ><span>${written(text)}</span>${
      text === number.decimal
        ? nothing
        : html` <span class="quiet">${sign} ${written(number.decimal)}</span>`
    }</span
  >`;
}

/** For a tight space, where a long fraction gives way to its decimal. */
export function brief(number: Printed): Printed {
  return number.fraction.length <= 13 ? number : { ...number, fraction: number.decimal };
}

const withThousands = new Intl.NumberFormat("en");

/** A whole number with its thousands set apart. */
export function count(number: number, singular?: string, plural = `${singular}s`): string {
  const digits = withThousands.format(number);
  return singular ? `${digits} ${number === 1 ? singular : plural}` : digits;
}
