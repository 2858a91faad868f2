import "./bayes-rule/bayes-rule.ts";
import type { Shareable } from "./shareable.ts";
import "./trainer/bayes-trainer.ts";

/** The first screen's widgets come with the page, and not a round trip later. */
const alreadyLoaded = async () => {};

/** The widgets that links can name. A name is part of the stored formats, so it never changes. */
const loaders = {
  rule: alreadyLoaded,
  dice: () => import("./dice/bayes-dice.ts"),
  factory: () => import("./factory/bayes-factory.ts"),
  trainer: alreadyLoaded,
  "typed-model": () => import("./typed-model/bayes-typed-model.ts"),
};

export type WidgetName = keyof typeof loaders;

export const isWidgetName = (name: string): name is WidgetName => Object.hasOwn(loaders, name);

export async function loadWidget(name: WidgetName): Promise<Shareable> {
  await loaders[name]();
  return document.createElement(`bayes-${name}`) as Shareable;
}

export const sides = {
  calculators: {
    label: "Calculators",
    tabs: [
      ["rule", "Bayes’ rule"],
      ["dice", "Dice"],
      ["factory", "Factory"],
    ],
  },
  models: {
    label: "Naive Bayes",
    tabs: [
      ["trainer", "Naive Bayes"],
      ["typed-model", "Type a model"],
    ],
  },
} as const;
