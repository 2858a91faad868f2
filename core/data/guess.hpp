#pragma once

#include <cstdint>
#include <optional>

#include "core/data/sheet.hpp"
#include "core/data/values.hpp"

namespace bayes {

// A sample decides where it can. Otherwise every row is looked at, and `values` keeps that work.
Guess guess_kind(const SheetColumn& column, std::optional<Values>& values);

// Needs each column's guess.
std::optional<std::uint32_t> guess_class(const Sheet& sheet);

}  // namespace bayes
