import type { TemplateResult } from "lit";
import type { Answer, Metrics, TrialPlan, TrialRequest } from "../../../engine/types.ts";

/** The panel's choices, which links carry. */
export interface View extends TrialPlan {
  figure: string;
  /** The class that the ROC curve and the calibration plot are about. */
  positive: string;
  threshold: string;
  /** The open cell of the confusion matrix, as [true, predicted], or empty. */
  cell: number[];
  page: number;
  /** The row whose Working is open, or −1. */
  row: number;
}

export const nothingOpen = { cell: [], page: 0, row: -1 };

export const defaultView: View = {
  method: "kFold",
  folds: "10",
  heldOut: "1/3",
  seed: "1",
  figure: "confusion",
  positive: "",
  threshold: "0.5",
  ...nothingOpen,
};

export interface Context {
  request: TrialRequest;
  metrics: Metrics;
  view: View;
  form: "products" | "logs";
  /** The name of the positive class. */
  positive: string;
  change: (change: Partial<View>) => void;
}

export type Drawing = (width: number) => TemplateResult;

/** Asks the engine for what one figure needs. */
export type Figure = (context: Context) => Promise<Answer<Drawing>>;
