#pragma once

#include "core/practice/problem.hpp"

namespace bayes {

// Three decimal places. A whole number is wanted exactly. A small value takes three significant
// figures, a large one fewer places, and one near 1 as many as tell it from 1.
Precision precision_for(const Number& value);

Precision to_places(int places);

// The value as an answer at that precision.
std::string print_answer(const Number& value, const Precision& precision);

// What a student typed. A fraction or arithmetic is a value, where a decimal is a rounding of one.
struct Typed {
  Number value;
  bool is_decimal = true;
  std::string reading;
};

// Throws InputError.
Typed read_answer(std::string_view text);

// Whether `typed` is the value itself, or its right rounding at this precision or a finer one.
bool is_rounding_of(const Typed& typed, const Number& value, const Precision& precision);

// How closely a student gives a value that the precision was not chosen for, such as a mistake's.
Precision precision_of_report(const Number& value, const Precision& asked);

// Whether `typed` is a right rounding of such a value.
bool is_report_of(const Typed& typed, const Number& value, const Precision& asked);

// `significant` figures, half away from zero.
Number round_to_figures(const Number& value, int significant);

}  // namespace bayes
