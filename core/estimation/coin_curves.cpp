#include "core/estimation/coin_curves.hpp"

#include <algorithm>
#include <cmath>

#include "core/estimation/beta.hpp"

namespace bayes {
namespace {

constexpr int segments = 160;
constexpr double credible_mass = 0.95;

// The points go where the curve is, so that a narrow peak is never missed.
ThetaCurve trace(const Beta& beta, double from = 0, double to = 1) {
  const double reach = 8 * beta.standard_deviation();
  const double first = std::clamp(beta.mean() - reach, from, to);
  const double last = std::clamp(beta.mean() + reach, from, to);
  ThetaCurve curve{.thetas = {from}};
  for (int i = 0; i <= segments; ++i) {
    curve.thetas.push_back(std::lerp(first, last, static_cast<double>(i) / segments));
  }
  curve.thetas.push_back(to);
  for (const double theta : curve.thetas) curve.heights.push_back(beta.density(theta));
  return curve;
}

// The height of the peak or, where there is no limit to it, a height near that end.
double height_to_show(const Beta& beta) {
  if (beta.a >= 1 && beta.b >= 1) return std::ranges::max(trace(beta).heights);
  return std::max(beta.density(0.01), beta.density(0.99));
}

Beta updated(const Beta& prior, std::int64_t heads, std::int64_t tails) {
  return {prior.a + static_cast<double>(heads), prior.b + static_cast<double>(tails)};
}

}  // namespace

CoinCurves coin_curves(const Coin& coin) {
  const Beta prior{coin.a.to_double(), coin.b.to_double()};
  const Beta likelihood = updated({}, coin.heads, coin.tails);
  const Beta posterior = updated(prior, coin.heads, coin.tails);
  const auto [low, high] = posterior.credible_interval(credible_mass);
  CoinCurves curves{
      .prior = trace(prior),
      .likelihood = trace(likelihood),
      .posterior = trace(posterior),
      .credible = trace(posterior, low, high),
      .low = Number::real(low),
      .high = Number::real(high),
      .tallest =
          std::max({height_to_show(prior), height_to_show(likelihood), height_to_show(posterior)}),
  };
  for (ThetaCurve* curve : {&curves.prior, &curves.posterior, &curves.credible}) {
    for (double& height : curve->heights) height = std::min(height, curves.tallest);
  }
  return curves;
}

ThetaCurve likelihood_curve(std::int64_t heads, std::int64_t tails) {
  ThetaCurve curve = trace(updated({}, heads, tails));
  for (std::size_t i = 0; i < curve.thetas.size(); ++i) {
    curve.heights[i] = std::exp(log_coin_likelihood(curve.thetas[i], static_cast<double>(heads),
                                                    static_cast<double>(tails)));
  }
  return curve;
}

}  // namespace bayes
