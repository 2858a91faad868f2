#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/practice/slip.hpp"
#include "core/probability/dice_events.hpp"

namespace bayes {

// Mistakes in the chances of two events on dice. `event` is 0 or 1.

Slip assumed_independent(const DiceSolution& solution);
// Empty unless the total of several dice settles the event.
std::optional<Slip> totals_taken_as_equal(const DiceSolution& solution, std::size_t event);

// All of those that can be made in this solution.
std::vector<Slip> dice_slips(const DiceSolution& solution);

}  // namespace bayes
