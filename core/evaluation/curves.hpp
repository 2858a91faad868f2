#pragma once

#include "core/evaluation/trial.hpp"

namespace bayes {

// The ROC curve and the calibration plot set the trial's positive class against all the others,
// over the rows that have posteriors.

struct Roc {
  std::vector<double> false_positive_rates;  // Thinned for drawing.
  std::vector<double> true_positive_rates;
  Number area;
};

// Throws InputError unless some rows are positive and some are not.
Roc roc_curve(const Trial& trial);

// What comes of calling a row positive when its posterior is at least a threshold.
struct OperatingPoint {
  Number threshold;
  std::size_t positives = 0;
  std::size_t negatives = 0;
  std::size_t true_positives = 0;
  std::size_t false_positives = 0;
  Number true_positive_rate;
  Number false_positive_rate;
};

OperatingPoint operating_point(const Trial& trial, const Number& threshold);

struct CalibrationBin {
  std::size_t rows = 0;
  Number mean_posterior;
  Number share_positive;
};

// Ten bins of equal width, each closed above, without the empty ones.
std::vector<CalibrationBin> calibration(const Trial& trial);

struct AlphaPoint {
  Number alpha;
  Number accuracy;
};

// The same test on the same folds, for α from 0.001 to 100.
std::vector<AlphaPoint> accuracy_by_alpha(Setup setup);

}  // namespace bayes
