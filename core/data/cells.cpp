#include "core/data/cells.hpp"

#include <algorithm>
#include <utility>

namespace bayes {

void Cells::append(const Cells& other, std::size_t first, std::size_t count) {
  for (auto cell = other.from(first); count > 0; --count) {
    push_back(*cell);
    if (cell != end()) ++cell;
  }
}

void Cells::reserve(std::size_t bytes) {
  if (margin + bytes <= capacity_) return;
  // NOLINTNEXTLINE(modernize-avoid-c-arrays): a vector would fill it with zeros first.
  auto larger = std::make_unique_for_overwrite<char[]>(margin + bytes);
  std::fill_n(larger.get(), margin, ' ');
  if (size_ > 0) std::copy_n(buffer_.get(), used_, larger.get());
  buffer_ = std::move(larger);
  capacity_ = margin + bytes;
}

void Cells::add_bookmark() { bookmarks_.push_back(static_cast<std::uint32_t>(used_)); }

bool Cells::contains(char c) const {
  if (size_ == 0) return false;
  const char* const last = buffer_.get() + used_;
  return simd::find(buffer_.get() + margin, last, c) != last;
}

Cells::Iterator Cells::from(std::size_t row) const {
  if (row >= size_) return {nullptr, nullptr};
  Iterator cell(buffer_.get() + bookmarks_[row / rows_per_bookmark], buffer_.get() + used_);
  for (std::size_t skip = row % rows_per_bookmark; skip > 0; --skip) ++cell;
  return cell;
}

}  // namespace bayes
