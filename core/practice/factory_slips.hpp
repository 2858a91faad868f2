#pragma once

#include <vector>

#include "core/practice/slip.hpp"
#include "core/probability/factory.hpp"

namespace bayes {

// The mistakes that can be made in finding the posterior of the machine asked about. The problem
// is needed too, because a solution that picks a machine first never reads the shares of output.
std::vector<Slip> factory_slips(const FactoryProblem& problem, const FactorySolution& solution);

}  // namespace bayes
