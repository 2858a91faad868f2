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
  std::string label_suffix;
};

// Appends the branch's step `last`, and those that it is worked out from.
void graft(Working& trunk, const Working& branch, std::string_view last, const Graft& how = {});

// Appends the whole branch to the problem's Working, and the slips that can be made in it.
void graft(Problem& problem, const Working& branch, std::vector<Slip> slips, const Graft& how);

}  // namespace bayes
