#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/data/cells.hpp"
#include "core/data/numeral.hpp"
#include "core/data/table.hpp"

namespace bayes {

struct Guess {
  Kind kind = Kind::ignored;
  std::string_view why;
  // Among the rows that were looked at, which may be a sample.
  std::size_t rows = 0;
  std::size_t filled = 0;
  std::size_t distinct = 0;
};

struct SheetColumn {
  std::string name;
  std::shared_ptr<const Cells> cells;
  bool is_unnamed = false;  // Its cell in the header was empty.
  std::optional<Kind> chosen_kind;
  std::optional<Guess> guess;
  bool is_settled = false;  // Whether the guess outlasts an edit to a cell.
};

// A table as text, with the choices made about it. Copies share their cells, so each step that can
// be undone is a copy.
struct Sheet {
  std::size_t rows = 0;
  std::vector<SheetColumn> columns;
  bool has_header = true;
  char separator = ',';
  DecimalMark decimal_mark = DecimalMark::unknown;
  std::vector<std::string> notes;  // On how the file was read.

  std::optional<std::uint32_t> class_column;
  bool is_class_chosen = false;
  bool is_class_settled = false;

  // In any case, though a name that is letter for letter the same comes first.
  std::optional<std::uint32_t> column_named(std::string_view name) const;
  std::size_t bytes() const;

  // Names a column that has no name after its place, and numbers a name that is repeated.
  void make_names_unique();
};

std::string to_csv(const Sheet& sheet);

}  // namespace bayes
