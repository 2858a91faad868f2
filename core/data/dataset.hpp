#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "core/data/table.hpp"

namespace bayes {

// One part of a query, as it was typed. Empty or "?" leaves the column unknown.
struct Given {
  std::uint32_t column = 0;
  std::string text;
};

// A table as the user has it: its text, their edits and choices, and the typed columns that follow.
class Dataset {
 public:
  // Throws InputError where the cells do not make a table, as when there are no rows.
  const Table& table() const;

  // Both give this table's columns and codes. What its dictionaries lack is left out, with a note.
  Table query(std::span<const Given> givens) const;
  Table read_test(std::string text) const;

  // Changes whenever table() does.
  std::uint64_t revision() const;
};

}  // namespace bayes
