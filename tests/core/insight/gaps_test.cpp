#include "core/insight/missing_tosses.hpp"
#include "core/insight/sum_out.hpp"
#include "tests/core/insight/studied.hpp"

namespace bayes::testing {

TEST_CASE("missing.coin") {
  const Working fair = missing_tosses("H ? T", Number::fraction(1, 2));
  CHECK(fair.at("sum").value == Number::fraction(1, 4));
  const Working bent = missing_tosses("h,?,t", Number::fraction(7, 10));
  CHECK(bent.at("way.0").label == "P(HHT)");
  CHECK(bent.at("way.0").value == Number::fraction(147, 1000));
  CHECK(bent.at("sum").value == Number::fraction(21, 100));
  CHECK(bent.at("shortcut").value == Number::fraction(21, 100));
}

TEST_CASE("tosses that are all missing are certain") {
  const Working working = missing_tosses("???", Number::fraction(1, 3));
  CHECK(working.at("sum").uses.size() == 8);
  CHECK(working.at("sum").value == 1);
  CHECK(working.at("shortcut").value == 1);
}

TEST_CASE("tosses that cannot be listed are refused") {
  for (const char* tosses : {"", "HT", "H?X", "????", "HHHHHHHH?"}) {
    CHECK(refusal([&] { missing_tosses(tosses, 1); }).field == "tosses");
  }
}

TEST_CASE("summing over Temp gives missing.tennis.yes, missing.tennis.no and missing.tennis.p") {
  const Studied days = weather();
  const SummedOut summed = sum_out(days.model, days.query({"Sunny", "", "High", "Strong"}));
  REQUIRE(summed.gaps.size() == 1);
  CHECK(summed.gaps[0].name == "Temp");
  CHECK(summed.working.at("sum.2.1").uses.size() == 3);
  CHECK(summed.working.at("sum.2.1").value == 1);
  CHECK(summed.working.at("score.1").value == Number::fraction(1, 63));
  CHECK(summed.working.at("score.0").value == Number::fraction(18, 175));
  CHECK(summed.working.at("posterior.1").value == Number::fraction(25, 187));
}

TEST_CASE("summing over everything leaves the prior") {
  const Studied days = weather();
  const SummedOut summed = sum_out(days.model, days.query({}));
  CHECK(summed.gaps.size() == 4);
  CHECK(summed.working.at("posterior.1").value == Number::fraction(9, 14));
}

}  // namespace bayes::testing
