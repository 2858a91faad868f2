#include "core/probability/bayes_restate.hpp"

#include <map>

#include "core/probability/bayes_givens.hpp"
#include "tests/core/expect.hpp"
#include "tests/core/probability/bayes_examples.hpp"

namespace bayes::testing {
namespace {

using Edge = EdgeMove::Edge;

void type_in(BayesProblem& problem, const std::vector<FieldText>& texts) {
  std::map<std::string, std::string*> fields{{"evidence", &problem.evidence},
                                             {"specificity", &problem.specificity}};
  for (std::size_t i = 0; i < problem.hypotheses.size(); ++i) {
    fields[hypothesis_field(i, "prior")] = &problem.hypotheses[i].prior;
    fields[hypothesis_field(i, "countWith")] = &problem.hypotheses[i].count_with;
    fields[hypothesis_field(i, "countWithout")] = &problem.hypotheses[i].count_without;
    for (std::size_t sign = 0; sign < problem.signs.size(); ++sign) {
      fields[likelihood_field(sign, i)] = &problem.signs[sign].likelihoods[i];
    }
  }
  for (const auto& [field, text] : texts) *fields.at(field) = text;
}

BayesProblem posed_as(BayesProblem problem, Posing posing) {
  type_in(problem, restate(problem, posing));
  problem.posing = posing;
  return problem;
}

TEST_CASE("the test is restated in a book's numbers") {
  CHECK(posed_as(test_problem(), Posing::evidence).evidence == "0.0585");
  CHECK(posed_as(test_problem(), Posing::test).specificity == "0.95");
  CHECK(posed_as(test_problem(), Posing::counts).hypotheses[1].count_with == "495");
}

TEST_CASE("restating a problem keeps its answer") {
  Random random(5);
  for (int trial = 0; trial < 10; ++trial) {
    BayesProblem problem = random_problem(random);
    const Number answer = answer_to(problem);
    for (const Posing next :
         {Posing::evidence, Posing::counts, Posing::test, Posing::likelihoods}) {
      problem = posed_as(problem, next);
      CHECK(answer_to(problem) == answer);
    }
  }
}

TEST_CASE("an edge moves alone, in every posing") {
  for (const Posing posing :
       {Posing::likelihoods, Posing::evidence, Posing::test, Posing::counts}) {
    BayesProblem problem = posed_as(flu_problem(), posing);
    type_in(problem, move_edge(problem, {.edge = Edge::prior, .to = 0.1 + 0.2}));
    type_in(problem, move_edge(problem, {Edge::likelihood, 1, {0, false}, 0.6}));
    const std::vector<Branch> branches = solve_bayes(problem).rounds[0].branches;
    CHECK(branches[0].prior == Number::fraction(3, 10));
    CHECK(branches[0].likelihood == Number::fraction(4, 5));
    CHECK(branches[1].likelihood == Number::fraction(2, 5));
  }
}

TEST_CASE("a boundary stops at its neighbour") {
  BayesProblem problem = flu_problem();
  problem.hypotheses = {{"a", "20%"}, {"b", "30%"}, {"c", "50%"}};
  problem.signs[0].likelihoods = {"1", "1", "1"};
  type_in(problem, move_edge(problem, {.edge = Edge::prior, .to = 0.9}));
  CHECK(problem.hypotheses[0].prior == "0.5");
  CHECK(problem.hypotheses[1].prior == "0");
  CHECK(problem.hypotheses[2].prior == "50%");
  CHECK(refusal([&] { move_edge(problem, {.hypothesis = 2}); }).message.contains("no such edge"));
}

}  // namespace
}  // namespace bayes::testing
