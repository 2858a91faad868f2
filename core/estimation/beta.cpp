#include "core/estimation/beta.hpp"

#include <cmath>

namespace bayes {
namespace {

double log_beta_function(double a, double b) {
  return std::lgamma(a) + std::lgamma(b) - std::lgamma(a + b);
}

// 1 + d₁/(1 + d₂/(1 + …)) of DLMF 8.17.22, by Lentz's method. It needs about √(a + b) terms.
double continued_fraction(double a, double b, double x) {
  constexpr int most_pairs = 10'000;
  const auto nonzero = [](double value) { return value == 0 ? 1e-300 : value; };
  double value = 1;
  double tops = 1;
  double bottoms = 0;
  const auto extend = [&](double term) {
    tops = nonzero(1 + term / tops);
    bottoms = 1 / nonzero(1 + term * bottoms);
    value *= tops * bottoms;
  };
  for (int m = 0; m < most_pairs; ++m) {
    const double before = value;
    const double n = a + 2 * m;
    extend(-(a + m) * (a + b + m) * x / (n * (n + 1)));
    extend((m + 1) * (b - m - 1) * x / ((n + 1) * (n + 2)));
    if (std::abs(value - before) <= 1e-15 * std::abs(value)) break;
  }
  return value;
}

}  // namespace

double log_coin_likelihood(double theta, double heads, double tails) {
  return (heads == 0 ? 0 : heads * std::log(theta)) + (tails == 0 ? 0 : tails * std::log1p(-theta));
}

double Beta::standard_deviation() const { return std::sqrt(mean() * (1 - mean()) / (a + b + 1)); }

double Beta::density(double theta) const {
  return std::exp(log_coin_likelihood(theta, a - 1, b - 1) - log_beta_function(a, b));
}

double Beta::cumulative(double theta) const {
  const double factor = std::exp(log_coin_likelihood(theta, a, b) - log_beta_function(a, b));
  // The fraction converges quickly only on the near side of the bulk.
  if (theta < (a + 1) / (a + b + 2)) return factor / (a * continued_fraction(a, b, theta));
  return 1 - factor / (b * continued_fraction(b, a, 1 - theta));
}

double Beta::quantile(double area) const {
  // Bisects ln θ, so that a quantile such as 1e-161 keeps its digits.
  constexpr int halvings = 64;
  double low = -745;
  double high = 0;
  for (int i = 0; i < halvings; ++i) {
    const double middle = (low + high) / 2;
    (cumulative(std::exp(middle)) < area ? low : high) = middle;
  }
  return std::exp(high);
}

CredibleInterval Beta::credible_interval(double mass) const {
  return {quantile((1 - mass) / 2), quantile((1 + mass) / 2)};
}

}  // namespace bayes
