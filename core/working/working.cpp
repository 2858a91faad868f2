#include "core/working/working.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <span>
#include <utility>

#include "core/number/input_error.hpp"
#include "core/number/print.hpp"

namespace bayes {
namespace {

using Operands = std::span<const Number>;

Number kept_readable(const Number& number) {
  const bool is_too_long = number.is_exact() && number.digits() > longest_fraction_digits;
  return is_too_long ? Number(number.to_real()) : number;
}

Number sum(Operands terms) {
  Number total;
  for (const Number& term : terms) total = kept_readable(total + term);
  if (total.is_exact() || std::ranges::any_of(terms, [](const Number& n) { return n < 0; })) {
    return total;
  }
  // A term too small to move a real sum still makes it larger than the others. Without this, a
  // posterior of 1 − 1e-40 would come out as a certainty.
  const auto positives = std::ranges::count_if(terms, [](const Number& n) { return n > 0; });
  const bool has_swallowed = positives > 1 && std::ranges::find(terms, total) != terms.end();
  return has_swallowed ? Number(total.to_real().next_up()) : total;
}

Number product(Operands factors) {
  Number result = 1;
  for (const Number& factor : factors) result = kept_readable(result * factor);
  return result;
}

Number power(const Number& base, const Number& exponent) {
  const double times = exponent.to_double();
  const auto whole_times = static_cast<std::int64_t>(times);
  if (!base.is_exact() || base.is_zero()) return base.pow(whole_times);
  const double longest_log = std::max(base.numerator().abs().log(), base.denominator().log());
  const bool stays_short =
      longest_log * std::abs(times) <= longest_fraction_digits * std::numbers::ln10;
  return (stays_short ? base : Number(base.to_real())).pow(whole_times);
}

Number density(const Number& x, const Number& mean, const Number& variance) {
  // Standardised as Numbers, which neither cancel nor overflow at any unit or offset.
  const Number z = (x - mean) / variance.sqrt();
  const double log_height = log_normal_density(z.to_double(), 0, 1) - variance.log() / 2;
  // However far out x is, a bell never reaches zero.
  return Number::from_log(std::max(log_height, std::numeric_limits<double>::lowest() / 1e6));
}

Number evaluate(const Step& step, Operands operands) {
  switch (step.operation) {
    case Operation::given:
      return step.value;
    case Operation::count:
      return step.count->top() / step.count->bottom();
    case Operation::sum:
      return sum(operands);
    case Operation::difference:
      return operands[0] - sum(operands.subspan(1));
    case Operation::product:
      return product(operands);
    case Operation::quotient:
      return operands[0] / operands[1];
    case Operation::complement:
      return 1 - operands[0];
    case Operation::power:
      return power(operands[0], operands[1]);
    case Operation::square_root:
      return operands[0].sqrt();
    case Operation::logarithm:
      return operands[0].is_exact() && operands[0] == 1 ? 0 : Number::real(operands[0].log());
    case Operation::exponential:
      return operands[0].is_zero() ? 1 : Number::from_log(operands[0].to_double());
    case Operation::density:
      return density(operands[0], operands[1], operands[2]);
  }
  std::unreachable();
}

// Counts stay unreduced, and decimals stay decimals until a fraction joins them.
std::string written_form(const Step& step, std::span<const Step> earlier) {
  if (step.count) {
    const auto top = print_short_decimal(step.count->top());
    const auto bottom = print_short_decimal(step.count->bottom());
    return top && bottom ? *top + "/" + *bottom : print_fraction(step.value);
  }
  const bool uses_fractions = std::ranges::any_of(
      step.uses, [&](StepIndex used) { return earlier[used].written.contains('/'); });
  return uses_fractions ? print_fraction(step.value) : print_plainly(step.value);
}

}  // namespace

StepIndex Working::add(Step step) {
  std::vector<Number> operands;
  operands.reserve(step.uses.size());
  for (const StepIndex used : step.uses) operands.push_back(value(used));
  step.value = evaluate(step, operands);
  if (!step.uses.empty()) step.value = kept_readable(step.value);
  step.written = written_form(step, steps);
  steps.push_back(std::move(step));
  return static_cast<StepIndex>(steps.size() - 1);
}

const Step& Working::at(std::string_view id) const {
  const auto step = std::ranges::find(steps, id, &Step::id);
  if (step == steps.end()) throw InputError{.message = "No step is called " + in_quotes(id) + "."};
  return *step;
}

double log_normal_density(double x, double mean, double variance) {
  return -(x - mean) * (x - mean) / (2 * variance) - std::log(2 * std::numbers::pi * variance) / 2;
}

}  // namespace bayes
