#include "core/classifier/wording.hpp"

#include "core/number/print.hpp"

namespace bayes {

std::string fill(std::string_view pattern, std::initializer_list<std::string_view> parts) {
  std::string text;
  for (const std::string_view part : parts) {
    const std::size_t gap = pattern.find("{}");
    text.append(pattern.substr(0, gap)).append(part);
    pattern.remove_prefix(gap + 2);
  }
  return text.append(pattern);
}

std::string shortened(std::string_view name) {
  constexpr std::size_t mark = std::string_view("“").size();
  const std::string quoted = in_quotes(name);
  return quoted.substr(mark, quoted.size() - 2 * mark);
}

std::string step_id(std::string_view stem, std::initializer_list<std::uint32_t> numbers) {
  std::string id(stem);
  for (const std::uint32_t number : numbers) id += "." + std::to_string(number);
  return id;
}

std::string ShortList::text() const {
  std::string list;
  for (std::size_t i = 0; i < named_.size(); ++i) {
    if (i > 0) list += i + 1 == size_ ? " and " : ", ";
    list += named_[i];
  }
  if (size_ > named_.size()) list += fill(" and {} more", {print_count(size_ - named_.size())});
  return list;
}

}  // namespace bayes
