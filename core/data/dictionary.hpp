#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/data/simd.hpp"
#include "core/data/table.hpp"

namespace bayes {

// Numbers texts in order of first appearance. It is a flat hash table whose key for a short text is
// the text itself, so most values and words are found without comparing strings.
class Dictionary {
 public:
  [[gnu::always_inline]] Code add(std::string_view text) {
    const std::uint64_t key = key_of(text);
    const std::size_t slot = slot_of(key, text);
    return slots_[slot].code == missing_code ? insert(slot, key, text) : slots_[slot].code;
  }

  // missing_code if it was never added.
  Code find(std::string_view text) const;

  const std::vector<std::string>& texts() const { return texts_; }
  std::size_t size() const { return texts_.size(); }

 private:
  struct Slot {
    std::uint64_t key = 0;
    Code code = missing_code;
  };

  static constexpr std::size_t longest_key = 7;
  static constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;

  // A short text's bytes below its length, or a long one's hash with the top bit set.
  [[gnu::always_inline]] static std::uint64_t key_of(std::string_view text) {
    const char* const at = text.data();
    const std::size_t size = text.size();
    if (size > longest_key) return hash_of(text) | (std::uint64_t{1} << 63);
    std::uint64_t bytes = 0;
    if (size >= 4) {
      const std::uint64_t last = simd::load<std::uint32_t>(at + size - 4);
      bytes = simd::load<std::uint32_t>(at) | (last << (8 * (size - 4)));
    } else if (size > 0) {
      const auto byte = [&](std::size_t i) {
        return std::uint64_t{simd::load<std::uint8_t>(at + i)};
      };
      bytes = byte(0) | (byte(size / 2) << 8) | (byte(size - 1) << 16);
    }
    return bytes | (std::uint64_t{size} << 56);
  }

  [[gnu::always_inline]] static std::uint64_t hash_of(std::string_view text) {
    std::uint64_t hash = text.size();
    const auto mix = [&](std::size_t at) {
      hash = (std::rotl(hash, 29) ^ simd::load<std::uint64_t>(text.data() + at)) * golden_ratio;
    };
    for (std::size_t at = 0; at + 8 < text.size(); at += 8) mix(at);
    mix(text.size() - 8);
    return hash;
  }

  // Where the text is, or else where it would go.
  [[gnu::always_inline]] std::size_t slot_of(std::uint64_t key, std::string_view text) const {
    auto slot = static_cast<std::size_t>((key * golden_ratio) >> (64 - slot_bits_));
    for (;; slot = (slot + 1) & (slots_.size() - 1)) {
      const Slot& held = slots_[slot];
      if (held.code == missing_code) return slot;
      if (held.key == key && (text.size() <= longest_key || texts_[held.code] == text)) return slot;
    }
  }

  Code insert(std::size_t slot, std::uint64_t key, std::string_view text);

  int slot_bits_ = 6;
  std::vector<Slot> slots_ = std::vector<Slot>(std::size_t{1} << slot_bits_);
  std::vector<std::string> texts_;
};

}  // namespace bayes
