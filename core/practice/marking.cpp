#include "core/practice/marking.hpp"

#include <algorithm>

#include "core/number/input_error.hpp"
#include "core/number/print.hpp"
#include "core/number/read.hpp"
#include "core/practice/mistakes.hpp"
#include "core/practice/revalue.hpp"
#include "core/practice/rounding.hpp"

namespace bayes {
namespace {

Diagnosis diagnosis_of(std::string_view id, const std::string& says) {
  const Mistake& mistake = mistake_called(id);
  return {std::string(id), std::string(mistake.name), std::string(mistake.lesson), says};
}

bool is_trivial(const Number& value) { return value.is_zero() || value == 1; }

// A number that could have come from trying: not 0 or 1, and a probability where one belongs.
bool is_honest(const Number& typed, const Step& step) {
  const bool is_probability = step.role != Role::plain && step.value > 0 && step.value < 1;
  return !is_trivial(typed) && (!is_probability || (typed > 0 && typed < 1));
}

Marking mark_choice(const Part& part, const std::string& answer) {
  const auto last = static_cast<std::int64_t>(part.choices.size()) - 1;
  if (answer.empty()) throw InputError{"answer", "Pick one of the choices."};
  const Choice& choice = part.choices[static_cast<std::size_t>(read_count(answer, "answer", last))];
  Marking marking{.verdict = choice.is_right ? Verdict::right : Verdict::wrong};
  if (choice.mistake.empty()) {
    marking.remark = choice.feedback;
  } else {
    marking.diagnoses.push_back(diagnosis_of(choice.mistake, choice.feedback));
  }
  return marking;
}

// Marks one number, given the student's own answers to the parts before it.
class Marker {
 public:
  Marker(const Problem& problem, std::size_t place, std::span<const std::string> answers)
      : problem_(problem), part_(problem.parts[place]), typed_(read_answer(answers[place])) {
    for (std::size_t earlier = 0; earlier < place; ++earlier) {
      take_earlier(problem.parts[earlier], answers[earlier]);
    }
  }

  Marking mark() const {
    Marking marking = judge();
    marking.reading = typed_.reading;
    if (const std::string value = print_decimal(typed_.value);
        !typed_.is_decimal && value != typed_.reading) {
      marking.reading += (print_short_decimal(typed_.value) == value ? " = " : " ≈ ") + value;
    }
    return marking;
  }

 private:
  void take_earlier(const Part& earlier, const std::string& answer) {
    if (earlier.is_choice() || earlier.step == part_.step) return;
    const Step& step = working().at(earlier.step);
    if (!bears_on(working(), {&step, 1}, part_.step)) return;
    try {
      const Typed typed = read_answer(answer);
      const bool is_right = is_rounding_of(typed, step.value, earlier.precision) ||
                            is_rounded_on_the_way(working(), step.id, typed, earlier.precision);
      if (!is_right && !is_honest(typed.value, step)) return;
      own_steps_.push_back(with_value(working(), step.id, typed.value));
      if (is_right) return;
      has_slipped_ = true;
      for (const Diagnosis& found :
           diagnose(working(), problem_.slips, step.id, typed, earlier.precision)) {
        charged_.push_back(found.mistake);
      }
    } catch (const InputError&) {
      return;  // A part that was skipped has nothing to carry forward.
    }
  }

  Marking judge() const {
    const Number& value = working().at(part_.step).value;
    if (is_rounding_of(typed_, value, part_.precision)) return {.verdict = Verdict::right};
    auto diagnoses = diagnose(working(), problem_.slips, part_.step, typed_, part_.precision);
    const bool follows_own = follows_own_answers();
    if (has_slipped_ && !is_trivial(typed_.value) && (follows_own || is_charged(diagnoses))) {
      return {.verdict = Verdict::right,
              .remark = "This follows from your earlier answer, so that slip costs you only once.",
              .is_carried = true};
    }
    if (!diagnoses.empty()) return {.diagnoses = std::move(diagnoses)};
    if (follows_own || is_rounded_on_the_way(working(), part_.step, typed_, part_.precision)) {
      return {.verdict = Verdict::right,
              .remark = "It is a little off from rounding along the way. Without that, it is " +
                        print_answer(value, part_.precision) + "."};
    }
    return {.remark = is_too_coarse(value)
                          ? "That is close, but too coarse. Give it " + part_.precision.wanted + "."
                          : ""};
  }

  bool follows_own_answers() const {
    if (own_steps_.empty()) return false;
    const auto value = value_given(working(), own_steps_, part_.step);
    if (!value || is_trivial(typed_.value)) return false;
    return has_slipped_ ? is_report_of(typed_, *value, part_.precision)
                        : is_rounding_of(typed_, *value, part_.precision);
  }

  bool is_charged(const std::vector<Diagnosis>& diagnoses) const {
    return std::ranges::any_of(diagnoses, [&](const Diagnosis& diagnosis) {
      return std::ranges::contains(charged_, diagnosis.mistake);
    });
  }

  bool is_too_coarse(const Number& value) const {
    return !is_trivial(typed_.value) && (typed_.value == round_to_figures(value, 1) ||
                                         typed_.value == round_to_figures(value, 2));
  }

  const Working& working() const { return problem_.working; }

  const Problem& problem_;
  const Part& part_;
  Typed typed_;
  std::vector<Step> own_steps_;
  bool has_slipped_ = false;
  std::vector<std::string> charged_;  // Mistakes that an earlier part has already paid for.
};

}  // namespace

std::vector<Diagnosis> diagnose(const Working& working, std::span<const Slip> slips,
                                std::string_view step, const Typed& typed,
                                const Precision& precision) {
  std::vector<Diagnosis> found;
  for (const Slip& slip : slips) {
    if (!bears_on(working, slip.steps, step)) continue;
    const auto value = value_given(working, slip.steps, step);
    if (!value || !is_report_of(typed, *value, precision)) continue;
    for (const std::string& id : slip.mistakes) {
      if (std::ranges::contains(found, id, &Diagnosis::mistake)) continue;
      found.push_back(diagnosis_of(id, slip.says));
      found.back().step = slip.steps.front().id;
      found.back().step_label = slip.steps.front().label;
    }
  }
  return found;
}

bool is_rounded_on_the_way(const Working& working, std::string_view step, const Typed& typed,
                           const Precision& precision) {
  if (precision.is_exact) return false;
  const Number& exact = working.at(step).value;
  if (exact.is_infinite() || (typed.value - exact).abs() * 20 > exact.abs()) return false;
  return std::ranges::any_of(values_after_rounding(working, step), [&](const Number& value) {
    return is_rounding_of(typed, value, precision);
  });
}

Marking mark(const Problem& problem, std::size_t part, std::span<const std::string> answers) {
  if (part >= problem.parts.size() || part >= answers.size()) {
    throw InputError{"part", "The problem has no such part."};
  }
  try {
    if (problem.parts[part].is_choice()) return mark_choice(problem.parts[part], answers[part]);
    return Marker(problem, part, answers).mark();
  } catch (const InputError& error) {
    return {.verdict = Verdict::unreadable, .remark = error.message};
  }
}

std::string shown_answer(const Problem& problem, std::size_t part) {
  const Part& asked = problem.parts.at(part);
  if (!asked.is_choice())
    return print_answer(problem.working.at(asked.step).value, asked.precision);
  const auto right = std::ranges::find_if(asked.choices, &Choice::is_right);
  return std::to_string(right - asked.choices.begin());
}

}  // namespace bayes
