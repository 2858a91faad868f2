#include "tests/fuzz/fuzz.hpp"
#include "tests/fuzz/table.hpp"

using namespace bayes;
using namespace bayes::fuzzing;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return accepted_or_refused([&] { open_and_classify(text_from(data, size)); });
}
