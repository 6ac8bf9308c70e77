// A Walk takes a point T of the twist from Q through the Miller loop. Its tangent() doubles T and its
// chord(R) adds R to T; each returns the value of its line at P. Equation numbers are those of Aranha,
// Barreto, Longa and Ricardini, "The realm of the pairings".
#pragma once

#include "prime/curve/complete_group.hpp"
#include "prime/pairing/lines.hpp"

namespace char3::prime {

/// Homogeneous projective coordinates: equations (11) to (13).
template <class F>
struct ProjectiveWalk {
  using K = TwistField<F>;
  using Group = CompleteGroup<K>;
  AffinePoint<K> q;
  ProjectivePoint<K> t;
  F x_p, three_x_p, minus_y_p;

  static ProjectiveWalk start(const AffinePoint<F>& p, const AffinePoint<K>& q) {
    return {q, {q.x, q.y, K::one()}, p.x, times<3>(p.x), -p.y};
  }

  void negate() { t.y = -t.y; }

  CHAR3_NOINLINE Line<TwistField<F>> tangent() {
    const Doubling<K> doubling(t);
    Line<TwistField<F>> line{scaled_by(doubling.h, minus_y_p), scaled_by(t.x.square(), three_x_p),
                             doubling.e - doubling.b};
    t = doubling.point;
    return line;
  }

  CHAR3_NOINLINE Line<TwistField<F>> chord(const AffinePoint<K>& r) {
    const K theta = t.y - r.y * t.z;
    const K lambda = t.x - r.x * t.z;
    const K d = lambda.square();
    const K e = lambda * d;
    const K g = t.x * d;
    const K h = e + t.z * theta.square() - g - g;
    t = {lambda * h, reduce(multiply_wide(theta, g - h) - multiply_wide(t.y, e)), t.z * e};
    return {scaled_by(lambda, minus_y_p), scaled_by(theta, x_p),
            reduce(multiply_wide(lambda, r.y) - multiply_wide(theta, r.x))};
  }
};

/// Jacobian coordinates. Arène, Lange, Naehrig and Ritzenthaler, "Faster computation of the Tate pairing".
template <class F>
struct JacobianWalk {
  using K = TwistField<F>;
  using Group = CompleteGroup<K>;
  AffinePoint<K> q;
  K x, y, z, zz;
  F minus_x_p, y_p;

  static JacobianWalk start(const AffinePoint<F>& p, const AffinePoint<K>& q) {
    return {q, q.x, q.y, K::one(), K::one(), -p.x, p.y};
  }

  void negate() { y = -y; }

  CHAR3_NOINLINE Line<TwistField<F>> tangent() {
    const K rise = reduce(times<3>(square_wide(x)));
    const K two_yy = reduce(times<2>(square_wide(y)));
    const K s = reduce(times<2>(multiply_wide(x, two_yy)));
    z = reduce(times<2>(multiply_wide(y, z)));
    Line<TwistField<F>> line{scaled_by(z * zz, y_p), scaled_by(rise * zz, minus_x_p), rise * x - two_yy};
    x = rise.square() - s - s;
    y = reduce(multiply_wide(rise, s - x) - times<2>(square_wide(two_yy)));
    zz = z.square();
    return line;
  }

  CHAR3_NOINLINE Line<TwistField<F>> chord(const AffinePoint<K>& r) {
    const K rise = r.y * z * zz - y;
    const K run = r.x * zz - x;
    const K run_squared = run.square();
    const K run_cubed = run_squared * run;
    const K s = x * run_squared;
    x = rise.square() - run_cubed - s - s;
    y = reduce(multiply_wide(rise, s - x) - multiply_wide(y, run_cubed));
    z = z * run;
    zz = z.square();
    return {scaled_by(z, y_p), scaled_by(rise, minus_x_p),
            reduce(multiply_wide(rise, r.x) - multiply_wide(z, r.y))};
  }
};

/// (x/y, 1/y) of a point P, which is all that normalised lines need of it. Zeros make every line trivial.
template <class F>
struct LinePoint {
  F x_over_y, one_over_y;

  /// A line whose terms were taken at x = y = 1, at P.
  [[nodiscard]] NormalizedLine<TwistField<F>> evaluate(const NormalizedLine<TwistField<F>>& line) const {
    return {scaled_by(line.of_x, x_over_y), scaled_by(line.constant, one_over_y)};
  }
};

/// Affine coordinates, with an inversion at every step: equations (7) and (8).
template <class F>
struct AffineWalk {
  using K = TwistField<F>;
  using Group = CompleteGroup<K>;
  AffinePoint<K> q;
  AffinePoint<K> t;
  LinePoint<F> p;

  static AffineWalk start(const AffinePoint<F>& p, const AffinePoint<K>& q) {
    const F inverse = p.y.inverse_or_zero();
    return {q, q, {p.x * inverse, inverse}};
  }

  void negate() { t.y = -t.y; }
  NormalizedLine<TwistField<F>> tangent() {
    return step(times<3>(t.x.square()) * times<2>(t.y).inverse_or_zero(), t.x);
  }
  NormalizedLine<TwistField<F>> chord(const AffinePoint<K>& r) {
    return step((r.y - t.y) * (r.x - t.x).inverse_or_zero(), r.x);
  }

 private:
  CHAR3_NOINLINE NormalizedLine<TwistField<F>> step(const K& slope, const K& other_x) {
    const K intercept = slope * t.x - t.y;
    const K x = slope.square() - t.x - other_x;
    t = {x, intercept - slope * x};
    return p.evaluate({-slope, intercept});
  }
};

/// Reads the lines of a prepared Q.
template <class F>
struct PreparedWalk {
  const NormalizedLine<TwistField<F>>* next = nullptr;
  LinePoint<F> p;

  static PreparedWalk start(const NormalizedLine<TwistField<F>>* lines, const LinePoint<F>& p) {
    return {lines, p};
  }

  NormalizedLine<TwistField<F>> next_line() { return p.evaluate(*next++); }
};

}  // namespace char3::prime
