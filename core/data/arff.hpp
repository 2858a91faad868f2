#pragma once

#include <string_view>

#include "core/data/sheet.hpp"

namespace bayes {

// Weka's format. After any comments, it opens with @relation or @attribute.
bool is_arff(std::string_view text);

// Throws InputError, naming the row.
Sheet read_arff(std::string_view text);

}  // namespace bayes
