#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "core/working/working.hpp"

namespace bayes {

// What one step comes to with these steps replaced, or nothing if it then has no value. Unlike
// reworked(), it copies and prints nothing, so a marker can afford it for every slip.
std::optional<Number> value_given(const Working& working, std::span<const Step> replacements,
                                  std::string_view id);

}  // namespace bayes
