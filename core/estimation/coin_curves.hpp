#pragma once

#include <cstdint>
#include <vector>

#include "core/estimation/coin.hpp"

namespace bayes {

// Past this, the likelihood's own heights are too small to draw.
inline constexpr std::int64_t most_drawn_flips = 200;

struct ThetaCurve {
  std::vector<double> thetas;
  std::vector<double> heights;
};

struct CoinCurves {
  ThetaCurve prior;
  ThetaCurve likelihood;  // Scaled to an area of 1, like the other two.
  ThetaCurve posterior;
  ThetaCurve credible;  // The stretch of the posterior that holds its middle 95%.
  Number low;           // That stretch's ends.
  Number high;
  double tallest = 0;  // A curve that climbs without limit is cut off here.
};

CoinCurves coin_curves(const Coin& coin);

// θ^heads (1−θ)^tails, unscaled.
ThetaCurve likelihood_curve(std::int64_t heads, std::int64_t tails);

}  // namespace bayes
