#include "core/data/text.hpp"
#include "core/insight/bell_fit.hpp"
#include "core/insight/correlations.hpp"
#include "core/insight/thresholds.hpp"
#include "core/number/read.hpp"
#include "wasm/bind.hpp"

namespace bayes::wasm {
namespace {

struct TypedSample {
  std::string values;
  Variance divisor = Variance::sample;
  std::string at;
  bool takes_logs = false;
  bool checks_skew = false;
};

BellFit fit_typed(const TypedSample& typed) {
  BellSample sample{.values = read_number_list(typed.values, "values"),
                    .divisor = typed.divisor,
                    .checks_skew = typed.checks_skew};
  if (typed.takes_logs) sample.values = doublings(sample.values);
  if (!trimmed(typed.at).empty()) sample.at = read_number(typed.at, "at");
  return fit_bell(sample);
}

}  // namespace

EMSCRIPTEN_BINDINGS(bells) {
  record<TypedSample>("TypedSample")
      .field("values", &TypedSample::values)
      .field("divisor", &TypedSample::divisor)
      .field("at", &TypedSample::at)
      .field("takesLogs", &TypedSample::takes_logs)
      .field("checksSkew", &TypedSample::checks_skew);
  result<BellFit>("BellFit")
      .field("working", &BellFit::working)
      .field("values", &BellFit::values)
      .field("curve", &BellFit::curve);
  record<WeightedBell>("WeightedBell")
      .field("name", &WeightedBell::name)
      .field("prior", &WeightedBell::prior)
      .field("mean", &WeightedBell::mean)
      .field("variance", &WeightedBell::variance);
  result<Thresholds>("Thresholds")
      .field("working", &Thresholds::working)
      .field("cuts", &Thresholds::cuts)
      .field("winners", &Thresholds::winners)
      .field("sentence", &Thresholds::sentence);
  result<BellContest>("BellContest")
      .field("thresholds", &BellContest::thresholds)
      .field("scores", &BellContest::scores)
      .field("firstPosteriors", &BellContest::first_posteriors);

  expose<&fit_typed>("fitBell(sample)");
  expose<&contest_of>("bellContest(first, second)");
  expose<&correlations>("correlations(plane, classNames)");
}

}  // namespace bayes::wasm
