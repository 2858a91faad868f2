import "./widgets/calculator-tabs.ts";
import "./widgets/trainer/bayes-trainer.ts";
