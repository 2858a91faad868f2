#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace bayes {

// fill("Of the {} rows, {} match.", {"9", "2"}). What is put in is never searched for braces.
std::string fill(std::string_view pattern, std::initializer_list<std::string_view> parts);

// A name from the user's table, on one line and cut short.
std::string shortened(std::string_view name);

// step_id("likelihood", {2, 0}) is "likelihood.2.0".
std::string step_id(std::string_view stem, std::initializer_list<std::uint32_t> numbers);

// "a, b, c, d, e and 12 more": a list that stays short however much is added.
class ShortList {
 public:
  // `name` is called only if the item will be shown.
  void add(const auto& name) {
    if (++size_ <= most_named) named_.push_back(name());
  }
  bool empty() const { return size_ == 0; }
  std::string text() const;

 private:
  static constexpr std::size_t most_named = 5;
  std::vector<std::string> named_;
  std::size_t size_ = 0;
};

}  // namespace bayes
