#pragma once

#include "core/classifier/model.hpp"

namespace bayes {

inline constexpr std::size_t most_summed_classes = 8;
inline constexpr std::size_t most_summed_columns = 8;

// A query classified the long way, by summing over the values of each category that it lacks.
struct SummedOut {
  std::vector<FittedFeature> gaps;  // Each such column, with its likelihoods.
  // The steps are value.F.C.V and sum.F.C for each gap F, and then those of normalise_products.
  Working working;
};

SummedOut sum_out(const Model& model, const Table& query);

}  // namespace bayes
