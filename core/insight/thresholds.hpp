#pragma once

#include "core/classifier/bell_curves.hpp"

namespace bayes {

// Where the prediction changes between two classes that have one measurement.
struct Thresholds {
  Working working;           // The thresholds are the steps cut.0 and cut.1.
  std::vector<Number> cuts;  // None, one or two, rising.
  // The class, 0 or 1, that wins each stretch from the left. Empty if they tie everywhere.
  std::vector<Code> winners;
  std::string sentence;
};

Thresholds find_thresholds(const WeightedBell& first, const WeightedBell& second);

// The same, with what it takes to draw them.
struct BellContest {
  Thresholds thresholds;
  Bells scores;
  std::vector<double> first_posteriors;  // At the same points as the scores.
};

BellContest contest_of(const WeightedBell& first, const WeightedBell& second);

}  // namespace bayes
