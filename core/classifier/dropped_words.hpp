#pragma once

#include "core/classifier/settings.hpp"
#include "core/data/table.hpp"

namespace bayes {

// The words that the settings drop, given how often the training rows hold each. Of equally common
// words the first in the alphabet goes, so that the order of the rows does not matter.
std::vector<Code> dropped_words(std::span<const std::uint32_t> counts,
                                const std::vector<std::string>& words, const Settings& settings);

}  // namespace bayes
