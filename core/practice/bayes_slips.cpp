#include "core/practice/bayes_slips.hpp"

#include <utility>

namespace bayes {
namespace {

std::string id_of(std::string_view stem, std::size_t hypothesis) {
  return std::string(stem) + "." + std::to_string(hypothesis);
}

const Step& factor_of(const Working& working, std::size_t hypothesis, std::size_t place) {
  return working.steps[working.at(id_of("score", hypothesis)).uses.at(place)];
}

Slip reported_as_posterior(const Working& working, std::size_t asked, const Step& reported,
                           std::vector<std::string> mistakes, const std::string& advice) {
  return {std::move(mistakes),
          "That is " + reported.label + ". " + advice,
          {taken_for(working, id_of("posterior", asked), reported.id)}};
}

}  // namespace

Slip without_priors(const Working& working, std::vector<std::string> mistakes) {
  Slip slip{std::move(mistakes),
            "You compared the likelihoods alone, as if every case were equally common. Multiply "
            "each by its prior first."};
  for (const StepIndex score : working.at("evidence").uses) {
    Step step = working.steps[score];
    if (step.operation != Operation::product) continue;
    step.uses.erase(step.uses.begin());
    slip.steps.push_back(std::move(step));
  }
  return slip;
}

Slip score_for_posterior(const Working& working, std::size_t asked,
                         std::vector<std::string> mistakes) {
  return reported_as_posterior(working, asked, working.at(id_of("score", asked)),
                               std::move(mistakes),
                               "It is one step short: divide it by the total for all the cases.");
}

Slip prior_for_posterior(const Working& working, std::size_t asked) {
  return reported_as_posterior(
      working, asked, factor_of(working, asked, 0), {"m.prior-only"},
      "It was the chance before you saw anything. What does the evidence do to it?");
}

Slip likelihood_for_posterior(const Working& working, std::size_t asked) {
  return reported_as_posterior(
      working, asked, factor_of(working, asked, 1), {"m.inverse"},
      "The question asks for the reverse. How often do the other cases give the same evidence?");
}

}  // namespace bayes
