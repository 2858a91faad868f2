// Exact roots, and exact comparison of products of powers.

#include <algorithm>
#include <map>

#include "core/number/fraction.hpp"

namespace bayes {

Number Number::sqrt() const {
  if (is_exact() && sign() >= 0) {
    const Number root(Fraction{Rational(mp::sqrt(exact_->top()), mp::sqrt(exact_->bottom()))});
    if (root * root == *this) return root;
  }
  return Number(to_real().sqrt());
}

std::weak_ordering compare_products(std::span<const Power> a, std::span<const Power> b) {
  const auto is_zero = [](const Power& power) {
    return power.exponent > 0 && power.base.is_zero();
  };
  const bool a_is_zero = std::ranges::any_of(a, is_zero);
  const bool b_is_zero = std::ranges::any_of(b, is_zero);
  if (a_is_zero || b_is_zero) return b_is_zero <=> a_is_zero;

  // Ties mostly come from the same counts in another order, so cancel before multiplying.
  std::map<Integer, std::int64_t> exponents;
  const auto gather = [&](std::span<const Power> powers, std::int64_t side) {
    for (const auto& [base, exponent] : powers) {
      exponents[base.exact_->top()] += side * exponent;
      exponents[base.exact_->bottom()] -= side * exponent;
    }
  };
  gather(a, 1);
  gather(b, -1);
  Integer left = 1;
  Integer right = 1;
  for (const auto& [base, exponent] : exponents) {
    (exponent > 0 ? left : right) *= mp::pow(base, static_cast<unsigned>(std::abs(exponent)));
  }
  return left.compare(right) <=> 0;
}

}  // namespace bayes
