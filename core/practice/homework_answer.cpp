#include "core/practice/homework_answer.hpp"

#include <algorithm>

#include "core/number/print.hpp"
#include "core/practice/marking.hpp"

namespace bayes {
namespace {

constexpr int fewest_right_figures = 2;
constexpr int telling_figures = 3;
constexpr int most_figures = 12;
// Of the 900 answers from 0.100 to 0.999, so that under 5% are explained by chance.
constexpr std::size_t most_tried = 44;

int figures_in(std::string_view decimal) {
  int figures = 0;
  for (const char letter : decimal) {
    const bool is_digit = letter >= '0' && letter <= '9';
    if (is_digit && (figures > 0 || letter != '0')) ++figures;
    if (!is_digit && figures > 0 && letter != '.' && letter != ',') break;
  }
  return std::min(figures, most_figures);
}

}  // namespace

HomeworkAnswer::HomeworkAnswer(std::string_view text)
    : typed_(read_answer(text)), figures_(typed_.is_decimal ? figures_in(text) : 0) {}

std::string HomeworkAnswer::reading() const {
  const std::string value = print_decimal(typed_.value);
  if (typed_.is_decimal || value == typed_.reading) return typed_.reading;
  return typed_.reading + (print_short_decimal(typed_.value) == value ? " = " : " ≈ ") + value;
}

bool HomeworkAnswer::agrees_with(const Number& value) const {
  return figures_ == 0 ||
         round_to_figures(typed_.value, figures_) == round_to_figures(value, figures_);
}

Precision HomeworkAnswer::own_precision(const Number& value) const {
  Precision precision = precision_for(value);
  if (!typed_.is_decimal || precision.is_exact) return precision;
  // The last place that was typed is the first at which rounding changes no figure.
  const Number rounded = round_to_figures(value, figures_);
  while (precision.places > 0 && round_to_places(value, precision.places) != rounded &&
         round_to_places(rounded, precision.places - 1) == rounded) {
    --precision.places;
  }
  return precision;
}

bool HomeworkAnswer::is_right_for(const Number& value) const {
  if (typed_.value == value) return true;
  if (typed_.is_decimal && figures_ < fewest_right_figures) return false;
  return agrees_with(value) && is_rounding_of(typed_, value, own_precision(value));
}

bool HomeworkAnswer::is_rounded_on_the_way_to(const Working& working, std::string_view step) const {
  return !is_short() &&
         is_rounded_on_the_way(working, step, typed_, precision_for(working.at(step).value));
}

bool HomeworkAnswer::is_too_coarse_for(const Number& value) const {
  return figures_ > 0 && agrees_with(value);
}

bool HomeworkAnswer::is_short() const { return figures_ > 0 && figures_ < telling_figures; }

Precision HomeworkAnswer::precision_of_explanations() const {
  // Three places of a small value say too little, so it is held to three figures.
  constexpr int every_place = 400;
  const Number size = typed_.value.abs();
  if (!typed_.is_decimal || size * 100 < 1) return to_places(every_place);
  int places = telling_figures;
  for (int whole = 1; places > 0 && size > whole; whole *= 10) --places;
  return to_places(places);
}

bool HomeworkAnswer::is_explained_by(const Number& value) {
  if (value.is_infinite()) return false;
  if (value.abs() <= 1) {
    const Number rounded = value.abs() * 1000 < 1 ? 0 : round_to_places(value, telling_figures);
    if (!std::ranges::contains(tried_, rounded)) tried_.push_back(rounded);
  }
  const bool is_telling = typed_.is_decimal ? figures_ > telling_figures : typed_.value == value;
  return (is_telling || tried_.size() <= most_tried) && (typed_.value == 1 || agrees_with(value)) &&
         is_report_of(typed_, value, precision_of_explanations());
}

}  // namespace bayes
