#include "wasm/record.hpp"

namespace bayes::wasm {

void never_called() { __builtin_trap(); }

void begin_record(TYPEID record, const char* name, Callable make, Callable release) noexcept {
  emscripten::internal::_embind_register_value_object(record, name, make.signature, make.address,
                                                      release.signature, release.address);
}

void add_field(TYPEID record, const char* name, std::size_t offset, TYPEID type, Callable read,
               Callable write) noexcept {
  // Embind hands this context back to both functions, and never looks at it.
  auto* const context = std::bit_cast<void*>(offset);
  emscripten::internal::_embind_register_value_object_field(
      record, name, type, read.signature, read.address, context, type, write.signature,
      write.address, context);
}

}  // namespace bayes::wasm
