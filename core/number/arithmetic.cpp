#include "core/number/arithmetic.hpp"

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <numbers>
#include <utility>

#include "core/number/input_error.hpp"
#include "core/number/print.hpp"
#include "core/number/read.hpp"

namespace bayes {
namespace {

constexpr double largest_log = most_arithmetic_digits * std::numbers::ln10;

bool is_digit(char c) { return c >= '0' && c <= '9'; }

// Recursive descent, from the loosest operation to the tightest.
class Parser {
 public:
  Parser(std::string_view text, const std::string& field) : rest_(text), field_(field) {}

  Arithmetic read() {
    const Number value = sum();
    if (!at_end()) fail("Expected + − × or ÷ before " + in_quotes(rest_) + ".");
    return {value, std::move(reading_)};
  }

 private:
  [[noreturn]] void fail(std::string message) const {
    throw InputError{field_, std::move(message)};
  }

  bool at_end() {
    while (rest_.starts_with(' ')) rest_.remove_prefix(1);
    return rest_.empty();
  }

  // Moves past any of the spellings, and notes it as `shown`.
  bool take(std::initializer_list<std::string_view> spellings, std::string_view shown) {
    if (at_end()) return false;
    const auto* found = std::ranges::find_if(
        spellings, [&](std::string_view spelling) { return rest_.starts_with(spelling); });
    if (found == spellings.end()) return false;
    rest_.remove_prefix(found->size());
    reading_ += shown;
    return true;
  }

  Number checked(const Number& value) const {
    const bool is_too_long = value.is_exact() && value.digits() > most_arithmetic_digits;
    if (is_too_long || (!value.is_zero() && std::abs(value.abs().log()) > largest_log)) {
      fail_too_long();
    }
    return value;
  }

  [[noreturn]] void fail_too_long() const {
    fail("That would have more than " + print_count(most_arithmetic_digits) + " digits.");
  }

  Number sum() {
    Number total = product();
    while (true) {
      if (take({"+"}, " + ")) {
        total = checked(total + product());
      } else if (take({"-", "−", "–"}, " − ")) {
        total = checked(total - product());
      } else {
        return total;
      }
    }
  }

  Number product() {
    Number result = signed_power();
    while (true) {
      if (take({"*", "×", "·", "⋅", "x"}, " × ")) {
        result = checked(result * signed_power());
      } else if (take({"/", "÷"}, " ÷ ")) {
        const Number divisor = signed_power();
        if (divisor.is_zero()) fail("That divides by zero.");
        result = checked(result / divisor);
      } else if (rest_.starts_with('(')) {
        reading_ += " × ";
        result = checked(result * signed_power());
      } else {
        return result;
      }
    }
  }

  Number signed_power() {
    if (++depth_ > deepest_arithmetic) {
      fail("Arithmetic can nest at most " + print_count(deepest_arithmetic) + " deep.");
    }
    const Number value = take({"-", "−", "–"}, "−") ? -signed_power() : power();
    --depth_;
    return value;
  }

  Number power() {
    Number base = atom();
    if (take({"²"}, "^2")) return checked(base * base);
    if (!take({"^", "**"}, "^")) return base;
    const Number exponent = signed_power();
    if (base.is_zero() && exponent <= 0) fail("Zero has no power of 0 or less.");
    if (base.is_zero()) return base;
    const double times = exponent.to_double();
    const double size = base.is_exact() ? static_cast<double>(base.digits()) : 1;
    if (exponent.is_whole() && std::abs(times) * size <= most_arithmetic_digits) {
      return checked(base.pow(static_cast<std::int64_t>(times)));
    }
    if (base < 0) fail("A negative number can have only a small whole power.");
    return base == 1 ? base : exponential(base.log() * times);
  }

  Number exponential(double logarithm) const {
    if (!(std::abs(logarithm) <= largest_log)) fail_too_long();
    return Number::from_log(logarithm);
  }

  Number argument() { return !at_end() && rest_.starts_with('(') ? atom() : signed_power(); }

  Number atom() {
    if (take({"(", "["}, "(")) {
      Number inside = sum();
      if (!take({")", "]"}, ")")) fail("A bracket is not closed.");
      return inside;
    }
    if (take({"sqrt", "√"}, "√")) {
      const Number square = argument();
      if (square < 0) fail("A negative number has no square root.");
      return square.sqrt();
    }
    if (take({"ln"}, "ln ")) {
      const Number inside = argument();
      if (inside <= 0) fail("Only a positive number has a logarithm.");
      return Number::real(inside.log());
    }
    if (take({"exp"}, "exp ")) return exponential(argument().to_double());
    if (take({"pi", "π"}, "π")) return Number::real(std::numbers::pi);
    if (take({"e"}, "e")) return Number::real(std::numbers::e);
    return number();
  }

  Number number() {
    std::size_t end = std::min(rest_.find_first_not_of("0123456789.,"), rest_.size());
    if (end == 0) {
      fail(rest_.empty() ? "A number is missing at the end."
                         : "Expected a number at " + in_quotes(rest_) + ".");
    }
    const std::string_view after = rest_.substr(end);
    const std::size_t mark = after.starts_with("e-") || after.starts_with("e+") ? 2 : 1;
    if (after.starts_with('e') && after.size() > mark && is_digit(after[mark])) {
      end = std::min(rest_.find_first_not_of("0123456789", end + mark), rest_.size());
    }
    Number value = read_number(rest_.substr(0, end), field_);
    reading_ += print_plainly(value);
    rest_.remove_prefix(end);
    return take({"%"}, "%") ? value / 100 : value;
  }

  std::string_view rest_;
  const std::string& field_;
  std::string reading_;
  int depth_ = 0;
};

}  // namespace

Arithmetic read_arithmetic(std::string_view text, const std::string& field) {
  try {
    const Number value = read_number(text, field);
    return {value, print_plainly(value)};
  } catch (const InputError&) {
    const bool has_operation =
        text.find_first_of("+-*/^()[]xXeEnNpPtT") != std::string_view::npos ||
        std::ranges::any_of(text, [](unsigned char c) { return c > 127; });
    if (!has_operation || text.size() > longest_typed_number) throw;
  }
  std::string lower(text);
  for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return Parser(lower, field).read();
}

}  // namespace bayes
