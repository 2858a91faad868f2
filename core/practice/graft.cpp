#include "core/practice/graft.hpp"

#include <algorithm>
#include <utility>

namespace bayes {
namespace {

using Places = std::vector<StepIndex>;  // In the trunk, for each step of the branch.

Step moved(Step step, const Graft& how, const Places& places) {
  step.id.insert(0, how.id_prefix);
  step.label = how.label_prefix + step.label + how.label_suffix;
  for (StepIndex& used : step.uses) used = places[used];
  return step;
}

Places add_steps(Working& trunk, const Working& branch, const std::vector<bool>& is_needed,
                 const Graft& how) {
  Places places(is_needed.size());
  for (std::size_t i = 0; i < places.size(); ++i) {
    if (!is_needed[i]) continue;
    const Step& step = branch.steps[i];
    const auto shared = std::ranges::find(how.shared, step.id, &NamedText::name);
    places[i] = shared == how.shared.end() ? trunk.add(moved(step, how, places))
                                           : index_of(trunk, shared->text);
  }
  return places;
}

}  // namespace

void graft(Working& trunk, const Working& branch, std::string_view last, const Graft& how) {
  Working pruned = branch;
  for (const NamedText& shared : how.shared) {
    pruned.steps[index_of(branch, shared.name)].uses.clear();
  }
  add_steps(trunk, branch, steps_behind(pruned, index_of(branch, last)), how);
}

void graft(Problem& problem, const Working& branch, std::vector<Slip> slips, const Graft& how) {
  const Places places =
      add_steps(problem.working, branch, std::vector(branch.steps.size(), true), how);
  for (Slip& slip : slips) {
    for (Step& step : slip.steps) step = moved(std::move(step), how, places);
    problem.slips.push_back(std::move(slip));
  }
}

}  // namespace bayes
