import { escapeHtml } from "markdown-it/lib/common/utils.mjs";
import type { Core } from "../engine/load.ts";
import type { Printed, Step } from "../engine/types.ts";

/** {{flu:posterior.0}} or {{= [flu:score.0] / 2}}, and then perhaps | and a form. */
export const reference = /\{\{((?:[\w-]+:|=)[^{}]+)\}\}/g;

interface Quoted {
  number: Printed;
  written: string;
}

const forms: Record<string, (quoted: Quoted) => string[]> = {
  written: ({ written }) => [written],
  fraction: ({ number }) => [number.fraction],
  decimal: ({ number }) => [number.decimal],
  percent: ({ number }) => [number.percent],
  both: ({ number, written }) => {
    const first = written === number.decimal ? number.fraction : written;
    const sign = number.isRounded ? "≈" : "=";
    return first === number.decimal ? [first] : [first, sign, number.decimal];
  },
};

const withThousands = (text: string, mark: string) =>
  text.replace(/^(−?\d{5,})(?![\d/e])/, (digits) => digits.replace(/\B(?=(\d{3})+$)/g, mark));

function asTex(text: string): string {
  return withThousands(text, "{,}")
    .replace(/^(−?)(.*)\/(.*)$/, "$1\\frac{$2}{$3}")
    .replace(/e(-?\d+)/, "\\times 10^{$1}")
    .replaceAll("−", "-")
    .replace("≈", "\\approx")
    .replace("%", "\\%");
}

function asHtml(text: string): string {
  const raised = (_: string, power: string) => ` × 10<sup>${power.replace("-", "−")}</sup>`;
  return escapeHtml(withThousands(text, ",")).replace(/e(-?\d+)/, raised);
}

/** The numbers that a lesson's prose quotes from its widgets. */
export class References {
  readonly #core: Core;
  readonly #steps: Map<string, Step[]>;

  /** `steps` holds each widget's steps under its id. */
  constructor(core: Core, steps: Map<string, Step[]>) {
    this.#core = core;
    this.#steps = steps;
  }

  tex(source: string): string {
    return source.replaceAll(
      reference,
      (_, inside) => `{${this.#quote(inside).parts.map(asTex).join(" ")}}`,
    );
  }

  html(inside: string): string {
    const { number, parts } = this.#quote(inside);
    const exact = number.exact ? ` data-exact="${number.exact}"` : "";
    return `<span class="quoted"${exact}>${parts.map(asHtml).join(" ")}</span>`;
  }

  #quote(inside: string): { number: Printed; parts: string[] } {
    const [source = "", form = "written"] = inside.split(/\\?\|/).map((part) => part.trim());
    const write = forms[form];
    if (!write) throw new Error(`{{${inside}}}: the forms are ${Object.keys(forms).join(", ")}.`);
    const quoted = source.startsWith("=") ? this.#calculate(source.slice(1)) : this.#step(source);
    return { number: quoted.number, parts: write(quoted) };
  }

  #step(name: string): Quoted {
    const [widget = "", id] = name.split(":");
    const steps = this.#steps.get(widget);
    if (!steps) throw new Error(`{{${name}}}: no widget has the id “${widget}”.`);
    const step = steps.find((candidate) => candidate.id === id);
    if (step) return { number: step.value, written: step.written };
    throw new Error(`{{${name}}}: no such step. It has ${steps.map((each) => each.id).join(" ")}`);
  }

  #calculate(formula: string): Quoted {
    let isExact = true;
    const filled = formula.replaceAll(/\[([\w-]+:[^\]]+)\]/g, (_, name) => {
      const { exact, value } = this.#step(name).number;
      isExact &&= exact !== undefined;
      return `(${exact ?? value})`;
    });
    const { value, error } = this.#core.readArithmetic(filled, "");
    if (error) throw new Error(`{{=${formula}}}: ${error.message}`);
    const { decimal, isRounded } = value.value;
    const number = isExact ? value.value : { ...value.value, exact: undefined, fraction: decimal };
    return { number, written: isRounded ? number.fraction : decimal };
  }
}
