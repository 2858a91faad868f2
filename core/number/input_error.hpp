#pragma once

#include <string>

namespace bayes {

// Thrown for input that the user can mend. The bindings return it as a value.
struct InputError {
  std::string field;  // The input's path, such as "hypotheses.0.prior"; empty for the whole input.
  std::string message;  // One line that names the cause.
};

}  // namespace bayes
