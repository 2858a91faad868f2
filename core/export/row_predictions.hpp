#pragma once

#include "core/classifier/predict.hpp"

namespace bayes {

struct RowPrediction {
  std::vector<Code> winners;       // Several in a tie, and none if the outcome is undefined.
  std::vector<double> posteriors;  // By class. Empty if the outcome is undefined.
};

// For up to `count` rows of the model's own table.
std::vector<RowPrediction> predict_rows(const Model& model, std::size_t first_row,
                                        std::size_t count);

}  // namespace bayes
