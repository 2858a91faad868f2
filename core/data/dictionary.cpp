#include "core/data/dictionary.hpp"

#include <utility>

namespace bayes {

Code Dictionary::find(std::string_view text) const {
  return slots_[slot_of(key_of(text), text)].code;
}

Code Dictionary::insert(std::size_t slot, std::uint64_t key, std::string_view text) {
  const auto code = static_cast<Code>(texts_.size());
  texts_.emplace_back(text);
  slots_[slot] = {key, code};
  if (2 * texts_.size() > slots_.size()) {
    ++slot_bits_;
    for (const Slot& held : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
      if (held.code != missing_code) slots_[slot_of(held.key, texts_[held.code])] = held;
    }
  }
  return code;
}

}  // namespace bayes
