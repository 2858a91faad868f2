#pragma once

#include "core/classifier/model.hpp"

namespace bayes {

struct DrawnRow {
  Code class_index = 0;
  std::vector<std::string> cells;
};

struct DrawnRows {
  std::vector<std::string> columns;
  std::size_t omitted_columns = 0;
  std::vector<DrawnRow> rows;
};

inline constexpr std::size_t most_drawn_rows = 10'000;

// Runs the model forwards: a class from the priors, and then each cell from that class alone.
DrawnRows draw_rows(const Model& model, std::size_t count, std::uint64_t seed);

}  // namespace bayes
