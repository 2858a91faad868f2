#include "core/data/limits.hpp"

#include "core/number/input_error.hpp"
#include "core/number/print.hpp"

namespace bayes {
namespace {

[[noreturn]] void refuse(const std::string& limit) {
  throw InputError{.message = "A table can have at most " + limit + ". Try a part of this one."};
}

}  // namespace

void check_bytes(std::size_t bytes) {
  if (bytes > most_bytes) refuse(print_count(most_bytes / 1'000'000) + " MB");
}

void check_shape(std::size_t rows, std::size_t columns) {
  if (rows > most_rows) refuse(print_count(most_rows, "row"));
  if (columns > most_columns) refuse(print_count(most_columns, "column"));
}

}  // namespace bayes
