#pragma once

#include "core/classifier/counted_feature.hpp"

namespace bayes {

// One counted column's likelihoods for a training row, with that row's own counts subtracted.
class LeftOutCounts {
 public:
  virtual ~LeftOutCounts() = default;

  // False where the row's going could change more than counts, so that only retraining will do.
  virtual bool add_log_likelihoods(std::size_t row, Code label, std::span<double> scores) const = 0;
};

// `feature` was trained on the whole table.
std::unique_ptr<const LeftOutCounts> left_out_counts(const CountedFeature& feature,
                                                     const Table& table, const Settings& settings);

}  // namespace bayes
