#pragma once

#include <string>
#include <vector>

#include "core/practice/problem.hpp"

namespace bayes {

// "35%".
std::string whole_percent(int hundredths);

// Those of the slips that change an answer that the problem asks for.
std::vector<Slip> slips_that_show(const Problem& problem, std::vector<Slip> slips);

}  // namespace bayes
