#include "core/classifier/bell_curves.hpp"

#include <algorithm>
#include <cmath>

namespace bayes {

Bells weighted_curves(std::span<const WeightedBell> bells) {
  // Each bell brings its own points, so that a narrow one is not missed.
  constexpr int points_each_side = 42;
  constexpr double points_per_sigma = 12;
  Bells curves;
  for (const WeightedBell& bell : bells) {
    const double centre = bell.mean.to_double();
    const double variance = bell.variance.to_double();
    const double stride = std::sqrt(variance) / points_per_sigma;
    if (!std::isnormal(variance * variance) || centre + stride == centre) return {};
    for (int i = -points_each_side; i <= points_each_side; ++i) {
      curves.xs.push_back(centre + i * stride);
    }
  }
  std::ranges::sort(curves.xs);
  for (const WeightedBell& bell : bells) {
    std::vector<double>& heights = curves.heights.emplace_back();
    for (const double x : curves.xs) heights.push_back(std::exp(bell.log_score(x)));
  }
  return curves;
}

}  // namespace bayes
