#include "core/data/folded.hpp"

#include <utility>

namespace bayes {
namespace {

using Action = Edit::Action;

void add_treatment(std::vector<Edit>& edits, std::uint32_t column, const Treatment& treatment) {
  const auto add = [&](Action action, std::optional<std::string> text = {}) {
    edits.push_back({.action = action, .column = column, .text = std::move(text)});
  };
  for (const std::string& value : treatment.declared_values) add(Action::declare_value, value);
  if (treatment.keeps_spellings) add(Action::keep_spellings);
  if (treatment.keeps_missing_marks) add(Action::keep_missing_marks);
  if (treatment.decimal_mark != DecimalMark::unknown) {
    add(Action::set_decimal_mark, treatment.decimal_mark == DecimalMark::comma ? "," : ".");
  }
  if (treatment.transform == Transform::log) add(Action::take_log);
  if (treatment.transform == Transform::bins) {
    std::string cuts;
    for (const Cut& cut : treatment.cuts) cuts += (cuts.empty() ? "" : "; ") + cut.text;
    add(Action::bin, cuts);
  }
}

}  // namespace

Folded fold(Sheet sheet, const Table& table) {
  Folded folded{.reading = {.header = true, .separator = ",", .kinds = std::vector<KindChoice>()}};
  sheet.has_header = true;
  for (std::uint32_t place = 0; place < sheet.columns.size(); ++place) {
    SheetColumn& column = sheet.columns[place];
    const Kind kind = table.columns[place].kind;
    column.is_unnamed = false;
    if (sheet.class_column == place) {
      folded.reading.class_column = column.name;
    } else {
      folded.reading.kinds->push_back({column.name, kind});
    }
    // Commas no longer show that the file was one whose numbers have decimal commas.
    const bool has_numbers =
        kind == Kind::gaussian || column.treatment.transform != Transform::none;
    if (has_numbers && sheet.decimal_mark == DecimalMark::comma &&
        column.treatment.decimal_mark == DecimalMark::unknown) {
      column.treatment.decimal_mark = DecimalMark::comma;
    }
    add_treatment(folded.edits, place, column.treatment);
  }
  folded.text = to_csv(sheet);
  return folded;
}

}  // namespace bayes
