#pragma once

#include "core/estimation/least_squares.hpp"
#include "core/practice/problem_type.hpp"

namespace bayes {

// A few homes, each with a size x in thousands of square feet and a price y.
struct Homes {
  std::string scene;
  Vector sizes;
  Vector prices;

  Design design(int size_unit = 1) const;
  ProblemTable table(int size_unit = 1) const;
  // As a figure's setting.
  std::string rows() const;
};

Homes draw_homes(Draw& draw, std::size_t count);

// Appends the steps from theta.0 and theta.1 to the line's cost: residual.I, squares and cost.
void add_cost(Working& working, const Design& design);
Slip unsquared(const Working& working);

// Mistakes in a descent_working. Each also changes the step `cost`.
Slip sequential_update(const Working& working, const Design& design);
Slip unscaled_step(const Working& working, const Design& unscaled);

}  // namespace bayes
