#include "core/classifier/settings.hpp"

#include "core/number/input_error.hpp"
#include "core/number/read.hpp"

namespace bayes {
namespace {

Number read_imagined_rows(const std::string& text, const std::string& field, const char* symbol) {
  const Number rows = read_number(text, field);
  if (rows.sign() < 0) {
    throw InputError{field, std::string(symbol) + " cannot be negative. Try 1, or 0 for none."};
  }
  return rows;
}

}  // namespace

Settings read_settings(const TypedSettings& typed) {
  Settings settings{.smoothing = typed.smoothing,
                    .variance = typed.variance,
                    .sharing = typed.sharing,
                    .priors = typed.priors};
  if (typed.smoothing == Smoothing::alpha) {
    settings.alpha = read_imagined_rows(typed.alpha, "alpha", "α");
  } else {
    settings.m = read_imagined_rows(typed.m, "m", "m");
    if (typed.p.find_first_not_of(' ') != std::string::npos) {
      settings.p = read_probability(typed.p, "p");
    }
  }
  if (typed.priors == Priors::given) {
    for (const std::string& prior : typed.given_priors) {
      const std::string field = "givenPriors." + std::to_string(settings.given_priors.size());
      settings.given_priors.push_back(read_probability(prior, field));
    }
  }
  return settings;
}

}  // namespace bayes
