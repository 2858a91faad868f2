#pragma once

#include "core/number/random.hpp"
#include "core/practice/problem.hpp"

namespace bayes {

// Makes one of the problem's slips in its Working, and asks for the wrong step and its right value.
// Returns false, and changes nothing, if no slip spoils just one step that is on show.
bool plant_error(Problem& problem, Random& random);

}  // namespace bayes
