#include "core/insight/association.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace bayes {
namespace {

using Places = std::span<const std::uint32_t>;

std::size_t category(const Variate& variable, std::uint32_t place) {
  return static_cast<std::size_t>(variable.values[place]);
}

double count_held(const std::vector<double>& counts) {
  return static_cast<double>(std::ranges::count_if(counts, [](double n) { return n > 0; }));
}

// From the mean, by way of the first value, so that equal values give exact zeros.
std::vector<double> deviations(const Variate& variable, Places places) {
  std::vector<double> result(places.size());
  double sum = 0;
  for (std::size_t i = 0; i < places.size(); ++i) {
    sum += result[i] = variable.values[places[i]] - variable.values[places[0]];
  }
  for (double& x : result) x -= sum / static_cast<double>(places.size());
  return result;
}

double dot(const std::vector<double>& a, const std::vector<double>& b) {
  double sum = 0;
  for (std::size_t i = 0; i < a.size(); ++i) sum += a[i] * b[i];
  return sum;
}

Association from_share(double share_explained, std::size_t rows, double freedom) {
  return {.rows = rows,
          .strength = std::sqrt(std::min(share_explained, 1.0)),
          .statistic = static_cast<double>(rows - 1) * share_explained,
          .freedom = freedom};
}

Association correlation(const Variate& a, const Variate& b, Places places) {
  const std::vector<double> x = deviations(a, places);
  const std::vector<double> y = deviations(b, places);
  const double spread = dot(x, x) * dot(y, y);
  if (spread == 0) return {};
  const double together = dot(x, y);
  Association result = from_share(together * together / spread, places.size(), 1);
  result.is_falling = together < 0;
  return result;
}

Association correlation_ratio(const Variate& groups, const Variate& measured, Places places) {
  const std::vector<double> x = deviations(measured, places);
  std::vector<double> counts(groups.categories);
  std::vector<double> sums(groups.categories);
  for (std::size_t i = 0; i < places.size(); ++i) {
    ++counts[category(groups, places[i])];
    sums[category(groups, places[i])] += x[i];
  }
  double between = 0;
  for (std::size_t k = 0; k < counts.size(); ++k) {
    if (counts[k] > 0) between += sums[k] * sums[k] / counts[k];
  }
  const double spread = dot(x, x);
  if (spread == 0 || count_held(counts) < 2) return {};
  return from_share(between / spread, places.size(), count_held(counts) - 1);
}

Association cramers_v(const Variate& a, const Variate& b, Places places) {
  std::vector<double> of_a(a.categories);
  std::vector<double> of_b(b.categories);
  std::vector<double> of_both(a.categories * b.categories);
  for (const std::uint32_t place : places) {
    ++of_a[category(a, place)];
    ++of_b[category(b, place)];
    ++of_both[category(a, place) * b.categories + category(b, place)];
  }
  const double free_a = count_held(of_a) - 1;
  const double free_b = count_held(of_b) - 1;
  if (free_a == 0 || free_b == 0) return {};
  const auto n = static_cast<double>(places.size());
  double pearson = -n;
  double g = 0;
  for (std::size_t cell = 0; cell < of_both.size(); ++cell) {
    if (of_both[cell] == 0) continue;
    const double lift = of_both[cell] * n / (of_a[cell / b.categories] * of_b[cell % b.categories]);
    pearson += of_both[cell] * lift;
    g += 2 * of_both[cell] * std::log(lift);
  }
  Association result = from_share(std::max(pearson, 0.0) / (n * std::min(free_a, free_b)),
                                  places.size(), free_a * free_b);
  // Pearson's statistic leaps when two rare values meet once, and G runs high in thin tables.
  result.statistic = std::max(std::min(pearson, g), 0.0) * (n - 1) / n;
  return result;
}

}  // namespace

Association associate(const Variate& a, const Variate& b, Places places) {
  std::vector<std::uint32_t> filled;
  filled.reserve(places.size());
  for (const std::uint32_t place : places) {
    if (!std::isnan(a.values[place]) && !std::isnan(b.values[place])) filled.push_back(place);
  }
  if (filled.size() < 3) return {};  // Any two points lie on a line.
  if (a.categories == 0) {
    return b.categories == 0 ? correlation(a, b, filled) : correlation_ratio(b, a, filled);
  }
  return b.categories == 0 ? correlation_ratio(a, b, filled) : cramers_v(a, b, filled);
}

double chi_squared_tail(double statistic, double freedom) {
  const double variance = 2 / (9 * freedom);
  const double z = (std::cbrt(statistic / freedom) - 1 + variance) / std::sqrt(variance);
  return std::erfc(z / std::numbers::sqrt2) / 2;
}

}  // namespace bayes
