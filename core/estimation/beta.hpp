#pragma once

namespace bayes {

struct CredibleInterval {
  double low = 0;
  double high = 0;
};

// A belief about a probability θ, with density θ^(a−1) (1−θ)^(b−1) / B(a, b). Both are above 0.
struct Beta {
  double a = 1;
  double b = 1;

  double mean() const { return a / (a + b); }
  double standard_deviation() const;
  // Infinite at 0 if a < 1, and at 1 if b < 1.
  double density(double theta) const;
  // The area to the left of θ.
  double cumulative(double theta) const;
  // The θ with this area to its left.
  double quantile(double area) const;
  // The range that holds `mass`, and leaves equal areas on either side.
  CredibleInterval credible_interval(double mass) const;
};

// ln of θ^heads (1−θ)^tails, where 0^0 is 1.
double log_coin_likelihood(double theta, double heads, double tails);

}  // namespace bayes
