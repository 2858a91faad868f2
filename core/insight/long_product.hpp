#pragma once

#include "core/working/working.hpp"

namespace bayes {

inline constexpr std::uint32_t most_words_multiplied = 400;

// One probability multiplied by itself, as a program would do it and as it really is.
struct LongProduct {
  Working working;  // The steps are product, double, log.sum and, if there is one, first-zero.
  // By the number of words, from 0 to the most.
  std::vector<double> log_sums;
  std::vector<double> logs_of_doubles;  // It ends before the first double that is 0.
  std::optional<std::uint32_t> first_zero;
};

// An InputError names factor or words.
LongProduct long_product(const Number& factor, std::uint32_t words);

}  // namespace bayes
