#pragma once

#include "core/classifier/model.hpp"
#include "core/data/dataset.hpp"
#include "tests/core/expect.hpp"

namespace bayes::testing {

// A table whose first column is the class, with its model.
struct Studied {
  Studied(const std::string& csv, const std::vector<Kind>& kinds, const Settings& settings = {})
      : data(csv, options_for(kinds)), model(train(data.table(), settings)) {}

  // One cell for each column after the class.
  Table query(const std::vector<std::string>& cells) const {
    std::vector<Given> givens;
    givens.reserve(cells.size());
    for (std::uint32_t i = 0; i < cells.size(); ++i) givens.push_back({i + 1, cells[i]});
    return data.query(givens);
  }

  static OpenOptions options_for(const std::vector<Kind>& kinds) {
    std::vector<KindChoice> choices;
    choices.reserve(kinds.size());
    for (std::size_t i = 0; i < kinds.size(); ++i)
      choices.push_back({std::to_string(i + 2), kinds[i]});
    return {.header = true, .class_column = "1", .kinds = choices};
  }

  Dataset data;
  Model model;
};

// Class 0 is No.
inline Studied weather() {
  return {
      "Play,Outlook,Temp,Humidity,Wind\n"
      "No,Sunny,Hot,High,Weak\nNo,Sunny,Hot,High,Strong\nYes,Overcast,Hot,High,Weak\n"
      "Yes,Rain,Mild,High,Weak\nYes,Rain,Cool,Normal,Weak\nNo,Rain,Cool,Normal,Strong\n"
      "Yes,Overcast,Cool,Normal,Strong\nNo,Sunny,Mild,High,Weak\nYes,Sunny,Cool,Normal,Weak\n"
      "Yes,Rain,Mild,Normal,Weak\nYes,Sunny,Mild,Normal,Strong\nYes,Overcast,Mild,High,Strong\n"
      "Yes,Overcast,Hot,Normal,Weak\nNo,Rain,Mild,High,Strong\n",
      std::vector(4, Kind::categorical),
      {.alpha = 0}};
}

inline Studied bodies() {
  return {
      "Group,Height,Weight\nadult,164,70\nadult,170,62\nadult,178,82\nadult,184,74\n"
      "child,112,24\nchild,118,21\nchild,122,30\nchild,125,24\nchild,128,33\nchild,130,26\n"
      "child,132,36\nchild,135,27\nchild,138,38\nchild,141,29\nchild,147,40\nchild,150,34\n",
      {Kind::gaussian, Kind::gaussian}};
}

inline Studied inbox(Kind kind, const Settings& settings = {}) {
  return {
      "Class,Message\nspam,send us your password\nham,send us your review\n"
      "ham,review your password\nspam,review us\nspam,send your password\n"
      "spam,send us your account\n",
      {kind},
      settings};
}

}  // namespace bayes::testing
