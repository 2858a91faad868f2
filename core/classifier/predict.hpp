#pragma once

#include "core/classifier/model.hpp"

namespace bayes {

// Bulk prediction, which sums precomputed logs and builds no Working. `queries` has the model's
// columns and codes.

enum class Outcome : std::uint8_t { decided, tie, undefined };

// ln(prior × likelihoods) for each class of each row, with one row's classes side by side.
std::vector<double> log_scores(const Model& model, const Table& queries, std::size_t first_row,
                               std::size_t rows);

// How many rows to score at a time, so that their scores stay in the processor's cache.
std::size_t rows_per_block(const Model& model);

// Sets `leaders` to the classes that rounding cannot tell from the top one: none if all score zero.
void find_leaders(std::span<const double> row_log_scores, std::vector<Code>& leaders);

// Sets `winners` to the classes with the top score: none if all score zero, and several in a tie.
Outcome decide(const Model& model, const Table& queries, std::size_t row,
               std::span<const double> row_log_scores, std::vector<Code>& winners);

// Each row's class, or missing_code where the outcome is a tie or undefined.
std::vector<Code> predict(const Model& model, const Table& queries);

struct Accuracy {
  std::size_t rows = 0;  // Trained on.
  std::size_t correct = 0;
  std::size_t total = 0;
  std::vector<std::string> notes;
};

// Over the rows that have a class. A tie or an undefined outcome is not right.
Accuracy accuracy(const Model& model, const Table& test);

}  // namespace bayes
