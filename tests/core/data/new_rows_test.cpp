#include "tests/core/data/reading.hpp"

using namespace bayes;
using namespace bayes::testing;

namespace {

using Codes = std::vector<Code>;

Dataset fruit() {
  return Dataset("colour;mass;note;class\nred;1,5;sweet and soft;a\nblue;2,5;tart and hard;b\n");
}

}  // namespace

TEST_CASE("a query is read like the column's cells") {
  const Table query = fruit().query({{{0, " BLUE"}, {1, "1,250"}, {2, "Hard, green and sweet"}}});
  CHECK(categories_of(query).codes == Codes{1});
  CHECK(numbers_of(query, 1)[0] == 1.25);
  CHECK(std::get<Documents>(query.columns[2].cells).words == Codes{4, 1, 0});
  CHECK(mentions(query.notes, "“green”"));
}

TEST_CASE("what a query leaves unknown is missing, without a note") {
  const Table query = fruit().query({{{0, "?"}}});
  CHECK(categories_of(query).codes == Codes{missing_code});
  CHECK(std::isnan(numbers_of(query, 1)[0]));
  CHECK(query.notes.empty());
}

TEST_CASE("a query's number has to be one") {
  CHECK(refusal([] { fruit().query({{{1, "heavy"}}}); }).field == "givens.1");
}

TEST_CASE("a test file is matched by name") {
  const Table test = fruit().read_test("Class,extra,COLOUR\nb.,1,Red\na.,2,green\n");
  CHECK(test.classes().codes == Codes{1, 0});
  CHECK(categories_of(test).codes == Codes{0, missing_code});
  CHECK(mentions(test.notes, "no column “mass”"));
}

TEST_CASE("a test file without a header is matched by place, and has the training kinds") {
  const Table test = fruit().read_test("blue;2;soft;a\n");
  CHECK(numbers_of(test, 1) == std::vector{2.0});
  CHECK(std::get<Documents>(test.columns[2].cells).words == Codes{2});
}

TEST_CASE("a test file that does not fit says why") {
  const auto why = [](const char* text) {
    return refusal([&] { fruit().read_test(text); }).message;
  };
  CHECK(why("colour,class\nred,yes\n").contains("No class"));
  CHECK(why("colour,mass\nred,1\n").contains("no column “class”"));
  CHECK(why("red,a\nred,b\n").contains("2 columns"));
  CHECK(why("colour,class\n").contains("no rows"));
}

TEST_CASE("a class that only the test file has keeps its rows") {
  const Table test = fruit().read_test("colour,class\nred,c\nred,a\nred,\n");
  CHECK(test.classes().codes == Codes{2, 0, missing_code});
  CHECK(mentions(test.notes, "“c”"));
}
