#pragma once

#include "core/practice/pose.hpp"

namespace bayes::wasm {

struct ProblemRequest : Request {
  std::optional<int> table;  // The open table that the problem is on, if it is an instructor's.
};

Problem pose_problem(const ProblemRequest& request);

}  // namespace bayes::wasm
