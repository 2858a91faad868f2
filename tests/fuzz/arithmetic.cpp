#include "core/number/arithmetic.hpp"

#include "core/number/print.hpp"
#include "tests/fuzz/fuzz.hpp"

using namespace bayes;
using namespace bayes::fuzzing;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return accepted_or_refused([&] { print(read_arithmetic(text_from(data, size), "").value); });
}
