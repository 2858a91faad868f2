#pragma once

#include "core/data/table.hpp"

namespace bayes {

// A column's cells in a sample of rows. Categories are numbered from 0, and NaN is missing.
struct Variate {
  std::vector<double> values;
  std::size_t categories = 0;  // 0 for measurements.
};

// How closely two variables go together, from 0 to 1: the size of Pearson's r for two
// measurements, the correlation ratio η for one, and Cramér's V for none. The three agree wherever
// more than one applies, as when a category has two values.
struct Association {
  std::size_t rows = 0;
  double strength = 0;
  bool is_falling = false;  // Whether r is below 0.
  // Were they independent, this would be about χ² with these degrees of freedom, which are 0 if
  // there is nothing to measure.
  double statistic = 0;
  double freedom = 0;
};

// Over the given places, where both are filled.
Association associate(const Variate& a, const Variate& b, std::span<const std::uint32_t> places);

// P(χ² ≥ statistic), by Wilson and Hilferty's approximation.
double chi_squared_tail(double statistic, double freedom);

}  // namespace bayes
