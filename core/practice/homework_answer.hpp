#pragma once

#include "core/practice/precision.hpp"

namespace bayes {

// An answer for which no precision was asked, so that its own digits say how exact it claims to be.
class HomeworkAnswer {
 public:
  // Throws InputError.
  explicit HomeworkAnswer(std::string_view text);

  const Typed& typed() const { return typed_; }
  std::string reading() const;

  bool is_right_for(const Number& value) const;
  bool is_rounded_on_the_way_to(const Working& working, std::string_view step) const;
  // Whether it agrees with the value, but has too few digits for that to mean anything.
  bool is_too_coarse_for(const Number& value) const;
  // Whether one more digit could tell explanations apart.
  bool is_short() const;

  // Whether a value that is not the answer explains it. Each one tried makes a chance match
  // likelier, so past a quota it takes four digits or the exact fraction.
  bool is_explained_by(const Number& value);
  Precision precision_of_explanations() const;

 private:
  bool agrees_with(const Number& value) const;
  Precision own_precision(const Number& value) const;

  Typed typed_;
  int figures_ = 0;            // Of a decimal, with any zeros that end it.
  std::vector<Number> tried_;  // Their different roundings to three places.
};

}  // namespace bayes
