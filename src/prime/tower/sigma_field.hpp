// F_{p^4} = F_{p^2}[σ]/(σ^2 - ξ). Squarings see F_{p^12} as its cubic extension by w^3 = σ.
#pragma once

#include "prime/tower/quadratic.hpp"

namespace char3::bn {

/// low + high σ, where T is Fp2<F> or its Wide.
template <class T>
struct Quartic {
  T low;
  T high;

  CHAR3_INLINE Quartic operator+(const Quartic& b) const { return {low + b.low, high + b.high}; }
  CHAR3_INLINE Quartic operator-(const Quartic& b) const { return {low - b.low, high - b.high}; }
  [[nodiscard]] CHAR3_INLINE Quartic half() const { return {low.half(), high.half()}; }
  [[nodiscard]] CHAR3_INLINE Quartic times_sigma() const { return {times_xi(high), low}; }
};

template <class F>
CHAR3_NOINLINE Quartic<Wide<Fp2<F>>> square_wide(const Fp2<F>& low, const Fp2<F>& high) {
  const auto t0 = square_wide(low);
  const auto t1 = square_wide(high);
  return {t0 + times_xi(t1), square_wide(low + high) - t0 - t1};
}

template <class F>
CHAR3_INLINE Quartic<Wide<Fp2<F>>> square_wide(const Quartic<Fp2<F>>& a) {
  return square_wide(a.low, a.high);
}

template <class F>
CHAR3_INLINE Quartic<Wide<Fp2<F>>> multiply_wide(const Quartic<Fp2<F>>& a, const Quartic<Fp2<F>>& b) {
  const auto t0 = multiply_wide(a.low, b.low);
  const auto t1 = multiply_wide(a.high, b.high);
  return {t0 + times_xi(t1), multiply_wide(a.low + a.high, b.low + b.high) - t0 - t1};
}

template <class F>
CHAR3_INLINE Quartic<Fp2<F>> reduce(const Quartic<Wide<Fp2<F>>>& a) {
  return {reduce(a.low), reduce(a.high)};
}

}  // namespace char3::bn
