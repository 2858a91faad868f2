#include "core/practice/homework_classifier.hpp"
#include "wasm/classifier.hpp"
#include "wasm/tables.hpp"

namespace bayes::wasm {
namespace {

std::vector<Quantity> list_quantities(int id, const TypedSettings& settings,
                                      const std::vector<Given>& givens) {
  return homework_of(model_of(id, settings), dataset(id).query(givens)).quantities;
}

HomeworkCheck check(int id, const TypedSettings& settings, const std::vector<Given>& givens,
                    const std::string& step, const std::string& answer) {
  const Model& model = model_of(id, settings);
  const Table query = dataset(id).query(givens);
  return check_homework(homework_of(model, query), rivals_of(model, settings, query), step, answer);
}

}  // namespace

EMSCRIPTEN_BINDINGS(homework_table) {
  expose<&list_quantities>("tableHomeworkQuantities(id, settings, givens)");
  expose<&check>("checkTableHomework(id, settings, givens, step, answer)");
}

}  // namespace bayes::wasm
