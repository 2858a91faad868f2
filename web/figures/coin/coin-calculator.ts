import { html, type TemplateResult } from "lit";
import { engine } from "../../engine/client.ts";
import type { CoinSolution, TypedCoin } from "../../engine/types.ts";
import { Calculator } from "../../widgets/calculator.ts";
import "./coin.css";

/** What the figures of a coin and its Beta prior have in common. */
export abstract class CoinCalculator<State extends TypedCoin> extends Calculator<
  State,
  CoinSolution
> {
  protected solve(state: State) {
    return engine.solveCoin(state);
  }

  protected coinFields(): TemplateResult {
    return html`<div class="controls coin-fields">
      <span>
        ${this.field("heads", "Heads", { look: "likelihood" })}
        ${this.field("tails", "Tails", { look: "likelihood" })}
      </span>
      <span>
        ${this.field("a", "Prior a", { look: "prior" })}
        ${this.field("b", "Prior b", { look: "prior" })}
      </span>
    </div>`;
  }
}
