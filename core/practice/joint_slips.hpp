#pragma once

#include <cstddef>
#include <vector>

#include "core/practice/slip.hpp"
#include "core/probability/joint_table.hpp"

namespace bayes {

// In a query_joint whose event is this variable: only the row in which it alone holds is read.
Slip one_row_read(const Working& working, const JointTable& table, std::size_t variable);

// In the Working of count_joint_rows or count_parameters.
Slip rows_added_up(const Working& working);

// In the naive model's count, in count_parameters.
std::vector<Slip> naive_count_slips(const Working& working);

// In the Working of solve_common_cause.
Slip independent_overall(const Working& working);

}  // namespace bayes
