// Apart from numeral.cpp, so that this alone is compiled for speed.

#include <array>
#include <cmath>
#include <cstdint>
#include <limits>

#include <fast_float/fast_float.h>

#include "core/data/numeral.hpp"
#include "core/data/text.hpp"

namespace bayes {
namespace {

constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();
constexpr std::array powers_of_ten{1e0, 1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                   1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};

// A double holds up to 15 digits and their power of ten exactly, so one division rounds correctly
// (Clinger, 1990). In WebAssembly this is several times quicker than the way into fast_float.
double read_short_decimal(std::string_view cell) {
  const bool is_negative = cell.starts_with('-');
  cell.remove_prefix(is_negative ? 1 : 0);
  if (cell.empty() || cell.size() >= powers_of_ten.size() || !is_digit(cell.back()))
    return not_a_number;
  std::int64_t digits = 0;
  std::size_t places = 0;
  for (std::size_t i = 0; i < cell.size(); ++i) {
    if (is_digit(cell[i])) {
      digits = (10 * digits) + (cell[i] - '0');
    } else if (cell[i] == '.' && places == 0) {
      places = cell.size() - i - 1;
    } else {
      return not_a_number;
    }
  }
  return static_cast<double>(is_negative ? -digits : digits) / powers_of_ten[places];
}

}  // namespace

double read_plain_numeral(std::string_view cell) {
  if (const double value = read_short_decimal(cell); !std::isnan(value)) return value;
  const char* const end = cell.data() + cell.size();
  double value = 0;
  const auto [stop, error] = fast_float::from_chars(cell.data(), end, value);
  const bool is_number = error == std::errc() && stop == end && std::isfinite(value);
  return is_number ? value : not_a_number;
}

}  // namespace bayes
