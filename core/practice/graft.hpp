#pragma once

#include "core/practice/problem.hpp"
#include "core/practice/slip.hpp"

namespace bayes {

// How the steps of one Working join another.
struct Graft {
  std::string id_prefix;
  std::string label_prefix;
  // Steps that are there already: each one's id in the branch, and then in the trunk.
  std::vector<NamedText> shared;
};

// Appends the branch's step `last`, and those that it is worked out from.
void graft(Working& trunk, const Working& branch, std::string_view last, const Graft& how = {});

}  // namespace bayes
