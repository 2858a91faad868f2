#pragma once

namespace bayes {

// mantissa × 2^exponent: a double whose exponent cannot underflow, so that a product of thousands
// of small factors keeps its size. The logarithm of zero, −∞, is a value too.
class Real {
 public:
  explicit Real(double value = 0, double binary_exponent = 0);
  static Real from_log(double logarithm);

  double mantissa() const { return mantissa_; }
  double exponent() const { return exponent_; }
  double to_double() const;
  double log() const;
  Real sqrt() const;
  Real next_up() const;

  Real operator-() const { return Real(-mantissa_, exponent_); }
  friend Real operator+(const Real& a, const Real& b);
  friend Real operator*(const Real& a, const Real& b);
  friend Real operator/(const Real& a, const Real& b);

 private:
  double mantissa_;      // Zero, infinite, or of a size in [0.5, 1).
  double exponent_ = 0;  // A whole number.
};

}  // namespace bayes
