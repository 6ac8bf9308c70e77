// What moves values between the lanes, for formulas that spread the products of one operation over them.
#pragma once

#include "prime/kernels/lanes.hpp"
#include "prime/tower/quadratic.hpp"

namespace char3::prime {

/// For each lane, where it comes from: 0 to 7 in a first operand, 8 to 15 in a second.
using LaneIndices = std::array<std::int64_t, 8>;

template <class F>
CHAR3_INLINE FpLanes<F> picked(const LaneIndices& indices, const FpLanes<F>& a, const FpLanes<F>& b) {
  const auto index = std::bit_cast<Vector>(indices);
  return {ifma::limbwise<FpLanes<F>::count>(
      [&](std::size_t i) { return ifma::picked(index, a.limbs[i], b.limbs[i]); })};
}

template <class K>
CHAR3_NOINLINE Quadratic<K> picked(const LaneIndices& indices, const Quadratic<K>& a, const Quadratic<K>& b) {
  return {picked(indices, a.re, b.re), picked(indices, a.im, b.im)};
}

template <class K>
CHAR3_INLINE K picked(const LaneIndices& indices, const K& a) {
  return picked(indices, a, a);
}

/// x a + y b, with a small integer x and y for each lane.
template <class F>
CHAR3_INLINE FpLanes<F> linear(const Vector& x, const FpLanes<F>& a, const Vector& y, const FpLanes<F>& b) {
  return FpLanes<F>::linear(x, a, y, b);
}

template <class K>
CHAR3_INLINE Quadratic<K> linear(const Vector& x, const Quadratic<K>& a, const Vector& y,
                                 const Quadratic<K>& b) {
  return {linear(x, a.re, y, b.re), linear(x, a.im, y, b.im)};
}

}  // namespace char3::prime
