#include "core/export/row_predictions.hpp"

#include <algorithm>
#include <cmath>

namespace bayes {

std::vector<RowPrediction> predict_rows(const Model& model, std::size_t first_row,
                                        std::size_t count) {
  const Table& table = *model.table;
  if (first_row >= table.rows) return {};
  std::vector<RowPrediction> rows(std::min(count, table.rows - first_row));
  const std::vector<double> scores = log_scores(model, table, first_row, rows.size());
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const auto logs = std::span(scores).subspan(i * model.classes(), model.classes());
    auto& [winners, posteriors] = rows[i];
    if (decide(model, table, first_row + i, logs, winners) == Outcome::undefined) continue;
    const double top = std::ranges::max(logs);
    double total = 0;
    for (const double log : logs) total += posteriors.emplace_back(std::exp(log - top));
    for (double& posterior : posteriors) posterior /= total;
  }
  return rows;
}

}  // namespace bayes
