#pragma once

#include "core/practice/slip.hpp"

namespace bayes {

// Mistakes in the Working of estimate_coin.
Slip mle_for_map(const Working& working);
Slip mean_for_map(const Working& working);
Slip map_for_mean(const Working& working);
// One imagined head and one imagined tail, where none belong: in the MLE, or in the MAP under a
// flat prior.
Slip smoothed_mle(const Working& working);
Slip smoothed_flat_map(const Working& working);

// In a sigmoid_working.
Slip sigmoid_sign_kept(const Working& working);

}  // namespace bayes
