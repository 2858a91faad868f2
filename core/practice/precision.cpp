#include "core/practice/precision.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/number/arithmetic.hpp"
#include "core/number/print.hpp"

namespace bayes {
namespace {

constexpr int usual_digits = 3;
// A real is trusted to about this many digits.
constexpr int real_digits = 12;
// Past 10^±300 a value cannot be typed as a decimal, and is compared by its logarithm.
constexpr double widest_log = 690;

int leading_power(const Number& value) {
  return static_cast<int>(std::floor(value.abs().log() / std::numbers::ln10 + 1e-12));
}

bool is_in_range(const Number& value) {
  return value.is_zero() || (!value.is_infinite() && std::abs(value.abs().log()) < widest_log);
}

// The fewest places that hold a terminating decimal.
int places_of(const Number& decimal, int least, int most) {
  int places = least;
  while (places < most && !(decimal * Number(10).pow(places)).is_whole()) ++places;
  return places;
}

}  // namespace

Number round_to_figures(const Number& value, int significant) {
  if (value.is_zero() || !is_in_range(value)) return value;
  return round_to_places(value, significant - 1 - leading_power(value));
}

Precision to_places(int places) {
  return {places, false, "to " + print_count(static_cast<unsigned>(places), "decimal place")};
}

Precision precision_for(const Number& value) {
  if (value.is_whole() && value.abs() > 1) return {0, true, "exactly"};
  if (value.is_zero() || !is_in_range(value)) return to_places(usual_digits);
  const int power = leading_power(value);
  if (power < -1) {
    return {usual_digits - 1 - power, false,
            "to " + print_count(usual_digits, "significant figure")};
  }
  int places = std::clamp(usual_digits + 1 - power, 1, usual_digits);
  if (power >= 1) places = std::min(places, 2);
  while (value != 1 && round_to_places(value, places) == 1 && places < real_digits) ++places;
  return to_places(places);
}

std::string print_answer(const Number& value, const Precision& precision) {
  if (!is_in_range(value)) return print_decimal(value);
  constexpr int every_digit = 40;
  return print_decimal(round_to_places(value, precision.places), every_digit);
}

Typed read_answer(std::string_view text) {
  Arithmetic read = read_arithmetic(text, "answer");
  const bool is_ratio = text.find_first_of("/n") != std::string_view::npos;
  const bool is_decimal = !is_ratio && read.reading == print_plainly(read.value);
  return {read.value, is_decimal, std::move(read.reading)};
}

bool is_rounding_of(const Typed& typed, const Number& value, const Precision& precision) {
  if (typed.value == value) return true;
  if (!is_in_range(value) || !is_in_range(typed.value)) return false;
  if (precision.is_exact)
    return round_to_figures(typed.value, real_digits) == value && !typed.value.is_exact();
  if (typed.value.is_zero() || typed.value == 1) return false;
  const auto agree_to = [&](int places) {
    return round_to_places(typed.value, places) == round_to_places(value, places);
  };
  if (!typed.is_decimal) return agree_to(precision.places);
  const int most = std::max(precision.places, real_digits - leading_power(typed.value));
  return agree_to(places_of(typed.value, precision.places, most));
}

Precision precision_of_report(const Number& value, const Precision& asked) {
  Precision own = precision_for(value);
  if (!asked.is_exact && !own.is_exact) own.places = std::min(own.places, asked.places);
  return own;
}

bool is_report_of(const Typed& typed, const Number& value, const Precision& asked) {
  // A near certainty is reported as 1, which is never a right rounding but is a telling one.
  if (typed.value == 1 && is_in_range(value)) return round_to_places(value, usual_digits) == 1;
  return is_rounding_of(typed, value, precision_of_report(value, asked));
}

}  // namespace bayes
