import { html } from "lit";
import { tabList, tabPanel } from "../views/tabs.ts";
import "./bayes-rule/bayes-rule.ts";
import { Widget } from "./widget.ts";

const options = [
  ["rule", "Bayes’ rule"],
  ["dice", "Dice"],
  ["factory", "Factory"],
] as const;

type Tab = (typeof options)[number][0];

const loaders: Partial<Record<Tab, () => Promise<unknown>>> = {
  dice: () => import("./dice/bayes-dice.ts"),
  factory: () => import("./factory/bayes-factory.ts"),
};

/** The three calculators. Each stays in the page while hidden, so nothing typed is lost. */
export class CalculatorTabs extends Widget {
  static override properties = { tab: { type: String } };
  declare tab: Tab;

  constructor() {
    super();
    this.tab = "rule";
  }

  override render() {
    loaders[this.tab]?.();
    const tabs = {
      id: `${this.uid}-panel`,
      label: "Calculators",
      value: this.tab,
      options,
      onChange: (tab: Tab) => {
        this.tab = tab;
      },
    };
    return html`${tabList(tabs)}
    ${tabPanel(
      tabs,
      html`<bayes-rule ?hidden=${this.tab !== "rule"}></bayes-rule>
        <bayes-dice ?hidden=${this.tab !== "dice"}></bayes-dice>
        <bayes-factory ?hidden=${this.tab !== "factory"}></bayes-factory>`,
    )}`;
  }
}

customElements.define("calculator-tabs", CalculatorTabs);
