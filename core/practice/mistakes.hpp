#pragma once

#include <span>
#include <string_view>

namespace bayes {

struct Mistake {
  std::string_view id;  // Also its anchor in the lesson.
  std::string_view name;
  std::string_view lesson;
};

std::span<const Mistake> known_mistakes();

// Throws std::logic_error for an id that is not in the list.
const Mistake& mistake_called(std::string_view id);

}  // namespace bayes
