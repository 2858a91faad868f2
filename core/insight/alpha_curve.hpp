#pragma once

#include "core/classifier/model.hpp"

namespace bayes {

// One class's posterior for a query, after training with each α in turn. It is 0 where the class
// scores 0, even if the others do too.
std::vector<double> posterior_by_alpha(const Table& table, Settings settings, const Table& query,
                                       Code watched, std::span<const double> alphas);

}  // namespace bayes
