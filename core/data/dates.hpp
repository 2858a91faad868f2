#pragma once

#include <string_view>

namespace bayes {

// 2024-01-31, 31/1/24, 31 Jan 2024, January 31st, 2024 and the like, with or without a time.
bool is_date(std::string_view cell);

}  // namespace bayes
