#include "core/practice/homework.hpp"

#include <algorithm>

#include "core/classifier/wording.hpp"
#include "core/number/input_error.hpp"
#include "core/number/print.hpp"
#include "core/number/progress.hpp"
#include "core/practice/homework_answer.hpp"

namespace bayes {
namespace {

// Conventions and mistakes are tried on this many of the other classes.
constexpr std::size_t most_other_classes = 2;

using Quantities = std::span<const Quantity>;

const Step* find_step(const Working& working, std::string_view id) {
  const auto found = std::ranges::find(working.steps, id, &Step::id);
  return found == working.steps.end() ? nullptr : &*found;
}

// Whether two steps are the same thing for different classes.
bool are_counterparts(const Step& a, const Step& b) {
  if (a.outcomes || a.role != b.role || a.id == b.id) return false;
  const auto stem = [](std::string_view id) { return id.substr(0, id.rfind('.')); };
  if (a.role != Role::likelihood || !a.rows || !b.rows) return stem(a.id) == stem(b.id);
  return a.operation == b.operation && a.rows->column == b.rows->column &&
         a.rows->test == b.rows->test && a.rows->value == b.rows->value;
}

bool is_chance_of_event(const Step& step) {
  const bool has_role = step.role == Role::prior || step.role == Role::likelihood ||
                        step.role == Role::posterior || step.outcomes;
  return has_role && step.operation != Operation::density && !step.id.contains("odds.") &&
         step.value >= 0 && step.value <= 1;
}

// Looks for what gives a wrong answer, with the simplest explanations first.
class Search {
 public:
  Search(const Homework& homework, std::span<const Rival> rivals, const Quantity& asked,
         HomeworkAnswer& answer)
      : homework_(homework), rivals_(rivals), asked_(asked), answer_(answer) {
    // An undefined posterior has no step, but another convention may give it one.
    const auto step_of = [&](const Quantity& quantity) {
      const Step* step = find_step(homework.working, quantity.step);
      return step != nullptr ? *step : Step{.id = quantity.step, .role = quantity.role};
    };
    const Step own = step_of(asked);
    for (const Quantity& other : homework.quantities) {
      if (are_counterparts(own, step_of(other))) counterparts_.push_back(other);
    }
  }

  std::vector<Explanation> run() {
    const Quantities asked{&asked_, 1};
    const Quantities others =
        Quantities(counterparts_).first(std::min(counterparts_.size(), most_other_classes));
    const bool is_explained = try_conventions(asked) || try_values(counterparts_) ||
                              try_complement() || try_conventions(others);
    // A mistake that gives the same number is named too.
    if (try_mistakes(homework_, asked) || is_explained) return found_;
    if (try_rarer_mistakes(asked) || try_mistakes(homework_, others) ||
        try_rivals_mistakes(asked) || try_rivals_mistakes(others) || try_rarer_mistakes(others)) {
      return found_;
    }
    try_values(other_results());
    return found_;
  }

 private:
  const Homework& worked(std::size_t rival) {
    while (worked_.size() <= rival) {
      report_progress("Trying other conventions",
                      static_cast<double>(worked_.size()) / static_cast<double>(rivals_.size()));
      worked_.push_back(rivals_[worked_.size()].work());
    }
    return worked_[rival];
  }

  void record(const Quantity& quantity, const Rival* rival, std::vector<Diagnosis> diagnoses = {}) {
    Explanation found{.diagnoses = std::move(diagnoses)};
    if (quantity.step != asked_.step) found.other = quantity;
    if (rival != nullptr) found.convention = rival->convention;
    const std::string how = found.convention ? ", with " + found.convention->name : "";
    const std::string aside = found.other ? " You asked about " + asked_.label + "." : "";
    if (found.diagnoses.empty()) {
      found.says = fill("That is {}{}.{}", {quantity.label, how, aside});
    } else if (found.other || found.convention) {
      found.says = fill("That comes from a mistake in working out {}{}.", {quantity.label, how});
    }
    found_.push_back(std::move(found));
  }

  bool try_value(const Homework& source, const Quantity& quantity, const Rival* rival = nullptr) {
    const Step* step = find_step(source.working, quantity.step);
    if (step == nullptr || !answer_.is_explained_by(step->value)) return false;
    record(quantity, rival);
    return true;
  }

  bool try_values(Quantities quantities) {
    return std::ranges::any_of(quantities,
                               [&](const Quantity& one) { return try_value(homework_, one); });
  }

  bool try_conventions(Quantities quantities) {
    for (const Quantity& quantity : quantities) {
      for (std::size_t i = 0; i < rivals_.size(); ++i) {
        if (try_value(worked(i), quantity, &rivals_[i])) return true;
      }
    }
    return false;
  }

