#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/working/working.hpp"

namespace bayes {

// A known mistake, made in one Working.
struct Slip {
  std::vector<std::string> mistakes;  // Their ids. Mistakes that share a formula share a slip.
  // What happened, in the problem's own terms, and what to try. It does not give the answer away.
  std::string says;
  std::vector<Step> steps;  // The wrong versions of steps. The first is where it happens.
};

// Wrong versions of a step. `uses` names steps that come before it.
Step with_value(const Working& working, std::string_view id, const Number& value);
Step with_count(const Working& working, std::string_view id, const Count& count);
Step with_formula(const Working& working, std::string_view id, Operation operation,
                  const std::vector<std::string>& uses);
// The step taken to be an earlier one, as when a score is reported for a posterior.
Step taken_for(const Working& working, std::string_view id, std::string_view other);

// The Working again, with these steps in place of those of their ids. Throws InputError if it then
// has no value.
Working reworked(const Working& working, std::span<const Step> replacements);

StepIndex index_of(const Working& working, std::string_view id);

// Marks the steps that `last` is worked out from, and itself.
std::vector<bool> steps_behind(const Working& working, StepIndex last);

// Whether any of the steps bears on the step `id`.
bool bears_on(const Working& working, std::span<const Step> steps, std::string_view id);

}  // namespace bayes
