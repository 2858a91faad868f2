#pragma once

#include "core/classifier/model.hpp"

namespace bayes {

enum class Method : std::uint8_t { training_rows, split, k_fold, leave_one_out, test_file };

// How a model is to be tested, as a person typed it. Only the fields in force are read.
struct Plan {
  Method method = Method::k_fold;
  std::string folds = "10";
  std::string held_out = "1/3";
  std::string seed = "1";

  bool operator==(const Plan&) const = default;
};

// Which rows are held out together. Every fold has about the table's mix of classes.
struct Folds {
  std::uint32_t count = 0;
  std::vector<Code> of_row;  // missing_code for a row that is never held out.
};

// None where the plan holds nothing out. There must be two rows with a class.
Folds deal_folds(const Table& table, const Plan& plan);

// The model of all the rows outside one fold. Given a subtraction, it counts only the fold's rows.
Model train_without(const Table& table, const Settings& settings, const Folds& folds, Code fold,
                    Subtraction* subtraction = nullptr);

// Some rows' cells, without the names, for a model of the table to score.
Table cells_of_rows(const Table& table, std::span<const std::uint32_t> rows);

}  // namespace bayes
