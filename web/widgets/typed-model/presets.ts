import type { TypedFeature, TypedModel } from "../../engine/types.ts";
import type { Presets } from "../calculator.ts";

/** Each row is its value's name and then one entry a class, set apart by spaces. */
function feature(name: string, kind: TypedFeature["kind"], query: string, ...rows: string[]) {
  const cells = rows.map((row) => row.split(" "));
  return { name, kind, query, rows: cells.map(([value = "", ...byClass]) => ({ value, byClass })) };
}

function model(priors: Record<string, string>, ...features: TypedFeature[]): TypedModel {
  const classes = Object.entries(priors).map(([name, prior]) => ({ name, prior }));
  return { classes, features, form: "products" };
}

const play = { Yes: "9/14", No: "5/14" };
const word = (name: string, query: string, entries: string) =>
  feature(name, "yesNo", query, `yes ${entries}`);

export const presets: Presets<TypedModel> = {
  temperature: {
    label: "A very hot day",
    state: model(play, feature("Temperature", "meanAndSigma", "95", "mean 73 74.6", "σ 6.2 7.9")),
  },
  tennis: {
    label: "The play tennis tables",
    state: model(
      play,
      feature("Outlook", "table", "0", "Sunny 2/9 3/5", "Overcast 4/9 0/5", "Rain 3/9 2/5"),
      feature("Temp", "table", "2", "Hot 2/9 2/5", "Mild 4/9 2/5", "Cool 3/9 1/5"),
      feature("Humidity", "table", "0", "High 3/9 4/5", "Normal 6/9 1/5"),
      feature("Wind", "table", "1", "Weak 6/9 2/5", "Strong 3/9 3/5"),
    ),
  },
  spam: {
    label: "The misprinted spam table",
    state: model(
      { spam: "4/6", ham: "2/6" },
      word("password", "no", "2/4 1/2"),
      word("review", "yes", "1/4 2/2"),
      word("send", "no", "3/4 1/2"),
      word("us", "yes", "3/4 1/2"),
      word("your", "no", "3/4 1/2"),
      word("account", "no", "1/4 0/2"),
    ),
  },
  blank: {
    label: "A blank model",
    state: model({ A: "1/2", B: "" }, feature("", "table", "", "  ", "  ")),
  },
};
