#pragma once

// For number.cpp and powers.cpp alone, as Boost is slow to compile.

#define BOOST_MP_STANDALONE
#include <boost/config.hpp>
// WebAssembly only imitates 128-bit integers, so limbs of 32 bits are both smaller and quicker.
#undef BOOST_HAS_INT128
#include <boost/multiprecision/cpp_int.hpp>

#include "core/number/number.hpp"

namespace bayes {

namespace mp = boost::multiprecision;
using Integer = mp::number<mp::cpp_int_backend<>, mp::et_off>;
using Rational = mp::number<mp::cpp_rational_backend, mp::et_off>;

struct Number::Fraction {
  Rational value;

  Integer top() const { return mp::numerator(value); }
  Integer bottom() const { return mp::denominator(value); }
};

}  // namespace bayes
