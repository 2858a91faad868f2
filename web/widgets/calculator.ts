import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { Live } from "../engine/live.ts";
import type { Answer, Step, Working } from "../engine/types.ts";
import { menu, message, type TextField, textField } from "../views/fields.ts";

import "./bayes-working.ts";
import type { StepFocusEvent } from "./step-group.ts";
import { Widget } from "./widget.ts";

export type Presets<State> = Record<string, { label: string; state: State }>;

/**
 * A widget whose whole state is plain data, solved again by the core on each edit. The state holds
 * what was typed, as text, at the same paths that the core names in its errors.
 */
export abstract class Calculator<State extends object, Solution> extends Widget {
  static override properties = {
    preset: { type: String },
    state: { attribute: false },
    focusedStep: { state: true },
  };

  /** The example to open with. The first is the default. */
  declare preset: string | undefined;
  declare state: State;
  /** The step that the user is pointing at, for the pictures to light up. */
  declare protected focusedStep: Step | undefined;

  protected readonly solution = new Live<Solution>(this);
  protected abstract readonly presets: Presets<State>;
  protected abstract solve(state: State): Promise<Answer<Solution>>;

  protected override willUpdate(changed: PropertyValues): void {
    const isNewPreset = changed.has("preset") && !changed.has("state");
    if (!this.state || isNewPreset) {
      const preset = this.presets[this.preset ?? ""] ?? Object.values(this.presets)[0];
      if (preset) this.state = preset.state;
    }
    const { state } = this;
    if (changed.has("state")) this.solution.ask(() => this.solve(state));
  }

  /** Changes a copy of the state. */
  protected edit(change: (draft: State) => void): void {
    const draft = structuredClone(this.state);
    change(draft);
    this.state = draft;
    this.emit("state-change", draft);
  }

  /** The text field for a path into the state, such as "hypotheses.0.prior". */
  protected field(path: string, label: string, options: Partial<TextField> = {}): TemplateResult {
    const keys = path.split(".");
    const last = keys.pop() ?? "";
    const holder = (state: State): object => keys.reduce(Reflect.get, state as object);
    return textField({
      label,
      value: Reflect.get(holder(this.state), last),
      onChange: (text) => this.edit((draft) => Reflect.set(holder(draft), last, text)),
      errorId: this.solution.error?.field === path ? `${this.uid}-error` : undefined,
      ...options,
    });
  }

  protected presetMenu(): TemplateResult {
    const entries = Object.entries(this.presets);
    const current = JSON.stringify(this.state);
    const [value = ""] = entries.find(([, { state }]) => JSON.stringify(state) === current) ?? [];
    const options = entries.map(([name, { label }]) => [name, label] as const);
    return menu({
      label: "Example",
      value,
      options: value ? options : [["", "Your own"], ...options],
      onChange: (name) => {
        this.state = this.presets[name]?.state ?? this.state;
        this.emit("state-change", this.state);
      },
    });
  }

  /** What is wrong with the input. It belongs straight after the fields. */
  protected errorMessage(): TemplateResult {
    return message(this.solution.error?.message, `${this.uid}-error`);
  }

  /** Draws the last good solution, dimmed while the input is wrong. */
  protected solved(draw: (solution: Solution) => unknown): TemplateResult {
    const { value, error } = this.solution;
    return html`<div class="solved ${error ? "stale" : ""}">${value ? draw(value) : nothing}</div>`;
  }

  protected working(working: Working): TemplateResult {
    const follow = (event: StepFocusEvent) => {
      this.focusedStep = event.detail;
    };
    return html`<bayes-working .working=${working} @step-focus=${follow}></bayes-working>`;
  }
}
