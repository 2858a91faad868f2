#include "core/data/measurements.hpp"

#include <cmath>
#include <limits>

#include "core/data/text.hpp"

namespace bayes {
namespace {

void note_missing(std::string_view cell, std::size_t row, NumbersRead& read) {
  ++read.missing;
  if (!is_missing_mark(cell)) read.strays.add(cell, row + 1);
}

// Gives up at the first number that is not plain.
std::optional<NumbersRead> read_plainly(const Cells& cells, DecimalMark mark) {
  NumbersRead read{.measurements = {std::vector<double>(cells.size())}, .mark = mark};
  std::size_t row = 0;
  for (const std::string_view cell : cells) {
    const double value = read.measurements.values[row] = read_plain_numeral(cell);
    if (std::isnan(value)) {
      if (read_numeral(cell)) return {};
      note_missing(cell, row, read);
    }
    ++row;
  }
  return read;
}

NumbersRead read_carefully(const Cells& cells, DecimalMark mark) {
  NumbersRead read{.mark = mark};
  std::vector<double>& values = read.measurements.values;
  values.resize(cells.size(), std::numeric_limits<double>::quiet_NaN());
  std::size_t row = 0;
  for (const std::string_view cell : cells) {
    if (const auto numeral = read_numeral(cell)) {
      values[row] = numeral->read_with(mark);
      const bool is_ambiguous =
          numeral->doubtful == DecimalMark::comma && mark == DecimalMark::unknown;
      if (is_ambiguous) read.ambiguous.add(cell, row + 1);
    } else {
      note_missing(cell, row, read);
    }
    ++row;
  }
  return read;
}

DecimalMark mark_shown_by(const Cells& cells) {
  constexpr std::size_t rows_between_verdicts = 100;
  if (!cells.has_either('.', ',')) return DecimalMark::unknown;
  MarkEvidence evidence;
  std::size_t rows = 0;
  for (const std::string_view cell : cells) {
    evidence.add(cell);
    if (++rows % rows_between_verdicts == 0 && evidence.proven() != DecimalMark::unknown) break;
  }
  return evidence.verdict();
}

}  // namespace

NumbersRead read_measurements(const Cells& cells, DecimalMark usual_mark) {
  const DecimalMark shown = mark_shown_by(cells);
  const DecimalMark mark = shown == DecimalMark::unknown ? usual_mark : shown;
  if (mark != DecimalMark::comma) {
    if (auto read = read_plainly(cells, mark)) return std::move(*read);
  }
  return read_carefully(cells, mark);
}

}  // namespace bayes
