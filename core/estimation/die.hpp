#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/estimation/coin.hpp"

namespace bayes {

inline constexpr std::size_t most_estimated_sides = 20;

struct TypedDieSide {
  std::string count;
  std::string prior;
};

std::vector<DieSide> read_die_sides(const std::vector<TypedDieSide>& typed);

// Has the steps estimate.0, estimate.1, …, or else a note that says why not.
Estimates estimate_die(std::span<const DieSide> sides, EstimateKind kind);

}  // namespace bayes
