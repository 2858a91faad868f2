#include "wasm/tables.hpp"

namespace bayes::wasm {
namespace {

Folded fold_edits(int id) { return dataset(id).folded(); }

}  // namespace

EMSCRIPTEN_BINDINGS(folded) {
  result<Folded>("Folded")
      .field("text", &Folded::text)
      .field("reading", &Folded::reading)
      .field("edits", &Folded::edits);
  expose<&fold_edits>("foldEdits(id)");
}

}  // namespace bayes::wasm
