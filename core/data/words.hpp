#pragma once

#include <string_view>

#include "core/data/cells.hpp"
#include "core/data/dictionary.hpp"
#include "core/data/mentions.hpp"
#include "core/data/table.hpp"

namespace bayes {

// A word is a lower-cased run of letters, marks and digits, after NFC, or one CJK ideograph.

// Adds the cells' words to `vocabulary`.
Documents read_documents(const Cells& cells, Dictionary& vocabulary);

// Leaves out the words that `vocabulary` lacks.
Documents read_documents_alike(const Cells& cells, const Dictionary& vocabulary, Mentions& unseen);

// The number of words near the start of a text: enough to tell a sentence from a name.
std::size_t count_opening_words(std::string_view text);

}  // namespace bayes
