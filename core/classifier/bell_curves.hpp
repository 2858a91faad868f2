#pragma once

#include "core/classifier/feature.hpp"

namespace bayes {

// A class that has one measurement.
struct WeightedBell {
  std::string name;
  Number prior = 1;
  Number mean;
  Number variance;

  // ln(prior × density)
  double log_score(double x) const {
    return prior.log() + log_normal_density(x, mean.to_double(), variance.to_double());
  }
};

// Each bell times its prior, for drawing. Empty if one is too wide or too narrow for a double.
Bells weighted_curves(std::span<const WeightedBell> bells);

}  // namespace bayes
