#pragma once

#include <string_view>

#include "core/working/working.hpp"

namespace bayes {

inline constexpr std::size_t most_listed_tosses = 8;
inline constexpr std::size_t most_missing_tosses = 3;

// The chance of tosses such as "H ? T", for a coin with P(H) = theta. The steps are way.N for each
// way to fill the gaps, their sum, and shortcut, which leaves the gaps out. An InputError names
// tosses or theta.
Working missing_tosses(std::string_view tosses, const Number& theta);

}  // namespace bayes
