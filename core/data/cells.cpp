#include "core/data/cells.hpp"

namespace bayes {

void Cells::append(const Cells& other, std::size_t first, std::size_t count) {
  for (auto cell = other.from(first); count > 0; --count) {
    push_back(*cell);
    if (cell != end()) ++cell;
  }
}

void Cells::reserve(std::size_t bytes) {
  const std::size_t size = margin + bytes;
  if (size <= buffer_.size()) return;
  std::string larger;
  larger.resize_and_overwrite(size, [&](char* data, std::size_t) {
    buffer_.copy(data, used_);
    return size;
  });
  buffer_.swap(larger);
}

bool Cells::contains(char c) const {
  const char* const last = buffer_.data() + used_;
  return simd::find(buffer_.data() + margin, last, c) != last;
}

Cells::Iterator Cells::from(std::size_t row) const {
  const char* const last = buffer_.data() + used_;
  if (row >= size_) return {last, last};
  Iterator cell(buffer_.data() + bookmarks_[row / rows_per_bookmark], last);
  for (std::size_t skip = row % rows_per_bookmark; skip > 0; --skip) ++cell;
  return cell;
}

}  // namespace bayes
