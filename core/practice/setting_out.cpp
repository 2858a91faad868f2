#include "core/practice/setting_out.hpp"

#include <algorithm>

namespace bayes {

std::string whole_percent(int hundredths) { return std::to_string(hundredths) + "%"; }

std::vector<Slip> slips_that_show(const Problem& problem, std::vector<Slip> slips) {
  std::erase_if(slips, [&](const Slip& slip) {
    return std::ranges::none_of(problem.parts, [&](const Part& part) {
      return !part.is_choice() && bears_on(problem.working, slip.steps, part.step);
    });
  });
  return slips;
}

}  // namespace bayes
