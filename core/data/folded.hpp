#pragma once

#include <string>
#include <vector>

#include "core/data/choices.hpp"
#include "core/data/sheet.hpp"

namespace bayes {

// A table with its history left behind. Opening the text and making the edits, which change no
// cell, gives the same typed columns.
struct Folded {
  std::string text;
  OpenOptions reading;
  std::vector<Edit> edits;
};

// `table` is what the sheet has been typed as.
Folded fold(Sheet sheet, const Table& table);

}  // namespace bayes
