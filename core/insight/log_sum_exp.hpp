#pragma once

#include <span>
#include <string>

#include "core/working/working.hpp"

namespace bayes {

inline constexpr std::size_t most_log_scores = 6;

// Posteriors from the log scores of classes A, B, C and so on. The steps are log.score.C,
// shifted.C, relative.C, total, posterior.C, log.total and log-sum-exp. An InputError names
// scores.C.
Working log_sum_exp(std::span<const Number> log_scores);

// The same, as a person typed them.
Working log_sum_exp(std::span<const std::string> log_scores);

}  // namespace bayes
