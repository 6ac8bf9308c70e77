#include "families/points.hpp"

namespace char3::families::internal {
namespace {

Fpk twice(const Fpk& a) { return a + a; }

}  // namespace

CurvePoint::CurvePoint(const Equation& curve, Fpk affine_x, Fpk affine_y)
    : x(std::move(affine_x)), y(std::move(affine_y)), z(x.one()), curve_(&curve) {}

CurvePoint CurvePoint::infinity(const Equation& curve) {
  const Fpk zero = curve.a.field()(0);
  CurvePoint point(curve, zero, zero);
  point.z = zero;
  return point;
}

CurvePoint CurvePoint::normalized(Coordinates system) const {
  const Fpk scale = z.inverse();
  const Fpk x_scale = system_ == Coordinates::jacobian ? scale.square() : scale;
  const Fpk y_scale = system_ == Coordinates::jacobian ? x_scale * scale : scale;
  CurvePoint point = is_infinite() ? one() : CurvePoint(*curve_, x * x_scale, y * y_scale);
  point.system_ = system;
  return point;
}

Fraction CurvePoint::move_affine(const Fraction& slope, const Fpk& other_x) {
  if (slope.denominator.is_zero()) {
    z = slope.denominator;
    return slope;
  }
  Fpk lambda = slope.numerator * slope.denominator.inverse();
  Fpk new_x = lambda.square() - x - other_x;
  y = lambda * (x - new_x) - y;
  x = std::move(new_x);
  return {std::move(lambda), z};
}

Fraction CurvePoint::double_in_place() {
  Fpk rise = x.square() * 3;
  if (!curve_->a.is_zero()) rise += curve_->a * (system_ == Coordinates::jacobian ? z.square() : z).square();
  Fpk run = twice(y * z);
  if (system_ == Coordinates::affine) return move_affine({rise, run}, x);
  if (system_ == Coordinates::projective) {
    const Fpk y_run = y * run;
    const Fpk b = twice(x * y_run);
    const Fpk h = rise.square() - b - b;
    x = h * run;
    y = rise * (b - h) - twice(y_run.square());
    z = run.square() * run;
  } else {
    const Fpk yy = twice(y.square());
    const Fpk s = twice(x * yy);
    x = rise.square() - s - s;
    y = rise * (s - x) - twice(yy.square());
    z = run;
  }
  return {std::move(rise), std::move(run)};
}

Fraction CurvePoint::add_in_place(const CurvePoint& other) {
  const bool is_jacobian = system_ == Coordinates::jacobian;
  const Fpk own_scale = is_jacobian ? z.square() : z;
  const Fpk other_scale = other.z.square();
  const Fpk u = x * other_scale;
  const Fpk s = y * (other_scale * other.z);
  Fpk rise = other.y * (is_jacobian ? own_scale * z : z) - s;
  Fpk run = other.x * own_scale - u;
  if (run.is_zero() && rise.is_zero()) return double_in_place();
  if (system_ == Coordinates::affine) return move_affine({rise, run}, other.x);

  const Fpk run_squared = run.square();
  const Fpk run_cubed = run_squared * run;
  const Fpk v = u * run_squared;
  const Fpk h = (is_jacobian ? rise.square() : rise.square() * z) - run_cubed - v - v;
  x = is_jacobian ? h : h * run;
  y = rise * (v - h) - s * run_cubed;
  z *= is_jacobian ? other.z * run : run_cubed;
  return {std::move(rise), is_jacobian ? z : run};
}

CurvePoint CurvePoint::operator*(const CurvePoint& b) const {
  if (is_infinite()) return b;
  CurvePoint sum = *this;
  if (!b.is_infinite()) sum.add_in_place(b);
  return sum;
}

CurvePoint CurvePoint::square() const {
  CurvePoint doubled = *this;
  if (!is_infinite()) doubled.double_in_place();
  return doubled;
}

CurvePoint CurvePoint::inverse() const {
  CurvePoint negative = *this;
  negative.y = -y;
  return negative;
}

CurvePoint CurvePoint::frobenius(long n) const {
  CurvePoint image(*curve_, x.frobenius(n), y.frobenius(n));
  image.z = z.frobenius(n);
  image.system_ = system_;
  return image;
}

}  // namespace char3::families::internal
