import { engine } from "../../engine/client.ts";
import type { CommonCause, CommonCauseSolution } from "../../engine/types.ts";
import { Calculator } from "../../widgets/calculator.ts";
import "./storm.css";

const storm: CommonCause = {
  name: "L",
  prior: "0.1",
  effects: [
    { name: "T", withCause: "0.9", withoutCause: "0.05" },
    { name: "R", withCause: "0.8", withoutCause: "0.2" },
  ],
};

/** The storm's five inputs: each one's path in the state, its label and its role. */
export const chances = [
  ["prior", "P(L)", "prior"],
  ["effects.0.withCause", "P(T | L)", "likelihood"],
  ["effects.0.withoutCause", "P(T | not L)", "likelihood"],
  ["effects.1.withCause", "P(R | L)", "likelihood"],
  ["effects.1.withoutCause", "P(R | not L)", "likelihood"],
] as const;

/** Thunder and rain, which lightning alone connects. */
export abstract class Storm extends Calculator<CommonCause, CommonCauseSolution> {
  protected readonly presets = { storm: { label: "The storm", state: storm } };

  protected solve(state: CommonCause) {
    return engine.solveCommonCause(state);
  }
}
