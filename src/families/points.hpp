// Points of y^2 = x^3 + ax + b over F_{p^k}, in three systems of coordinates.
#pragma once

#include <char3/families/variant.hpp>

#include "families/field.hpp"

namespace char3::families::internal {

struct Equation {
  Fpk a;
  Fpk b;

  [[nodiscard]] Fpk right_side(const Fpk& x) const { return (x.square() + a) * x + b; }
};

/// numerator / denominator.
struct Fraction {
  Fpk numerator;
  Fpk denominator;
};

/// Infinity has z = 0, and an affine point has z = 1. As a group it is written multiplicatively, for
/// powers.hpp.
class CurvePoint {
 public:
  Fpk x;
  Fpk y;
  Fpk z;

  CurvePoint(const Equation& curve, Fpk affine_x, Fpk affine_y);
  static CurvePoint infinity(const Equation& curve);

  [[nodiscard]] bool is_infinite() const { return z.is_zero(); }
  [[nodiscard]] Coordinates system() const { return system_; }
  /// The same point with z = 1, or infinity as (0, 0, 0), to be moved in this system from now on.
  [[nodiscard]] CurvePoint normalized(Coordinates system = Coordinates::jacobian) const;

  /// Doubles a finite point and returns the slope of the tangent, whose denominator is 0 if it is vertical.
  Fraction double_in_place();
  /// The same for the sum of two finite points. The other is affine, unless both are Jacobian.
  Fraction add_in_place(const CurvePoint& other);

  /// For normalised points.
  bool operator==(const CurvePoint& b) const { return x == b.x && y == b.y && z == b.z; }
  CurvePoint operator*(const CurvePoint& b) const;
  [[nodiscard]] CurvePoint square() const;
  [[nodiscard]] CurvePoint inverse() const;
  [[nodiscard]] CurvePoint frobenius(long n) const;
  [[nodiscard]] CurvePoint one() const { return infinity(*curve_); }
  [[nodiscard]] static bool has_cheap_inverse() { return true; }

 private:
  Fraction move_affine(const Fraction& slope, const Fpk& other_x);

  const Equation* curve_;
  Coordinates system_ = Coordinates::jacobian;
};

/// The first point with x = start, start + 1, ... over the field of this degree whose image under `map` is
/// not infinity, mapped and normalised; nothing after `tries`. y is the root of Fpk::sqrt().
template <class Map>
std::optional<CurvePoint> first_point(const Equation& curve, const Fpk& start, long degree, long tries,
                                      const Map& map) {
  const Field& field = start.field();
  for (long i = 0; i < tries; ++i) {
    const Fpk x = start + (degree == 1 ? field(i) : field(digits_in_base(ZZ(i), field.p)));
    const auto y = curve.right_side(x).sqrt(degree);
    if (!y) continue;
    if (const CurvePoint image = map(CurvePoint(curve, x, *y)); !image.is_infinite())
      return image.normalized();
  }
  return std::nullopt;
}

}  // namespace char3::families::internal
