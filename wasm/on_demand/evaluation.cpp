#include <algorithm>

#include "core/classifier/classify.hpp"
#include "core/evaluation/curves.hpp"
#include "core/evaluation/metrics.hpp"
#include "core/number/read.hpp"
#include "wasm/tables.hpp"

namespace bayes::wasm {
namespace {

// Names a trial. `test` is the number that its test file was opened under.
struct TrialRequest {
  int id = 0;
  TypedSettings settings;
  Plan plan;
  Code positive = 0;
  int test = 0;

  bool operator==(const TrialRequest&) const = default;
};

// The latest test file, as one revision of a table read it.
struct TestFile {
  int number = 0;
  std::uint64_t revision = 0;
  Table table;
};

// The latest trial, which every figure is drawn from.
struct KeptTrial {
  TrialRequest request;
  std::uint64_t revision = 0;
  Trial trial;
};

std::optional<TestFile> test_file;
std::optional<KeptTrial> kept;

void open_test(int id, int number, const BulkText& text) {
  kept.reset();
  test_file = {number, dataset(id).revision(), dataset(id).read_test(text_from(text))};
}

Setup setup_of(const TrialRequest& request) {
  const Dataset& data = dataset(request.id);
  Setup setup{&data.table(), nullptr, read_settings(request.settings), request.plan,
              request.positive};
  if (request.plan.method != Method::test_file) return setup;
  if (!test_file || test_file->number != request.test || test_file->revision != data.revision()) {
    throw InputError{"openTest", "Open a test file with the same columns as the table."};
  }
  setup.test = &test_file->table;
  return setup;
}

const Trial& trial_of(const TrialRequest& request) {
  const std::uint64_t revision = dataset(request.id).revision();
  if (!kept || kept->revision != revision || kept->request != request) {
    kept = {request, revision, run_trial(setup_of(request))};
  }
  return kept->trial;
}

Metrics metrics_of(const TrialRequest& request) { return measure(trial_of(request)); }

std::vector<JudgedRow> cell_rows(const TrialRequest& request, std::uint32_t truth,
                                 std::uint32_t predicted, std::size_t first, std::size_t count) {
  constexpr std::size_t most_rows = 100;
  return rows_in_cell(trial_of(request), truth, predicted, first, std::min(count, most_rows));
}

Classification judged_working(const TrialRequest& request, std::uint32_t row, WorkingForm form) {
  const Trial& trial = trial_of(request);
  if (!std::ranges::contains(trial.judgements, row, &Judgement::row)) {
    throw InputError{"row", "That row was not tested. Choose one from the confusion matrix."};
  }
  return classify(trial.judge_of(row), trial.setup.judged(), row, form);
}

Roc roc_of(const TrialRequest& request) { return roc_curve(trial_of(request)); }

OperatingPoint point_of(const TrialRequest& request, const std::string& threshold) {
  return operating_point(trial_of(request), read_probability(threshold, "threshold"));
}

std::vector<CalibrationBin> calibration_of(const TrialRequest& request) {
  return calibration(trial_of(request));
}

std::vector<AlphaPoint> alphas_of(const TrialRequest& request) {
  return accuracy_by_alpha(setup_of(request));
}

void bind_request() {
  choice<Method>({
      {"trainingRows", Method::training_rows},
      {"split", Method::split},
      {"kFold", Method::k_fold},
      {"leaveOneOut", Method::leave_one_out},
      {"testFile", Method::test_file},
  });
  record<Plan>("TrialPlan")
      .field("method", &Plan::method)
      .field("folds", &Plan::folds)
      .field("heldOut", &Plan::held_out)
      .field("seed", &Plan::seed);
  record<TrialRequest>("TrialRequest")
      .field("id", &TrialRequest::id)
      .field("settings", &TrialRequest::settings)
      .field("plan", &TrialRequest::plan)
      .field("positive", &TrialRequest::positive)
      .field("test", &TrialRequest::test);
}

void bind_metrics() {
  result<ClassScores>("ClassScores")
      .field("code", &ClassScores::code)
      .field("name", &ClassScores::name)
      .field("rows", &ClassScores::rows)
      .field("precision", &ClassScores::precision)
      .field("recall", &ClassScores::recall)
      .field("f1", &ClassScores::f1);
  result<MacroScores>("MacroScores")
      .field("precision", &MacroScores::precision)
      .field("recall", &MacroScores::recall)
      .field("f1", &MacroScores::f1);
  result<Metrics>("Metrics")
      .field("total", &Metrics::total)
      .field("correct", &Metrics::correct)
      .field("baselineCorrect", &Metrics::baseline_correct)
      .field("folds", &Metrics::folds)
      .field("accuracy", &Metrics::accuracy)
      .field("baseline", &Metrics::baseline)
      .field("classes", &Metrics::classes)
      .field("otherClasses", &Metrics::other_classes)
      .field("confusion", &Metrics::confusion)
      .field("macro", &Metrics::macro)
      .field("logLoss", &Metrics::log_loss)
      .field("ruledOut", &Metrics::ruled_out)
      .field("notes", &Metrics::notes);
  result<JudgedRow>("JudgedRow")
      .field("row", &JudgedRow::row)
      .field("cells", &JudgedRow::cells)
      .field("posterior", &JudgedRow::posterior);
}

void bind_curves() {
  result<Roc>("Roc")
      .field("falsePositiveRates", &Roc::false_positive_rates)
      .field("truePositiveRates", &Roc::true_positive_rates)
      .field("area", &Roc::area);
  result<OperatingPoint>("OperatingPoint")
      .field("threshold", &OperatingPoint::threshold)
      .field("positives", &OperatingPoint::positives)
      .field("negatives", &OperatingPoint::negatives)
      .field("truePositives", &OperatingPoint::true_positives)
      .field("falsePositives", &OperatingPoint::false_positives)
      .field("truePositiveRate", &OperatingPoint::true_positive_rate)
      .field("falsePositiveRate", &OperatingPoint::false_positive_rate);
  result<CalibrationBin>("CalibrationBin")
      .field("rows", &CalibrationBin::rows)
      .field("meanPosterior", &CalibrationBin::mean_posterior)
      .field("sharePositive", &CalibrationBin::share_positive);
  result<AlphaPoint>("AlphaPoint")
      .field("alpha", &AlphaPoint::alpha)
      .field("accuracy", &AlphaPoint::accuracy);
}

}  // namespace

EMSCRIPTEN_BINDINGS(evaluation) {
  bind_request();
  bind_metrics();
  bind_curves();
  expose<&open_test>("openTest(id, number, text)");
  expose<&metrics_of>("trialMetrics(request)");
  expose<&cell_rows>("trialRows(request, truth, predicted, first, count)");
  expose<&judged_working>("trialWorking(request, row, form)");
  expose<&roc_of>("trialRoc(request)");
  expose<&point_of>("trialThreshold(request, threshold)");
  expose<&calibration_of>("trialCalibration(request)");
  expose<&alphas_of>("trialAlphas(request)");
}

}  // namespace bayes::wasm
