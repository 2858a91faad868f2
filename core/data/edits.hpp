#pragma once

#include "core/data/choices.hpp"
#include "core/data/sheet.hpp"

namespace bayes {

// The sheet after any edit but undo or redo. Guesses that the edit puts in doubt are forgotten.
Sheet edited(Sheet sheet, const Edit& edit);

void choose_class(Sheet& sheet, std::uint32_t place);
void choose_kind(Sheet& sheet, std::uint32_t place, std::optional<Kind> kind);

}  // namespace bayes
