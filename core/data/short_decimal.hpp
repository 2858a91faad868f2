#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <limits>
#include <string_view>

#include "core/data/simd.hpp"

namespace bayes {

// Eight bytes from 0 to 9, the first in memory being the highest digit (Lemire, 2021).
[[gnu::always_inline]] inline std::uint64_t join_digits(std::uint64_t digits) {
  static_assert(std::endian::native == std::endian::little);
  digits = ((digits * 10) + (digits >> 8)) & 0x00FF00FF00FF00FF;
  digits = ((digits * 100) + (digits >> 16)) & 0x0000FFFF0000FFFF;
  return ((digits * 10000) + (digits >> 32)) & 0xFFFFFFFF;
}

// Reads a cell like -12.345 that lies in a Cells, and gives NaN for any other. A double holds 15
// digits and their power of ten exactly, so one division rounds correctly (Clinger, 1990). With no
// loop over the digits, this is several times quicker in WebAssembly than fast_float is.
[[gnu::always_inline]] inline double read_short_decimal(std::string_view cell, char mark) {
  using simd::Bytes;
  static constexpr std::array powers_of_ten{1e0, 1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                            1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};
  static constexpr std::array signs{1.0, -1.0};
  constexpr Bytes from_end{15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0};
  constexpr double other = std::numeric_limits<double>::quiet_NaN();
  if (cell.empty() || cell.size() >= simd::width) return other;

  const int minus = cell[0] == '-' ? 1 : 0;
  const auto length = static_cast<signed char>(cell.size() - minus);
  const char* const window = cell.data() + cell.size() - simd::width;
  const Bytes bytes = simd::load(window);
  const std::uint32_t marks =
      simd::bits((bytes == static_cast<signed char>(mark)) & (from_end < length));
  // With no mark this is 16, and nothing moves.
  const auto places = static_cast<signed char>(std::countl_zero(static_cast<std::uint16_t>(marks)));
  const auto count = static_cast<signed char>(length - (marks == 0 ? 0 : 1));

  // The digits before the mark move up one place to cover it.
  const Bytes stays = from_end < places;
  const Bytes digits =
      (((bytes & stays) | (simd::load(window - 1) & ~stays)) ^ '0') & (from_end < count);
  if (count == 0 || simd::bits(digits | (digits > 9)) != 0) return other;
  const auto [high, low] = std::bit_cast<std::array<std::uint64_t, 2>>(digits);
  const auto whole =
      static_cast<std::int64_t>((join_digits(high) * 100'000'000) + join_digits(low));
  return signs[minus] * static_cast<double>(whole) / powers_of_ten[places % simd::width];
}

}  // namespace bayes
