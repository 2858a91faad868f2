#include "core/insight/alpha_curve.hpp"
#include "core/insight/linear_form.hpp"
#include "core/insight/log_sum_exp.hpp"
#include "core/insight/long_product.hpp"
#include "core/insight/missing_tosses.hpp"
#include "core/insight/sum_out.hpp"
#include "core/number/read.hpp"
#include "wasm/classifier.hpp"
#include "wasm/tables.hpp"

namespace bayes::wasm {
namespace {

Working typed_log_sum_exp(const std::vector<std::string>& scores) { return log_sum_exp(scores); }

LongProduct typed_long_product(const std::string& factor, std::uint32_t words) {
  return long_product(read_probability(factor, "factor"), words);
}

Working typed_missing_tosses(const std::string& tosses, const std::string& theta) {
  return missing_tosses(tosses, read_probability(theta, "theta"));
}

SummedOut sum_out_query(int id, const TypedSettings& settings, const std::vector<Given>& givens) {
  return sum_out(model_of(id, settings), dataset(id).query(givens));
}

std::vector<double> alpha_curve(int id, const TypedSettings& settings,
                                const std::vector<Given>& givens, Code watched,
                                const std::vector<double>& alphas) {
  const Dataset& data = dataset(id);
  return posterior_by_alpha(data.table(), read_settings(settings), data.query(givens), watched,
                            alphas);
}

}  // namespace

EMSCRIPTEN_BINDINGS(logs_and_gaps) {
  result<LongProduct>("LongProduct")
      .field("working", &LongProduct::working)
      .field("logSums", &LongProduct::log_sums)
      .field("logsOfDoubles", &LongProduct::logs_of_doubles)
      .field("firstZero", &LongProduct::first_zero);
  record<BinaryFeature>("BinaryFeature")
      .field("name", &BinaryFeature::name)
      .field("p", &BinaryFeature::p)
      .field("q", &BinaryFeature::q)
      .field("isOn", &BinaryFeature::is_on);
  record<LinearProblem>("LinearProblem")
      .field("prior", &LinearProblem::prior)
      .field("features", &LinearProblem::features);
  result<SummedOut>("SummedOut")
      .field("gaps", &SummedOut::gaps)
      .field("working", &SummedOut::working);

  expose<&typed_log_sum_exp>("logSumExp(scores)");
  expose<&typed_long_product>("longProduct(factor, words)");
  expose<&linear_form>("linearForm(problem)");
  expose<&typed_missing_tosses>("missingTosses(tosses, theta)");
  expose<&sum_out_query>("sumOut(id, settings, givens)");
  expose<&alpha_curve>("posteriorByAlpha(id, settings, givens, watched, alphas)");
}

}  // namespace bayes::wasm
