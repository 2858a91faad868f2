#include "core/number/arithmetic.hpp"

#include "wasm/bind.hpp"

namespace bayes::wasm {
namespace {

Arithmetic calculate(const std::string& text, const std::string& field) {
  return read_arithmetic(text, field);
}

}  // namespace

EMSCRIPTEN_BINDINGS(arithmetic) {
  result<Arithmetic>("Arithmetic")
      .field("value", &Arithmetic::value)
      .field("reading", &Arithmetic::reading);
  expose<&calculate>("readArithmetic(text, field)");
}

}  // namespace bayes::wasm
