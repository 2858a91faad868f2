#include "core/classifier/describe.hpp"

#include <algorithm>

namespace bayes {
namespace {

constexpr Code most_classes_described = 20;
constexpr std::size_t most_steps = 600;

}  // namespace

ModelDescription describe(const Model& model) {
  const Table& table = *model.table;
  const Code classes = std::min(model.classes(), most_classes_described);
  ModelDescription description{.rows = model.rows, .notes = model.notes};
  for (Code c = 0; c < classes; ++c) {
    description.classes.push_back({table.classes().values[c], model.priors[c].rows,
                                   evaluated(prior_step(model.priors[c], table, c))});
  }
  std::size_t steps = 0;
  for (const auto& feature : model.features) {
    if (steps >= most_steps) break;
    const Column& column = table.columns[feature->column()];
    FittedFeature& fitted =
        description.features.emplace_back(feature->column(), column.name, column.kind);
    feature->describe(fitted, classes);
    steps += fitted.entries.size() * classes;
  }
  description.omitted_classes = model.classes() - classes;
  description.omitted_features = model.features.size() - description.features.size();
  return description;
}

}  // namespace bayes
