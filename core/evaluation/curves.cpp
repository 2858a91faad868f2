#include "core/evaluation/curves.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/number/input_error.hpp"

namespace bayes {
namespace {

// Rows are ranked by log-odds, since posteriors round to 1 long before they are equal. Log-odds
// this close differ only by rounding.
constexpr double same_log_odds = 1e-10;

bool reaches(double log_odds, double bar) { return log_odds >= bar - same_log_odds; }

double log_odds_of(const Number& probability) {
  return probability.log() - (1 - probability).log();
}

struct Sides {
  std::vector<double> positive;
  std::vector<double> negative;
};

Sides log_odds_by_side(const Trial& trial) {
  Sides sides;
  for (const Judgement& each : trial.judgements) {
    if (each.outcome == Outcome::undefined) continue;
    (each.truth == trial.setup.positive ? sides.positive : sides.negative).push_back(each.log_odds);
  }
  if (sides.positive.empty() || sides.negative.empty()) {
    throw InputError{"positive",
                     fill("A ROC curve needs tested rows that are {} and some that are not. "
                          "Choose another class, or test more rows.",
                          {class_name(*trial.setup.table, trial.setup.positive)})};
  }
  return sides;
}

}  // namespace

Roc roc_curve(const Trial& trial) {
  constexpr double least_drawn_step = 0.002;
  auto [positive, negative] = log_odds_by_side(trial);
  std::ranges::sort(positive);
  std::ranges::sort(negative);
  const auto positives = static_cast<std::int64_t>(positive.size());
  const auto negatives = static_cast<std::int64_t>(negative.size());
  const auto take = [](std::vector<double>& side, double bar) {
    std::int64_t taken = 0;
    for (; !side.empty() && reaches(side.back(), bar); ++taken) side.pop_back();
    return taken;
  };
  Roc roc{{0}, {0}};
  std::int64_t hits = 0;
  std::int64_t false_alarms = 0;
  std::int64_t twice_area = 0;
  while (!positive.empty() || !negative.empty()) {
    const bool is_positive_next =
        negative.empty() || (!positive.empty() && positive.back() > negative.back());
    const double bar = (is_positive_next ? positive : negative).back();
    const std::int64_t up = take(positive, bar);
    const std::int64_t across = take(negative, bar);
    twice_area += across * (2 * hits + up);
    hits += up;
    false_alarms += across;
    const double x = static_cast<double>(false_alarms) / static_cast<double>(negatives);
    const double y = static_cast<double>(hits) / static_cast<double>(positives);
    const double step = x - roc.false_positive_rates.back() + y - roc.true_positive_rates.back();
    if (step < least_drawn_step && x + y < 2) continue;
    roc.false_positive_rates.push_back(x);
    roc.true_positive_rates.push_back(y);
  }
  roc.area = Number::fraction(twice_area, 2 * positives * negatives);
  return roc;
}

OperatingPoint operating_point(const Trial& trial, const Number& threshold) {
  const auto [positive, negative] = log_odds_by_side(trial);
  const auto is_called = [bar = log_odds_of(threshold)](double odds) { return reaches(odds, bar); };
  const auto hits = static_cast<std::size_t>(std::ranges::count_if(positive, is_called));
  const auto false_alarms = static_cast<std::size_t>(std::ranges::count_if(negative, is_called));
  return {.threshold = threshold,
          .positives = positive.size(),
          .negatives = negative.size(),
          .true_positives = hits,
          .false_positives = false_alarms,
          .true_positive_rate = Number(hits) / positive.size(),
          .false_positive_rate = Number(false_alarms) / negative.size()};
}

std::vector<CalibrationBin> calibration(const Trial& trial) {
  constexpr std::size_t bin_count = 10;
  struct Sums {
    std::size_t rows = 0;
    std::size_t positives = 0;
    double posteriors = 0;
  };
  std::array<Sums, bin_count> sums{};
  for (const Judgement& each : trial.judgements) {
    if (each.outcome == Outcome::undefined) continue;
    const double posterior = 1 / (1 + std::exp(-each.log_odds));
    const double upper_edge = std::max(1.0, std::ceil(posterior * bin_count - same_log_odds));
    Sums& bin = sums[static_cast<std::size_t>(upper_edge) - 1];
    ++bin.rows;
    bin.positives += each.truth == trial.setup.positive ? 1 : 0;
    bin.posteriors += posterior;
  }
  std::vector<CalibrationBin> bins;
  for (const auto& [rows, positives, posteriors] : sums) {
    if (rows > 0) bins.push_back({rows, Number::real(posteriors) / rows, Number(positives) / rows});
  }
  return bins;
}

std::vector<AlphaPoint> accuracy_by_alpha(Setup setup) {
  std::vector<AlphaPoint> points;
  setup.settings.smoothing = Smoothing::alpha;
  for (const int thousandths : {1, 10, 30, 100, 300, 1000, 3000, 10'000, 100'000}) {
    setup.settings.alpha = Number::fraction(thousandths, 1000);
    const Trial trial = run_trial(setup);
    points.push_back({setup.settings.alpha, Number(trial.correct()) / trial.judgements.size()});
  }
  return points;
}

}  // namespace bayes
