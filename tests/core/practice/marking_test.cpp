#include "core/practice/marking.hpp"

#include "core/practice/bayes_slips.hpp"
#include "core/practice/pose.hpp"
#include "core/probability/bayes_problem.hpp"
#include "tests/core/expect.hpp"
#include "tests/core/practice/medical_test.hpp"

namespace bayes::testing {
namespace {

bool passes(const char* answer, const Number& value, const Precision& precision) {
  return is_rounding_of(read_answer(answer), value, precision);
}

Marking mark_last(const std::vector<std::string>& answers) {
  return mark(medical_test(), answers.size() - 1, answers);
}

}  // namespace

TEST_CASE("the exact value and any right rounding at the precision or finer pass") {
  const Number third = Number::fraction(1, 3);
  for (const char* answer : {"0.33", "0.3333", "1/3", "33%", "33.3 %", "0,33", "2/6", "1-2/3"}) {
    CHECK_MESSAGE(passes(answer, third, to_places(2)), answer);
  }
  for (const char* answer : {"0.3", "0.34", "0.3349", "33", "2/7"}) {
    CHECK_FALSE_MESSAGE(passes(answer, third, to_places(2)), answer);
  }
  CHECK(passes("0.15", Number::fraction(29, 200), to_places(2)));
  CHECK_FALSE(passes("0.14", Number::fraction(29, 200), to_places(2)));
}

TEST_CASE("a tiny answer is judged by significant figures, and 0 and 1 must be exact") {
  const Number tiny = Number::fraction(4321, 10'000'000);
  CHECK(precision_for(tiny).wanted == "to 3 significant figures");
  CHECK(passes("4.32e-4", tiny, precision_for(tiny)));
  CHECK_FALSE(passes("0.0004", tiny, precision_for(tiny)));
  CHECK_FALSE(passes("0", Number::fraction(4, 10'000), to_places(2)));
  CHECK_FALSE(passes("1", 1 - tiny, precision_for(1 - tiny)));
  CHECK(passes("0.9996", 1 - tiny, precision_for(1 - tiny)));
}

TEST_CASE("an answer is shown as it was read, and what cannot be read is neither right nor wrong") {
  const Marking marking = mark_last({"", "", "0.9*0.01/0.0585"});
  CHECK(marking.verdict == Verdict::right);
  CHECK(marking.reading == "0.9 × 0.01 ÷ 0.0585 ≈ 0.1538");
  CHECK(mark_last({"about a sixth"}).verdict == Verdict::unreadable);
  CHECK(mark_last({""}).verdict == Verdict::unreadable);
}

TEST_CASE("a known mistake is named with its step, and any other is not guessed at") {
  const Marking inverse = mark_last({"", "", "90%"});
  REQUIRE(inverse.diagnoses.size() == 1);
  CHECK(inverse.diagnoses[0].mistake == "m.inverse");
  CHECK(inverse.diagnoses[0].step == "posterior.0");
  CHECK(inverse.diagnoses[0].lesson == "bayes-rule");
  CHECK(mark_last({"", "", "18/19"}).diagnoses.size() == 2);
  CHECK(mark_last({"", "", "0.42"}).verdict == Verdict::wrong);
  CHECK(mark_last({"", "", "0.42"}).diagnoses.empty());
}

TEST_CASE("a slip is carried forward and costs once") {
  CHECK(mark_last({"0.09"}).verdict == Verdict::wrong);
  CHECK(mark_last({"0.09", "0.1395"}).is_carried);
  CHECK(mark_last({"0.09", "0.1395", "0.645"}).is_carried);
  CHECK(mark_last({"0.09", "0.1395", "0.5"}).verdict == Verdict::wrong);
  CHECK_FALSE(mark_last({"0.09", "0.1395", "2/13"}).is_carried);
}

TEST_CASE("filling the parts with 0 or 1 earns nothing") {
  CHECK(mark_last({"0", "0.0495"}).verdict == Verdict::wrong);
  CHECK(mark_last({"0", "0", "0"}).verdict == Verdict::wrong);
  CHECK(mark_last({"1", "1", "1"}).verdict == Verdict::wrong);
  CHECK(mark_last({"0.5", "0.5", "1"}).verdict == Verdict::wrong);
}

TEST_CASE("gauss.p: 0.2075, from σ taken to one decimal, passes for 0.2079 with a remark") {
  Problem problem;
  Working& working = problem.working;
  const auto given = [&](int top, int bottom) {
    return working.add({.value = Number::fraction(top, bottom)});
  };
  const auto bell = [&](int x, StepIndex mean, StepIndex variance) {
    return working.add({.operation = Operation::density, .uses = {given(x, 1), mean, variance}});
  };
  const auto derived = [&](Operation operation, std::vector<StepIndex> uses, std::string id = "") {
    return working.add({.id = std::move(id), .operation = operation, .uses = std::move(uses)});
  };
  const StepIndex yes =
      derived(Operation::product, {given(1, 21), bell(66, given(73, 1), given(38, 1)),
                                   bell(90, given(712, 9), given(3757, 36))});
  const StepIndex no =
      derived(Operation::product, {given(9, 70), bell(66, given(373, 5), given(623, 10)),
                                   bell(90, given(431, 5), given(947, 10))});
  derived(Operation::quotient, {yes, derived(Operation::sum, {yes, no})}, "p");
  problem.parts = {{.step = "p", .precision = to_places(4)}};

  const auto marked = [&](const std::string& answer) { return mark(problem, 0, {&answer, 1}); };
  CHECK(marked("0.2079").remark.empty());
  CHECK(marked("0.2075").verdict == Verdict::right);
  CHECK(marked("0.2075").remark.contains("rounding along the way"));
  CHECK(marked("0.2175").verdict == Verdict::wrong);
}

TEST_CASE("a draw in which a mistake gives the right answer is unfair") {
  Problem problem = medical_test();
  CHECK(is_fair(problem));
  problem.slips.push_back({{"m.prior-only"},
                           "",
                           {with_value(problem.working, "posterior.0", Number::fraction(2, 13))}});
  CHECK_FALSE(is_fair(problem));
}

TEST_CASE("finding the error asks for the wrong step and then for its right value") {
  for (std::uint32_t seed = 0; seed < 10; ++seed) {
    const Problem problem = pose({"find-the-error", seed});
    REQUIRE(problem.faulty);
    const std::string& step = problem.parts[1].step;
    CHECK(problem.faulty->at(step).value != problem.working.at(step).value);
    CHECK(problem.parts[0].choices[std::stoul(shown_answer(problem, 0))].text ==
          problem.working.at(step).label);
  }
}

}  // namespace bayes::testing
