#include "core/practice/graft.hpp"

#include <algorithm>
#include <utility>

namespace bayes {

void graft(Working& trunk, const Working& branch, std::string_view last, const Graft& how) {
  Working pruned = branch;
  for (const NamedText& shared : how.shared) {
    pruned.steps[index_of(branch, shared.name)].uses.clear();
  }
  const std::vector<bool> is_needed = steps_behind(pruned, index_of(branch, last));
  std::vector<StepIndex> places(is_needed.size());
  for (std::size_t i = 0; i < places.size(); ++i) {
    if (!is_needed[i]) continue;
    Step& step = pruned.steps[i];
    const auto shared = std::ranges::find(how.shared, step.id, &NamedText::name);
    if (shared != how.shared.end()) {
      places[i] = index_of(trunk, shared->text);
      continue;
    }
    step.id.insert(0, how.id_prefix);
    step.label.insert(0, how.label_prefix);
    for (StepIndex& used : step.uses) used = places[used];
    places[i] = trunk.add(std::move(step));
  }
}

}  // namespace bayes
