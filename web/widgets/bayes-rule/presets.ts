import type { BayesProblem, Sign, TypedHypothesis } from "../../engine/types.ts";
import type { Presets } from "../calculator.ts";

export type Picture = "square" | "tree" | "crowd";
export type RuleState = BayesProblem & { picture: Picture };

export const hypothesis = (
  name: string,
  prior = "",
  countWith = "",
  countWithout = "",
): TypedHypothesis => ({ name, prior, countWith, countWithout });

const sign = (name: string, ...likelihoods: string[]): Sign => ({ name, likelihoods });
const seen = (index: number, isPresent = true) => ({ sign: index, isPresent });

const flu: RuleState = {
  posing: "likelihoods",
  hypotheses: [hypothesis("flu", "0.05"), hypothesis("no flu")],
  signs: [sign("cough", "0.8", "0.2")],
  evidence: "",
  specificity: "",
  run: [seen(0)],
  asked: 0,
  form: "probability",
  population: "10,000",
  picture: "square",
};

const test: RuleState = {
  ...flu,
  hypotheses: [hypothesis("sick", "0.01"), hypothesis("healthy")],
  signs: [sign("positive", "0.9", "0.05")],
};

export const presets: Presets<RuleState> = {
  flu: { label: "Flu and a cough", state: flu },
  test: { label: "A medical test", state: { ...test, form: "frequency", picture: "tree" } },
  twice: { label: "The test, twice", state: { ...test, run: [seen(0), seen(0)], form: "odds" } },
  screening: {
    label: "Screening",
    state: {
      ...test,
      posing: "test",
      hypotheses: [hypothesis("sick", "1 in 50"), hypothesis("healthy")],
      signs: [sign("positive", "95%", "")],
      specificity: "90%",
      picture: "crowd",
    },
  },
  rain: {
    label: "Clouds and rain",
    state: {
      ...flu,
      posing: "evidence",
      hypotheses: [hypothesis("rain", "10%"), hypothesis("dry")],
      signs: [sign("clouds", "50%", "")],
      evidence: "40%",
    },
  },
  exam: {
    label: "Who revised?",
    state: {
      ...flu,
      posing: "counts",
      hypotheses: [hypothesis("revised", "", "54", "6"), hypothesis("did not", "", "18", "22")],
      signs: [sign("passed", "", "")],
      population: "100",
      picture: "crowd",
    },
  },
  three: {
    label: "Flu, cold or neither",
    state: {
      ...flu,
      hypotheses: [hypothesis("flu", "0.05"), hypothesis("cold", "0.2"), hypothesis("neither")],
      signs: [sign("cough", "0.8", "0.6", "0.1"), sign("fever", "0.9", "0.1", "0.02")],
      run: [seen(0), seen(1)],
    },
  },
};