  bool try_complement() {
    const Step* step = find_step(homework_.working, asked_.step);
    if (step == nullptr || !is_chance_of_event(*step)) return false;
    if (!answer_.is_explained_by(1 - step->value)) return false;
    found_.push_back({fill("That is 1 − {}: the chance that it is not so.", {asked_.label})});
    return true;
  }

  bool is_given_by(const Working& working, const Slip& slip, const Step& step) {
    if (!bears_on(working, slip.steps, step.id)) return false;
    try {
      const Number value = reworked(working, slip.steps).at(step.id).value;
      return value != step.value && answer_.is_explained_by(value);
    } catch (const InputError&) {
      return false;  // The slip leaves no answer at all.
    }
  }

  bool try_mistakes(const Homework& source, Quantities quantities, const Rival* rival = nullptr) {
    for (const Quantity& quantity : quantities) {
      const Step* step = find_step(source.working, quantity.step);
      if (step == nullptr) continue;
      std::vector<Slip> slips = source.slips(*step);
      std::erase_if(slips,
                    [&](const Slip& slip) { return !is_given_by(source.working, slip, *step); });
      if (slips.empty()) continue;
      record(quantity, rival,
             diagnose(source.working, slips, step->id, answer_.typed(),
                      answer_.precision_of_explanations()));
      return true;
    }
    return false;
  }

  bool try_rarer_mistakes(Quantities quantities) {
    if (!homework_.rarer_slips) return false;
    return try_mistakes({.working = homework_.working, .slips = homework_.rarer_slips}, quantities);
  }

  bool try_rivals_mistakes(Quantities quantities) {
    for (std::size_t i = 0; i < rivals_.size(); ++i) {
      if (rivals_[i].is_usual && try_mistakes(worked(i), quantities, &rivals_[i])) return true;
    }
    return false;
  }

  // Table entries are left out: they are so many, and so short, that one would often match.
  std::vector<Quantity> other_results() const {
    std::vector<Quantity> results = homework_.quantities;
    std::erase_if(results, [&](const Quantity& quantity) {
      const Step* step = find_step(homework_.working, quantity.step);
      return step == nullptr || step->uses.empty() || quantity.step == asked_.step;
    });
    return results;
  }

  const Homework& homework_;
  std::span<const Rival> rivals_;
  const Quantity& asked_;
  HomeworkAnswer& answer_;
  std::vector<Quantity> counterparts_;
  std::vector<Homework> worked_;
  std::vector<Explanation> found_;
};

HomeworkCheck judge(const Homework& homework, std::span<const Rival> rivals, const Quantity& asked,
                    HomeworkAnswer& answer) {
  const Step* step = find_step(homework.working, asked.step);
  const std::string ours =
      asked.label + " is " + (step != nullptr ? print_decimal(step->value) : "undefined");
  if (step != nullptr && answer.is_right_for(step->value)) {
    return {.verdict = Verdict::right, .remark = ours + "."};
  }
  if (step != nullptr && answer.is_rounded_on_the_way_to(homework.working, step->id)) {
    return {
        .verdict = Verdict::right,
        .remark = "It is a little off from rounding along the way. Without that, " + ours + "."};
  }
  HomeworkCheck check{.remark = "Here, " + ours + ".",
                      .explanations = Search(homework, rivals, asked, answer).run()};
  if (!check.explanations.empty()) return check;
  if (step != nullptr && answer.is_too_coarse_for(step->value)) {
    check.remark = "That is close, but too coarse to tell. Give more digits.";
  } else if (answer.is_short()) {
    check.remark += " We can’t tell where yours came from. If you have more digits, type them.";
  } else {
    check.remark +=
        " We can’t tell where yours came from. Check an earlier step to find where "
        "you part from the Working.";
  }
  return check;
}

}  // namespace

HomeworkCheck check_homework(const Homework& homework, std::span<const Rival> rivals,
                             std::string_view step, std::string_view answer) {
  const auto asked = std::ranges::find(homework.quantities, step, &Quantity::step);
  if (asked == homework.quantities.end()) {
    throw InputError{"step", "The problem has changed. Pick again what your answer is for."};
  }
  std::optional<HomeworkAnswer> read;
  try {
    read.emplace(answer);
  } catch (const InputError& error) {
    return {.verdict = Verdict::unreadable, .remark = error.message};
  }
  HomeworkCheck check = judge(homework, rivals, *asked, *read);
  check.reading = read->reading();
  return check;
}

}  // namespace bayes
