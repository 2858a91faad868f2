#pragma once

// Sixteen bytes at a time, through the vector extensions that Clang and GCC share.
//
// What runs once a cell is marked always_inline, here and in its callers: where the compiler leaves
// a call, the linker may pick the copy that was built for size.

#include <bit>
#include <cstdint>
#include <cstring>

#if defined(__wasm_simd128__)
#include <wasm_simd128.h>
#elif defined(__SSE2__)
#include <emmintrin.h>
#endif

namespace bayes::simd {

inline constexpr int width = 16;
using Bytes = signed char __attribute__((vector_size(width)));

template <typename T = Bytes>
T load(const char* from) {
  T value;
  std::memcpy(&value, from, sizeof value);
  return value;
}

template <typename T>
void store(char* to, T value) {
  std::memcpy(to, &value, sizeof value);
}

// The top bit of each byte, which a comparison sets where it holds.
inline std::uint32_t bits(Bytes bytes) {
#if defined(__wasm_simd128__)
  return wasm_i8x16_bitmask(std::bit_cast<v128_t>(bytes));
#elif defined(__SSE2__)
  return _mm_movemask_epi8(std::bit_cast<__m128i>(bytes));
#else
  std::uint32_t mask = 0;
  for (int i = 0; i < width; ++i) mask |= (bytes[i] < 0 ? 1U : 0U) << i;
  return mask;
#endif
}

// The first byte that is one of `wanted`, or else `end`.
template <typename... Chars>
[[gnu::always_inline]] inline const char* find(const char* at, const char* end, Chars... wanted) {
  for (; end - at >= width; at += width) {
    const Bytes bytes = load(at);
    const std::uint32_t found = bits(((bytes == static_cast<signed char>(wanted)) | ...));
    if (found != 0) return at + std::countr_zero(found);
  }
  while (at != end && ((*at != wanted) && ...)) ++at;
  return at;
}

// A call to memcpy costs more than a short cell's bytes do, so two pieces that overlap cover them.
[[gnu::always_inline]] inline void copy(const char* from, std::size_t size, char* to) {
  const auto both_ends = [&]<typename Piece>(Piece) {
    store(to, load<Piece>(from));
    store(to + size - sizeof(Piece), load<Piece>(from + size - sizeof(Piece)));
  };
  if (size == 1) {
    *to = *from;
  } else if (size > 2 * sizeof(Bytes)) {
    std::memcpy(to, from, size);
  } else if (size > 16) {
    both_ends(Bytes{});
  } else if (size >= 8) {
    both_ends(std::uint64_t{});
  } else if (size >= 4) {
    both_ends(std::uint32_t{});
  } else if (size >= 2) {
    both_ends(std::uint16_t{});
  }
}

}  // namespace bayes::simd
