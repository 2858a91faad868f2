#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "core/data/dataset.hpp"
#include "tests/core/expect.hpp"

namespace bayes::testing {

inline const std::vector<double>& numbers_of(const Table& table, std::size_t column = 0) {
  return std::get<Measurements>(table.columns[column].cells).values;
}

inline const Categories& categories_of(const Table& table, std::size_t column = 0) {
  return std::get<Categories>(table.columns[column].cells);
}

inline bool mentions(const std::vector<std::string>& notes, std::string_view text) {
  return std::ranges::any_of(notes, [&](const std::string& note) { return note.contains(text); });
}

// A table of these cells beside a class, with semicolons so that a cell may hold a comma.
inline Dataset column_of(const std::vector<std::string>& cells, const std::string& name = "x",
                         const OpenOptions& options = {.header = true}) {
  std::string text = name + ";class\n";
  for (std::size_t row = 0; row < cells.size(); ++row) {
    text += cells[row] + (row % 2 == 0 ? ";a\n" : ";b\n");
  }
  return Dataset(text, options);
}

inline std::string why_not_opened(const std::string& text) {
  return refusal([&] { return Dataset(text); }).message;
}

}  // namespace bayes::testing
