import type { Working } from "../engine/types.ts";
import { type Notation, sides } from "./notation.ts";

const pairs = (list: string) => list.split(/\s+/).map((pair) => [pair.charAt(0), pair.slice(1)]);

const mathSymbols = pairs(String.raw`−- ×\times ÷\div ≈\approx ≠\neq ≤\leq ≥\geq ±\pm ·\cdot
  ¬\neg ∧\wedge ∨\vee ∩\cap ∪\cup ∈\in ∉\notin ⋅\cdot ⩽\leq ⩾\geq
  ∅\emptyset ∞\infty √\surd →\to ∝\propto ⊥\perp ∣\mid ′'
  ²^2 ³^3 ¹^1 ⁿ^n ᵀ^T ₀_0 ₁_1 ₂_2 °^\circ µ\mu α\alpha β\beta γ\gamma δ\delta ε\varepsilon ζ\zeta η\eta
  θ\theta ι\iota κ\kappa λ\lambda μ\mu ν\nu ξ\xi π\pi ρ\rho σ\sigma τ\tau υ\upsilon φ\varphi χ\chi
  ψ\psi ω\omega Γ\Gamma Δ\Delta Θ\Theta Λ\Lambda Π\Pi Σ\Sigma Φ\Phi Ψ\Psi Ω\Omega`);

const textCommands = pairs(`\\textbackslash ~textasciitilde ^textasciicircum <textless >textgreater
  |textbar \`textasciigrave “textquotedblleft ”textquotedblright ‘textquoteleft ’textquoteright
  …dots –textendash —textemdash €texteuro £pounds ¥textyen`);

const inMath = Object.fromEntries(mathSymbols);

const inText: Record<string, string> = Object.fromEntries([
  ...[..."#$%&_{}"].map((special) => [special, `\\${special}`]),
  ...textCommands.map(([symbol, name]) => [symbol, `\\${name}{}`]),
  ...mathSymbols.map(([symbol, code]) => [symbol, `\\ensuremath{${code}}`]),
  // The usual roman font has no straight double quote.
  ['"', String.raw`\texttt{"}`],
]);

/** Any text, to read as itself in LaTeX's text mode. Other alphabets need XeLaTeX or LuaLaTeX. */
export function latexText(text: string): string {
  return text
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replace(/./gu, (character) => inText[character] ?? character)
    .replace(/([-'])(?=\1)/g, "$1{}");
}

function number(text: string): string {
  const [top = "", bottom] = text.replace("−", "").split("/");
  const sign = text.startsWith("−") ? "-" : "";
  if (bottom !== undefined) return `${sign}\\frac{${top}}{${bottom}}`;
  const decimal = top.replace(/e(-?\d+)/, " \\times 10^{$1}").replace("…", "\\ldots");
  return sign + decimal.replace("∞", "\\infty");
}

const latex: Notation = {
  number,
  signs: (text) => text.replace(/ln|exp/, "\\$&").replace(/./gu, (sign) => inMath[sign] ?? sign),
  brackets: (inside) => `\\left(${inside}\\right)`,
  whole: (operand) => (operand.includes("\\times") ? `\\left(${operand}\\right)` : operand),
  over: (top, bottom) => `\\frac{${top}}{${bottom}}`,
  power: (base, exponent) => `${base}^{${exponent}}`,
  root: (inside) => `\\sqrt{${inside}}`,
  captioned: (operand, caption) => `\\underset{\\text{${latexText(caption)}}}{${operand}}`,
};

// In characters, for an article's page.
const widestLabel = 26;
const widestSide = 56;
const mostRowsOnAPage = 18;

const roughWidth = (piece: string) => piece.replace(/\\[a-z]+|[{}^ ]/g, "").length * 0.8 + 3;

function wrapped(pieces: string[]): string[] {
  const rows: string[] = [];
  let width = Number.POSITIVE_INFINITY;
  for (const piece of pieces) {
    width += roughWidth(piece);
    if (width <= widestSide) {
      rows.push(`${rows.pop()} ${piece}`);
    } else {
      rows.push(piece.startsWith("=") || rows.length === 0 ? piece : `\\quad{} ${piece}`);
      width = roughWidth(piece);
    }
  }
  return rows;
}

/** An `align*` environment, which needs amsmath. */
export function workingAsLatex({ steps }: Working): string {
  const rows = steps.flatMap((step) => {
    if (step.caption) return [];
    const label = `\\text{${latexText(step.label)}}`;
    const [first, ...rest] = wrapped(sides(step, steps, latex)).map((side) => `&${side}`);
    if (step.label.length <= widestLabel) return [`${label} ${first}`, ...rest];
    return [`&${label}`, first, ...rest];
  });
  const breaks = rows.length > mostRowsOnAPage ? "\\allowdisplaybreaks\n" : "";
  return `% Needs \\usepackage{amsmath}\n${breaks}\\begin{align*}\n  ${rows.join(" \\\\\n  ")}\n\\end{align*}\n`;
}
