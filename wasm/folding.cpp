// JavaScript has Unicode's tables already, so it folds the text that is not ASCII for the core.

#include "core/data/text.hpp"
#include "wasm/bind.hpp"

namespace bayes::wasm {
namespace {

std::string fold_in_javascript(std::string_view text, Fold fold) {
  static const val word = val::global("RegExp").new_(
      val(R"(\p{Unified_Ideograph}|(?:(?!\p{Unified_Ideograph})[\p{L}\p{M}\p{N}])+)"), val("gu"));
  val result = val(std::string(text)).call<val>("normalize");
  if (fold != Fold::composed) result = result.call<val>("toLowerCase");
  if (fold != Fold::words) return result.as<std::string>();
  const val words = result.call<val>("match", word);
  return words.isNull() ? "" : words.call<std::string>("join", val(" "));
}

}  // namespace

EMSCRIPTEN_BINDINGS(folding) { use_folder(fold_in_javascript); }

}  // namespace bayes::wasm
