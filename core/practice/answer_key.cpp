#include "core/practice/answer_key.hpp"

#include <algorithm>

#include "core/number/input_error.hpp"
#include "core/number/print.hpp"
#include "core/practice/rounding.hpp"

namespace bayes {
namespace {

Marking mark_alone(const Problem& problem, std::size_t part, const std::string& answer) {
  std::vector<std::string> answers(part);
  answers.push_back(answer);
  return mark(problem, part, answers);
}

KnownAnswer known_number(const Number& value, const Precision& precision, Marking marking) {
  const bool is_exact = precision.is_exact || value.is_zero() || value == 1;
  return {print_answer(value, precision),
          is_exact ? "0" : print_decimal(Number(10).pow(-precision.places) / 2),
          std::move(marking)};
}

// What the slips make of the step, leaving out those that leave it no value to type.
std::vector<Number> slipped_values(const Problem& problem, std::string_view step) {
  std::vector<Number> values;
  for (const Slip& slip : problem.slips) {
    if (!bears_on(problem.working, slip.steps, step)) continue;
    try {
      const Number value = reworked(problem.working, slip.steps).at(step).value;
      if (!value.is_infinite()) values.push_back(value);
    } catch (const InputError&) {
      continue;
    }
  }
  return values;
}

std::vector<KnownAnswer> known_numbers(const Problem& problem, std::size_t place) {
  const Part& part = problem.parts[place];
  const Number& right = problem.working.at(part.step).value;
  std::vector<KnownAnswer> known{known_number(right, part.precision, {.verdict = Verdict::right})};
  const auto is_new = [&](const std::string& text) {
    return !std::ranges::contains(known, text, &KnownAnswer::text);
  };

  for (const Number& wrong : slipped_values(problem, part.step)) {
    const Precision precision = precision_of_report(wrong, part.precision);
    if (!is_new(print_answer(wrong, precision))) continue;
    const Typed typed{.value = wrong, .is_decimal = false};
    known.push_back(known_number(
        wrong, precision,
        {.diagnoses = diagnose(problem.working, problem.slips, part.step, typed, part.precision)}));
  }

  for (const Number& near : values_after_rounding(problem.working, part.step)) {
    const std::string text = print_answer(near, part.precision);
    if (!is_new(text)) continue;
    Marking marking = mark_alone(problem, place, text);
    if (marking.verdict != Verdict::right) continue;
    known.push_back(known_number(near, part.precision, std::move(marking)));
  }
  return known;
}

}  // namespace

std::vector<KnownAnswer> known_answers(const Problem& problem, std::size_t part) {
  const Part& asked = problem.parts.at(part);
  if (!asked.is_choice()) return known_numbers(problem, part);
  std::vector<KnownAnswer> known;
  known.reserve(asked.choices.size());
  for (const Choice& choice : asked.choices) {
    known.push_back({choice.text, "", mark_alone(problem, part, std::to_string(known.size()))});
  }
  return known;
}

}  // namespace bayes
