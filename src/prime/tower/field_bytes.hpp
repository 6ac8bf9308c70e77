// Elements of the tower as their coefficients in F_p.
#pragma once

#include <char3/detail/backend.hpp>

#include "core/scratch.hpp"
#include "prime/tower/quadratic.hpp"

namespace char3::prime {

/// The elements of F in an aggregate of them, lowest first.
template <class F, class T>
CHAR3_INLINE auto coefficients_of(const T& value) {
  return std::bit_cast<CoefficientArray<F, T>>(value);
}

/// RFC 9380's sgn0: the parity of the lowest nonzero coefficient, in constant time.
template <class F, class T>
bool sign_of(const T& value) {
  bool sign = false;
  bool is_zero = true;
  for (const F& a : coefficients_of<F>(value)) {
    sign = core::any(sign, core::all(is_zero, a.encode().back() & 1));
    is_zero = core::all(is_zero, a.is_zero());
  }
  return sign;
}

}  // namespace char3::prime
