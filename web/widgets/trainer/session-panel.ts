import { Widget } from "../widget.ts";
import type { Fit, Session } from "./session.ts";
import type { TrainerState } from "./state.ts";

/** A tab that asks the engine its own questions. `fit` and `state` tell it when to ask again. */
export class SessionPanel extends Widget {
  static override properties = {
    session: { attribute: false },
    fit: { attribute: false },
    state: { attribute: false },
  };
  declare session: Session;
  declare fit: Fit;
  declare state: TrainerState;
}
