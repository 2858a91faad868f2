#include "core/practice/slip.hpp"

#include <algorithm>
#include <stdexcept>

namespace bayes {
namespace {

Step emptied(const Working& working, std::string_view id, Operation operation) {
  Step step = working.at(id);
  step.operation = operation;
  step.uses.clear();
  step.count.reset();
  return step;
}

}  // namespace

StepIndex index_of(const Working& working, std::string_view id) {
  return static_cast<StepIndex>(&working.at(id) - working.steps.data());
}

Step with_value(const Working& working, std::string_view id, const Number& value) {
  Step step = emptied(working, id, Operation::given);
  step.value = value;
  return step;
}

Step with_count(const Working& working, std::string_view id, const Count& count) {
  Step step = emptied(working, id, Operation::count);
  step.count = count;
  return step;
}

Step with_formula(const Working& working, std::string_view id, Operation operation,
                  const std::vector<std::string>& uses) {
  Step step = emptied(working, id, operation);
  const StepIndex own = index_of(working, id);
  for (const std::string& used : uses) {
    step.uses.push_back(index_of(working, used));
    if (step.uses.back() >= own) throw std::logic_error(used + " does not come before " + step.id);
  }
  return step;
}

Step taken_for(const Working& working, std::string_view id, std::string_view other) {
  return with_formula(working, id, Operation::product, {std::string(other)});
}

Working reworked(const Working& working, std::span<const Step> replacements) {
  Working again;
  again.steps.reserve(working.steps.size());
  std::vector<bool> has_changed;
  for (const Step& step : working.steps) {
    const auto replacement = std::ranges::find(replacements, step.id, &Step::id);
    const bool is_replaced = replacement != replacements.end();
    has_changed.push_back(is_replaced || std::ranges::any_of(step.uses, [&](StepIndex used) {
                            return has_changed[used];
                          }));
    if (has_changed.back()) {
      again.add(is_replaced ? *replacement : step);
    } else {
      again.steps.push_back(step);
    }
  }
  return again;
}

std::vector<bool> steps_behind(const Working& working, StepIndex last) {
  std::vector<bool> is_behind(working.steps.size());
  is_behind[last] = true;
  for (StepIndex index = last + 1; index-- > 0;) {
    if (!is_behind[index]) continue;
    for (const StepIndex used : working.steps[index].uses) is_behind[used] = true;
  }
  return is_behind;
}

bool bears_on(const Working& working, std::span<const Step> steps, std::string_view id) {
  const std::vector<bool> is_behind = steps_behind(working, index_of(working, id));
  return std::ranges::any_of(
      steps, [&](const Step& step) { return is_behind[index_of(working, step.id)]; });
}

}  // namespace bayes
