#include "core/probability/bayes_restate.hpp"

#include <algorithm>
#include <cmath>

#include "core/number/input_error.hpp"
#include "core/number/print.hpp"
#include "core/probability/bayes_givens.hpp"

namespace bayes {
namespace {

struct Chances {
  std::vector<Number> priors;
  std::vector<std::vector<Number>> likelihoods;  // By sign, then by hypothesis.
};

Chances read_chances(const BayesProblem& problem) {
  Working working;
  const Givens givens = add_givens(working, problem);
  Chances chances;
  for (const Hypothesis& each : givens.hypotheses)
    chances.priors.push_back(working.value(each.prior));
  for (const Givens::SignSteps& sign : givens.signs) {
    std::vector<Number>& row = chances.likelihoods.emplace_back();
    for (const StepIndex likelihood : sign.likelihoods) row.push_back(working.value(likelihood));
  }
  return chances;
}

// Counts out of the population, or of the least multiple of it that makes them all whole.
std::vector<FieldText> as_counts(const Chances& chances, Number everyone) {
  std::vector<Number> cells;
  for (std::size_t i = 0; i < chances.priors.size(); ++i) {
    cells.push_back(chances.priors[i] * chances.likelihoods[0][i]);
    cells.push_back(chances.priors[i] - cells.back());
  }
  for (const Number& cell : cells) {
    everyone *= (cell.to_exact() * everyone).denominator();
    everyone = std::min(everyone, Number(largest_population));
  }
  std::vector<FieldText> texts;
  texts.reserve(cells.size());
  for (std::size_t i = 0; i < cells.size(); ++i) {
    texts.push_back({hypothesis_field(i / 2, i % 2 == 0 ? "countWith" : "countWithout"),
                     as_typed_text(round_to_places(cells[i] * everyone, 0))});
  }
  return texts;
}

std::vector<FieldText> as_probabilities(const Chances& chances, const BayesProblem& problem,
                                        Posing posing) {
  const std::size_t last = chances.priors.size() - 1;
  std::vector<FieldText> texts;
  Number evidence;
  for (std::size_t i = 0; i <= last; ++i) {
    const Number& likelihood = chances.likelihoods[0][i];
    evidence += chances.priors[i] * likelihood;
    if (i < last || !is_blank(problem.hypotheses[i].prior)) {
      texts.push_back({hypothesis_field(i, "prior"), as_typed_text(chances.priors[i])});
    }
    if (i < last || posing == Posing::likelihoods) {
      texts.push_back({likelihood_field(0, i), as_typed_text(likelihood)});
    } else if (posing == Posing::test) {
      texts.push_back({"specificity", as_typed_text(1 - likelihood)});
    } else {
      texts.push_back({"evidence", as_typed_text(evidence)});
    }
  }
  return texts;
}

std::vector<FieldText> as_posed(const Chances& chances, const BayesProblem& problem,
                                Posing posing) {
  std::vector<FieldText> texts = posing == Posing::counts
                                     ? as_counts(chances, read_population(problem))
                                     : as_probabilities(chances, problem, posing);
  for (std::size_t sign = 1; sign < chances.likelihoods.size(); ++sign) {
    for (std::size_t i = 0; i < chances.priors.size(); ++i) {
      texts.push_back({likelihood_field(sign, i), as_typed_text(chances.likelihoods[sign][i])});
    }
  }
  return texts;
}

void move_boundary(std::vector<Number>& priors, std::size_t left, const Number& to,
                   const Number& margin) {
  Number start;
  for (std::size_t i = 0; i < left; ++i) start += priors[i];
  const Number both = priors[left] + priors[left + 1];
  if (both < margin * 2) return;
  priors[left] = std::clamp(to - start, margin, both - margin);
  priors[left + 1] = both - priors[left];
}

}  // namespace

std::vector<FieldText> restate(const BayesProblem& problem, Posing posing) {
  return as_posed(read_chances(problem), problem, posing);
}

std::vector<FieldText> move_edge(const BayesProblem& problem, const EdgeMove& move) {
  Chances chances = read_chances(problem);
  const bool is_prior = move.edge == EdgeMove::Edge::prior;
  if (move.hypothesis >= chances.priors.size() - (is_prior ? 1 : 0) ||
      move.sighting.sign >= chances.likelihoods.size() || std::isnan(move.to)) {
    throw InputError{.message = "The square has no such edge."};
  }
  const std::vector<FieldText> before = as_posed(chances, problem, problem.posing);
  const Number to = Number::as_typed(std::clamp(move.to, 0.0, 1.0));
  if (is_prior) {
    // Counts and the evidence would forget the likelihood of a hypothesis with a prior of 0.
    const bool needs_cases = problem.posing == Posing::counts || problem.posing == Posing::evidence;
    move_boundary(chances.priors, move.hypothesis, to, Number::fraction(needs_cases ? 1 : 0, 100));
  } else {
    chances.likelihoods[move.sighting.sign][move.hypothesis] =
        move.sighting.is_present ? to : 1 - to;
  }
  std::vector<FieldText> after = as_posed(chances, problem, problem.posing);
  // Counts are rescaled together. Any other field that keeps its value keeps its spelling.
  if (problem.posing == Posing::counts) return after;
  std::vector<FieldText> changed;
  for (std::size_t i = 0; i < after.size(); ++i) {
    if (after[i].text != before[i].text) changed.push_back(after[i]);
  }
  return changed;
}

}  // namespace bayes
