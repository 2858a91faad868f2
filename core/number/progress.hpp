#pragma once

#include <string_view>

namespace bayes {

using ProgressListener = void (*)(std::string_view doing, double share_done);

inline ProgressListener progress_listener = nullptr;

// Long work says how far it has got, as in ("Reading rows", 0.4). Call it by the block, not the
// row.
inline void report_progress(std::string_view doing, double share_done) {
  if (progress_listener != nullptr) progress_listener(doing, share_done);
}

}  // namespace bayes
