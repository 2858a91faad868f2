#pragma once

#include "core/data/table.hpp"
#include "core/working/step.hpp"

namespace bayes {

// A row's part in a count such as 2/9: one of the 2, one of the other 7, or neither.
enum class RowMark : std::uint8_t { outside, among, counted };

// One mark a row. Throws InputError if the condition was made for another table.
std::vector<RowMark> source_rows(const Table& table, const RowCondition& condition);

}  // namespace bayes
