#include "core/evaluation/trial.hpp"

#include <algorithm>
#include <cmath>

#include "core/evaluation/leave_one_out.hpp"
#include "core/number/progress.hpp"

namespace bayes {
namespace {

constexpr double log_zero = -std::numeric_limits<double>::infinity();

// ln Σ e^score, over all the classes but one.
double log_sum(std::span<const double> scores, Code except = missing_code) {
  double top = log_zero;
  for (Code c = 0; c < scores.size(); ++c) top = c == except ? top : std::max(top, scores[c]);
  if (top == log_zero) return top;
  double sum = 0;
  for (Code c = 0; c < scores.size(); ++c) sum += c == except ? 0 : std::exp(scores[c] - top);
  return top + std::log(sum);
}

// Of equally common classes, the first.
Code majority(const Model& model, Code short_of_a_row = missing_code) {
  const auto rows = [&](Code c) { return model.priors[c].rows - (c == short_of_a_row ? 1 : 0); };
  Code commonest = 0;
  for (Code c = 1; c < model.classes(); ++c) commonest = rows(c) > rows(commonest) ? c : commonest;
  return commonest;
}

class Judge {
 public:
  explicit Judge(Trial& trial) : trial_(trial), setup_(trial.setup) {}

  // `queries` holds the cells of `rows`, or of all the judged rows if `rows` is empty.
  void judge(const Model& model, const Table& queries, std::span<const std::uint32_t> rows = {}) {
    const std::size_t block = rows_per_block(model);
    const Code baseline = majority(model);
    for (std::size_t first = 0; first < queries.rows; first += block) {
      const std::size_t size = std::min(block, queries.rows - first);
      const std::vector<double> scores = log_scores(model, queries, first, size);
      for (std::size_t i = first; i < first + size; ++i) {
        if (queries.classes().codes[i] == missing_code) continue;
        const auto own = std::span(scores).subspan((i - first) * model.classes(), model.classes());
        record(rows.empty() ? i : rows[i], own, decide(model, queries, i, own, winners_), baseline);
      }
      report();
    }
  }

  void judge_fold(Code fold) {
    std::vector<std::uint32_t> rows;
    for (std::uint32_t row = 0; row < setup_.table->rows; ++row) {
      if (trial_.folds.of_row[row] == fold) rows.push_back(row);
    }
    judge(train_without(*setup_.table, setup_.settings, trial_.folds, fold, &subtraction_),
          cells_of_rows(*setup_.table, rows), rows);
  }

  void judge_each_left_out(const Model& whole) {
    constexpr std::size_t rows_per_report = 1024;
    LeaveOneOut left_out(whole, setup_.settings);
    std::vector<double> scores(whole.classes());
    for (std::size_t row = 0; row < setup_.table->rows; ++row) {
      const Code label = setup_.table->classes().codes[row];
      if (label == missing_code) continue;
      const bool is_scored = left_out.score(row, scores);
      if (is_scored) find_leaders(scores, winners_);
      // A near tie is settled in fractions, which takes a whole model.
      if (!is_scored || winners_.size() > 1) {
        judge_fold(trial_.folds.of_row[row]);
        continue;
      }
      record(row, scores, winners_.empty() ? Outcome::undefined : Outcome::decided,
             majority(whole, label));
      if (row % rows_per_report == 0) report();
    }
  }

 private:
  void record(std::size_t row, std::span<const double> scores, Outcome outcome, Code baseline) {
    const Code truth = setup_.judged().classes().codes[row];
    Judgement& judgement = trial_.judgements[row];
    judgement = {.row = static_cast<std::uint32_t>(row), .truth = truth, .outcome = outcome};
    ++judged_;
    if (truth == baseline) ++trial_.baseline_correct;
    if (outcome == Outcome::undefined) return;
    if (outcome == Outcome::decided) judgement.predicted = winners_.front();
    judgement.log_posterior = truth < scores.size() ? scores[truth] - log_sum(scores) : log_zero;
    judgement.log_odds = scores[setup_.positive] - log_sum(scores, setup_.positive);
  }

  void report() const {
    report_progress("Testing the model",
                    static_cast<double>(judged_) / static_cast<double>(setup_.judged().rows));
  }

  Trial& trial_;
  const Setup& setup_;
  Subtraction subtraction_;
  std::vector<Code> winners_;
  std::size_t judged_ = 0;
};

}  // namespace

std::size_t Trial::correct() const {
  return static_cast<std::size_t>(std::ranges::count_if(
      judgements, [](const Judgement& each) { return each.predicted == each.truth; }));
}

Model Trial::judge_of(std::size_t row) const {
  return folds.count == 0 ? train(*setup.table, setup.settings)
                          : train_without(*setup.table, setup.settings, folds, folds.of_row[row]);
}

Trial run_trial(const Setup& setup) {
  const Model whole = train(*setup.table, setup.settings);
  Trial trial{setup, deal_folds(*setup.table, setup.plan),
              std::vector(setup.judged().rows, Judgement{.truth = missing_code})};
  trial.setup.positive = std::min(setup.positive, whole.classes() - 1);
  Judge judge(trial);
  if (trial.folds.count == 0) {
    judge.judge(whole, setup.judged());
  } else if (setup.plan.method == Method::leave_one_out) {
    judge.judge_each_left_out(whole);
  } else {
    for (Code fold = 0; fold < trial.folds.count; ++fold) judge.judge_fold(fold);
  }
  std::erase_if(trial.judgements, [](const Judgement& each) { return each.truth == missing_code; });
  return trial;
}

}  // namespace bayes
