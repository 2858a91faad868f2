#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace bayes {

enum class DecimalMark : std::uint8_t { unknown, point, comma };

// A number as a cell holds it: 1234.5, 1.234,5, $1,234.50 or 12%. It keeps the unit that it is
// written in, so 12% is 12.
struct Numeral {
  double value = 0;                             // With a doubtful mark read as the decimal one.
  DecimalMark shows = DecimalMark::unknown;     // What it proves the decimal mark to be.
  DecimalMark doubtful = DecimalMark::unknown;  // Its mark, if that could also set thousands apart.

  // Where nothing is known, a point is a decimal point.
  double read_with(DecimalMark mark) const;
};

// Only a sign, digits, a point and an exponent. NaN otherwise.
double read_plain_numeral(std::string_view cell);

std::optional<Numeral> read_numeral(std::string_view cell);

// Works out the decimal mark from the numbers of a column or a table.
class MarkEvidence {
 public:
  void add(std::string_view cell);
  DecimalMark proven() const;
  // Also weighs how the numbers are padded, which is fair only within one column.
  DecimalMark verdict() const;
  const std::string& first_doubtful() const { return first_doubtful_; }

 private:
  std::string first_doubtful_;
  int lead_of_points_ = 0;
  double largest_bare_ = -1;                   // Among numbers with no mark.
  DecimalMark padded_ = DecimalMark::unknown;  // The mark of a number like 1,500.
};

}  // namespace bayes
