#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace bayes {

// SplitMix64 (Steele, Lea and Flood, 2014). The standard library's distributions differ between
// toolchains, and a seed has to give the same draws everywhere.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    std::uint64_t z = state_ += 0x9E3779B97F4A7C15;
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9;
    z = (z ^ (z >> 27)) * 0x94D049BB133111EB;
    return z ^ (z >> 31);
  }

  // From 0 up to, but not including, 1.
  double uniform() { return static_cast<double>(next() >> 11) * 0x1p-53; }

  // From 0 up to, but not including, `count`.
  std::size_t below(std::size_t count) { return static_cast<std::size_t>(next() % count); }

  // From `least` to `most`, both included.
  int between(int least, int most) {
    return least + static_cast<int>(below(static_cast<std::size_t>(most - least) + 1));
  }

  template <typename T>
  void shuffle(std::vector<T>& items) {
    for (std::size_t left = items.size(); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace bayes
