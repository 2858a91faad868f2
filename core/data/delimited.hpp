#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/data/sheet.hpp"

namespace bayes {

struct DelimitedOptions {
  std::optional<bool> header;
  std::optional<std::string> separator;
  // For a test file: its first row is a header if it has these columns' names, or clearly is one.
  const Sheet* training = nullptr;
};

// Reads CSV and its relatives. Throws InputError for text that cannot be read without doubt.
Sheet read_delimited(std::string_view text, const DelimitedOptions& options = {});

}  // namespace bayes
