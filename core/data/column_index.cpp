#include "core/data/column_index.hpp"

#include "core/data/mentions.hpp"
#include "core/data/text.hpp"
#include "core/number/input_error.hpp"
#include "core/number/print.hpp"

namespace bayes {
namespace {

constexpr std::array folds{Fold::composed, Fold::lower_case};

}  // namespace

ColumnIndex::ColumnIndex(const Sheet& sheet) : sheet_(sheet) {
  for (std::size_t fold = 0; fold < folds.size(); ++fold) {
    auto& [names, first_places] = by_fold_[fold];
    for (std::uint32_t place = 0; place < sheet.columns.size(); ++place) {
      const Code code = names.add(folded(sheet.columns[place].name, folds[fold]));
      if (code == first_places.size()) first_places.push_back(place);
    }
  }
}

std::optional<std::uint32_t> ColumnIndex::named(std::string_view name) const {
  for (std::size_t fold = 0; fold < folds.size(); ++fold) {
    const Code code = by_fold_[fold].names.find(folded(trimmed(name), folds[fold]));
    if (code != missing_code) return by_fold_[fold].first_places[code];
  }
  return {};
}

std::uint32_t ColumnIndex::find(std::string_view name_or_number) const {
  if (const auto place = named(name_or_number)) return *place;
  const std::string_view digits = trimmed(name_or_number);
  const double number = is_digits(digits) ? read_plain_numeral(digits) : 0;
  if (number >= 1 && number <= static_cast<double>(sheet_.columns.size())) {
    return static_cast<std::uint32_t>(number) - 1;
  }
  Mentions names;
  for (const SheetColumn& column : sheet_.columns) names.add(column.name);
  throw InputError{"column", "There is no column " + in_quotes(name_or_number) +
                                 ". Give a number from 1 to " + print_count(names.count()) +
                                 ", or one of the names " + names.list() + "."};
}

}  // namespace bayes
