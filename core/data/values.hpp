#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/data/cells.hpp"
#include "core/data/dictionary.hpp"
#include "core/data/mentions.hpp"
#include "core/data/table.hpp"

namespace bayes {

// A column's different values, once the missing cells are set aside and spellings are merged.
class Values {
 public:
  explicit Values(const Cells& cells);

  // The commonest spelling of each value, and the number of rows that hold it.
  const std::vector<std::string>& names() const { return names_; }
  const std::vector<std::uint32_t>& counts() const { return counts_; }
  std::size_t filled() const { return filled_; }
  const Mentions& merges() const { return merges_; }

  // The column itself. Its codes are given away, so this is for use once.
  Categories take_categories();

  // Other cells, with this column's codes. Classes may also differ by a closing full stop, and a
  // new class gets a code after the known ones, so that its rows count as wrong and are not left
  // out.
  Categories read_alike(const Cells& cells, bool are_classes, Mentions& unseen) const;

 private:
  bool is_missing(std::string_view cell) const;
  std::string key_of(std::string_view cell) const;

  bool is_na_a_code_ = false;
  bool is_case_meaningful_ = false;
  Dictionary keys_;
  std::vector<std::string> names_;
  std::vector<std::uint32_t> counts_;
  std::vector<Code> codes_;
  std::size_t filled_ = 0;
  Mentions merges_;
};

}  // namespace bayes
