#include <algorithm>
#include <set>

#include "core/number/print.hpp"
#include "core/practice/marking.hpp"
#include "core/practice/mistakes.hpp"
#include "core/practice/pose.hpp"
#include "tests/core/expect.hpp"
#include "tests/core/practice/problem_text.hpp"

namespace bayes::testing {
namespace {

// The sanitisers make a draw twenty times as slow, so the full sweep runs as WebAssembly.
#ifdef __EMSCRIPTEN__
constexpr std::uint32_t seeds = 1000;
#else
constexpr std::uint32_t seeds = 12;
#endif

Marking mark_alone(const Problem& problem, std::size_t part, const std::string& answer) {
  std::vector<std::string> answers(part + 1);
  answers[part] = answer;
  return mark(problem, part, answers);
}

void check_shown_answers(const Problem& problem) {
  std::vector<std::string> answers;
  for (std::size_t part = 0; part < problem.parts.size(); ++part) {
    answers.push_back(shown_answer(problem, part));
    const Marking marking = mark(problem, part, answers);
    REQUIRE_MESSAGE(marking.verdict == Verdict::right, answers.back());
    REQUIRE_FALSE(marking.is_carried);
  }
}

void check_slip(const Problem& problem, const Slip& slip) {
  const Working slipped = reworked(problem.working, slip.steps);
  bool shows = false;
  for (std::size_t place = 0; place < problem.parts.size(); ++place) {
    const Part& part = problem.parts[place];
    if (part.is_choice() || !bears_on(problem.working, slip.steps, part.step)) continue;
    shows = true;
    const Number& wrong = slipped.at(part.step).value;
    const std::string answer = print_answer(wrong, precision_for(wrong));
    const Marking marking = mark_alone(problem, place, answer);
    for (const std::string& mistake : slip.mistakes) {
      REQUIRE_MESSAGE(std::ranges::contains(marking.diagnoses, mistake, &Diagnosis::mistake),
                      mistake, " ", answer);
    }
  }
  REQUIRE_MESSAGE(shows, slip.mistakes.front(), " changes no answer");
}

void check_choices(const Problem& problem, std::size_t place) {
  const std::vector<Choice>& choices = problem.parts[place].choices;
  REQUIRE(std::ranges::count(choices, true, &Choice::is_right) == 1);
  for (std::size_t i = 0; i < choices.size(); ++i) {
    const Marking marking = mark_alone(problem, place, std::to_string(i));
    REQUIRE((marking.verdict == Verdict::right) == choices[i].is_right);
    REQUIRE(marking.diagnoses.size() == (choices[i].mistake.empty() ? 0 : 1));
    REQUIRE_FALSE(choices[i].feedback.empty());
  }
}

void check_problem(const Problem& problem) {
  const std::string text = text_of(problem);
  INFO(text);
  for (const NamedText& stated : problem.stated)
    REQUIRE_MESSAGE(text.contains(stated.text), stated.name);
  check_shown_answers(problem);
  for (const Slip& slip : problem.slips) check_slip(problem, slip);
  for (std::size_t place = 0; place < problem.parts.size(); ++place) {
    if (problem.parts[place].is_choice()) check_choices(problem, place);
  }
}

}  // namespace

// Run one type with --subcase=<id>.
TEST_CASE("every type marks its own answers and names its own mistakes") {
  for (const ProblemType* type : problem_types()) {
    const std::string id(type->id);
    SUBCASE(id.c_str()) {
      std::set<std::string> different;
      for (std::uint32_t seed = 0; seed < (type->is_fixed ? 6 : seeds); ++seed) {
        CAPTURE(seed);
        const Problem problem = pose({id, seed});
        check_problem(problem);
        different.insert(text_of(problem));
        if (seed % 10 >= hardest_level) continue;
        check_shown_answers(pose({id, seed, {}, Mode::step_by_step}));
        check_shown_answers(pose({id, seed, {}, Mode::find_error}));
      }
      if (!type->is_fixed) CHECK(different.size() >= seeds / 5);
    }
  }
}

TEST_CASE("fewer than 5% of random wrong answers get a diagnosis") {
  Random random(7);
  std::size_t tried = 0;
  std::size_t diagnosed = 0;
  for (const ProblemType* type : problem_types()) {
    for (std::uint32_t seed = 0; seed < 3; ++seed) {
      const Problem problem = pose({std::string(type->id), seed});
      const std::size_t last = problem.parts.size() - 1;
      for (std::uint32_t i = 0; i < seeds / 20 + 1 && !problem.parts[last].is_choice(); ++i) {
        const Marking marking = mark_alone(
            problem, last, print_decimal(Number::fraction(random.between(1, 999), 1000)));
        tried += marking.verdict == Verdict::wrong ? 1 : 0;
        diagnosed += marking.diagnoses.empty() ? 0 : 1;
      }
    }
  }
  MESSAGE(diagnosed, " of ", tried);
  CHECK(diagnosed * 20 < tried);
}

TEST_CASE("every known mistake is made in some problem") {
  std::set<std::string> made;
  for (const ProblemType* type : problem_types()) {
    for (std::uint32_t seed = 0; seed < (type->is_fixed ? 1U : 18U); ++seed) {
      const Problem problem = pose({std::string(type->id), seed});
      for (const Slip& slip : problem.slips)
        made.insert(slip.mistakes.begin(), slip.mistakes.end());
      for (const Part& part : problem.parts) {
        for (const Choice& choice : part.choices) made.insert(choice.mistake);
      }
    }
  }
  for (const Mistake& mistake : known_mistakes()) {
    CHECK_MESSAGE(made.contains(std::string(mistake.id)), mistake.id);
  }
}

}  // namespace bayes::testing
