import type { DiceProblem, TypedDie, WhichDieProblem } from "../../engine/types.ts";
import type { Presets } from "../calculator.ts";

export interface DiceState extends DiceProblem, WhichDieProblem {
  question: "events" | "which";
  /** The index of the event that is known to have happened, or "" for neither. */
  given: "" | "0" | "1";
  picture: "grid" | "sums" | "rolls";
}

export const fair = (faces = 6): TypedDie => ({ faces: `${faces}`, isLoaded: false, weights: [] });
const loaded = (weights = "111115"): TypedDie => ({
  ...fair(),
  isLoaded: true,
  weights: [...weights],
});

const firstIsThree = { name: "A", text: "d1 = 3" };
const secondIsOne = { name: "B", text: "d2 = 1" };
const sumIsEight = { name: "C", text: "sum = 8" };

function preset(label: string, changes: Partial<DiceState>) {
  const state: DiceState = {
    question: "events",
    dice: [fair(), fair()],
    events: [firstIsThree, sumIsEight],
    given: "0",
    picture: "grid",
    bag: [
      { name: "fair", copies: "1", die: fair() },
      { name: "loaded", copies: "1", die: loaded() },
    ],
    rolls: "6 6 3",
    ...changes,
  };
  return { label, state };
}

const named = (...texts: string[]) =>
  texts.map((text, index) => ({ name: "AB".charAt(index), text }));

export const presets: Presets<DiceState> = {
  "sum-8": preset("A sum of 8", {}),
  independent: preset("Independent", { events: [firstIsThree, secondIsOne], given: "1" }),
  exclusive: preset("Exclusive", { events: [secondIsOne, sumIsEight] }),
  "two-sixes": preset("Two sixes", { events: named("any = 6", "all = 6") }),
  loaded: preset("A loaded die", {
    dice: [loaded(), loaded("111111")],
    events: named("sum >= 10", "d1 = 6"),
  }),
  "three-dice": preset("Three dice", {
    dice: [fair(), fair(), fair()],
    events: named("any = 6", "sum >= 12"),
  }),
  "which-die": preset("Fair or loaded?", { question: "which" }),
  "dice-bag": preset("A bag of dice", {
    question: "which",
    bag: [4, 6, 8, 12].map((faces) => ({ name: `d${faces}`, copies: "1", die: fair(faces) })),
    rolls: "5 2",
  }),
};

/** Events to pick from, as the text that each stands for and its words. */
export function commonEvents(dice: TypedDie[]): [text: string, words: string][] {
  const top = Math.min(...dice.map((die) => Number(die.faces)));
  const forAnyDice: [string, string][] = [
    [`d1 = ${Math.min(3, top)}`, `The first die is ${Math.min(3, top)}`],
    ["d1 is even", "The first die is even"],
    [`d1 > ${top >> 1}`, `The first die is above ${top >> 1}`],
  ];
  if (dice.length === 1) return forAnyDice;
  return [
    ...forAnyDice,
    ["d2 = 1", "The second die is 1"],
    ["d1 > d2", "The first beats the second"],
    ["sum = 7", "The sum is 7"],
    ["sum = 8", "The sum is 8"],
    ["sum >= 8", "The sum is 8 or more"],
    ["sum is odd", "The sum is odd"],
    ["doubles", "Doubles"],
    [`any = ${top}`, `At least one ${top}`],
    [`count(${top}) = 1`, `Exactly one ${top}`],
    [`all = ${top}`, `Every die is ${top}`],
  ];
}
