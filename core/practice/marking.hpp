#pragma once

#include <span>

#include "core/practice/precision.hpp"

namespace bayes {

enum class Verdict : std::uint8_t { right, wrong, unreadable };

struct Diagnosis {
  std::string mistake;
  std::string name;
  std::string lesson;
  std::string says;
  std::string step;  // Where it happened, as an id and as a label. A choice has neither.
  std::string step_label;
};

struct Marking {
  Verdict verdict = Verdict::wrong;
  std::string reading;  // How the answer was read.
  std::string remark;
  bool is_carried = false;  // Right, given an earlier part's wrong answer.
  std::vector<Diagnosis> diagnoses;
};

// `answers` holds what was typed into each part so far, and a choice as its number from 0.
Marking mark(const Problem& problem, std::size_t part, std::span<const std::string> answers);

// The slips that give the typed value at this step.
std::vector<Diagnosis> diagnose(const Working& working, std::span<const Slip> slips,
                                std::string_view step, const Typed& typed,
                                const Precision& precision);

// Whether the typed value is off only through rounding along the way.
bool is_rounded_on_the_way(const Working& working, std::string_view step, const Typed& typed,
                           const Precision& precision);

// The answer to show, which is marked right when it is typed back.
std::string shown_answer(const Problem& problem, std::size_t part);

}  // namespace bayes
