import "./widgets/calculator-tabs.ts";
import "./widgets/engine-status.ts";
import "./widgets/trainer/bayes-trainer.ts";
