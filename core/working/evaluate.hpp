#pragma once

#include <span>

#include "core/working/step.hpp"

namespace bayes {

// The step's operation, on the values of the steps that it uses.
Number evaluate(const Step& step, std::span<const Number> operands);

}  // namespace bayes
