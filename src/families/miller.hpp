// Miller's functions f_{n,A}, whose divisor is n(A) - ([n]A) - (n - 1)(O), at a point S outside the group of
// A. Enge and Milan, section 3. Lines and verticals are monic.
#pragma once

#include "families/points.hpp"

namespace char3::families::internal {

/// A variant, with nothing left automatic.
struct LoopPlan {
  bool is_signed;  // the non-adjacent form
  bool is_boxall;  // Algorithm 2, not Algorithm 1
  Coordinates coordinates;
  bool keeps_verticals;  // else they are eliminated
  bool keeps_scales;     // the factors that clear a line's denominators
};

/// A and S, normalised and finite.
struct Arguments {
  CurvePoint a;
  CurvePoint s;
};

/// A product of function values in progress, and the points that its factors have reached.
struct MillerProduct {
  Fraction value;
  std::vector<CurvePoint> ends;
};

/// The product of all f_{n,A}(S), for any integer n, and each [n]A.
MillerProduct miller(const ZZ& n, std::span<const Arguments> pairs, const LoopPlan& plan);

/// Adds each end of `term` to that of `sum`, and multiplies in its value and each chord over its vertical.
void join(MillerProduct& sum, const MillerProduct& term, std::span<const Arguments> pairs,
          const LoopPlan& plan);

/// The product of the verticals through the ends.
Fpk verticals(const MillerProduct& product, std::span<const Arguments> pairs, const LoopPlan& plan);

}  // namespace char3::families::internal
