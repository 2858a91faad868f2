#include "core/data/cells.hpp"

namespace bayes {

void Cells::append(const Cells& other, std::size_t first, std::size_t count) {
  for (auto cell = other.from(first); count > 0; --count) {
    push_back(*cell);
    if (cell != end()) ++cell;
  }
}

void Cells::reserve(std::size_t bytes) {
  if (bytes <= buffer_.size()) return;
  std::string larger;
  larger.resize_and_overwrite(bytes, [&](char* data, std::size_t) {
    buffer_.copy(data, bytes_);
    return bytes;
  });
  buffer_.swap(larger);
}

bool Cells::has_either(char a, char b) const {
  const char* const last = buffer_.data() + bytes_;
  return simd::find(buffer_.data(), last, a, b) != last;
}

Cells::Iterator Cells::from(std::size_t row) const {
  const char* const last = buffer_.data() + bytes_;
  if (row >= size_) return {last, last};
  Iterator cell(buffer_.data() + bookmarks_[row / rows_per_bookmark], last);
  for (std::size_t skip = row % rows_per_bookmark; skip > 0; --skip) ++cell;
  return cell;
}

}  // namespace bayes
