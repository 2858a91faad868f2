#include "core/insight/alpha_curve.hpp"

#include "core/data/dataset.hpp"
#include "tests/core/expect.hpp"

namespace bayes::testing {
namespace {

TEST_CASE("a posterior rises from zero towards its prior as α grows") {
  const Dataset data("Sky,Class\nsun,dry\nsun,dry\ncloud,wet\n");
  const std::vector<Given> sun{{.column = 0, .text = "sun"}};
  const std::vector<double> alphas{0, 1, 1e9};
  const std::vector<double> wet = posterior_by_alpha(data.table(), {}, data.query(sun), 1, alphas);
  CHECK(wet[0] == 0);
  // 1/3 × 1/3, against 2/3 × 3/4.
  CHECK(wet[1] == doctest::Approx(2.0 / 11));
  CHECK(wet[2] == doctest::Approx(1.0 / 3));
}

}  // namespace
}  // namespace bayes::testing
