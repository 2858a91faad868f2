#pragma once

#include "core/insight/regions.hpp"

namespace bayes {

// Pearson's r among a plane's points: correlation.all, and correlation.C within each class. A step
// is left out where a column does not vary.
Working correlations(const Plane& plane, const std::vector<std::string>& class_names);

}  // namespace bayes
