// The Miller loop of the optimal ate pairing. Aranha, Barreto, Longa and Ricardini, "The realm of the
// pairings", section 4. It runs in constant time.
//
// A Walk takes a point T of the twist from Q to [|6u + 2|]Q and on. Its tangent() doubles T and its chord(R)
// adds R to T; each returns the value of its line at P.
#pragma once

#include "prime/curve/complete_group.hpp"
#include "prime/family/public_digits.hpp"
#include "prime/pairing/lines.hpp"

namespace char3::prime {

template <class Spec>
inline constexpr PublicDigits loop_digits((6 * Spec::u + 2).magnitude(), 2);

/// Lines in one loop: a tangent for each digit but the first, a chord for each nonzero one, and two more
/// chords.
template <class Spec>
inline constexpr std::size_t line_count = loop_digits<Spec>.length + loop_digits<Spec>.weight;

/// Homogeneous projective coordinates: the paper's equations (11) to (13).
template <class F>
struct ProjectiveWalk {
  using K = TwistField<F>;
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

/// (x/y, 1/y) of a point P, which is all that normalised lines need of it. Zeros make every line 1.
template <class F>
struct LinePoint {
  F x_over_y, one_over_y;

  /// The line 1 + z1 (x/y) w + z3 (1/y) w^3.
  [[nodiscard]] NormalizedLine<TwistField<F>> evaluate(const NormalizedLine<TwistField<F>>& line) const {
    return {scaled_by(line.z1, x_over_y), scaled_by(line.z3, one_over_y)};
  }
};

/// Affine coordinates, with an inversion at every step: equations (7) and (8).
template <class F>
struct AffineWalk {
  using K = TwistField<F>;
  AffinePoint<K> q;
  AffinePoint<K> t;
  LinePoint<F> p;

  static AffineWalk start(const AffinePoint<F>& p, const AffinePoint<K>& q) {
    const F inverse = p.y.inverse();
    return {q, q, {p.x * inverse, inverse}};
  }

  void negate() { t.y = -t.y; }
  NormalizedLine<TwistField<F>> tangent() {
    return step(times<3>(t.x.square()) * times<2>(t.y).inverse(), t.x);
  }
  NormalizedLine<TwistField<F>> chord(const AffinePoint<K>& r) {
    return step((r.y - t.y) * (r.x - t.x).inverse(), r.x);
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

/// A Walk that has its point T, and Q.
template <class Walk>
concept MovingWalk = requires(Walk walk) {
  { walk.chord(walk.q) } -> std::same_as<decltype(walk.tangent())>;
  walk.negate();
};

/// A Walk whose lines were recorded. next_line() gives the value of each in turn.
template <class Walk>
concept RecordedWalk = requires(Walk walk) {
  walk.next_line();
};

/// Lines that are cheaper to multiply by each other first.
template <class L>
concept PairableLine = requires(const L line) {
  line* line;
};

template <MovingWalk Walk>
auto tangent_of(Walk& walk) {
  return walk.tangent();
}

template <RecordedWalk Walk>
auto tangent_of(Walk& walk) {
  return walk.next_line();
}

/// The line through T and ψ^power(Q), or its negative.
template <MovingWalk Walk>
CHAR3_NOINLINE auto chord_to(Walk& walk, std::size_t power, bool negative) {
  using Group = CompleteGroup<typename Walk::K>;
  auto r = negative ? Group::inverse(walk.q) : walk.q;
  for (std::size_t i = 0; i < power; ++i) r = Group::frobenius(r);
  return walk.chord(r);
}

template <RecordedWalk Walk>
auto chord_to(Walk& walk, std::size_t /*power*/, bool /*negative*/) {
  return walk.next_line();
}

/// The product of the Miller values of all walks, which share the squarings. The Product takes square(),
/// conjugate(), and multiply() by one line or by two.
template <class Spec, class Walk, class Product>
CHAR3_NOINLINE void miller_loop(std::span<Walk> walks, Product& f) {
  constexpr const PublicDigits& loop = loop_digits<Spec>;
  for (std::size_t i = loop.length - 1; i-- > 0;) {
    f.square();
    for (Walk& walk : walks) {
      const auto tangent = tangent_of(walk);
      if (loop.digits[i] == 0) {
        f.multiply(tangent);
      } else {
        f.multiply(tangent, chord_to(walk, 0, loop.digits[i] < 0));
      }
    }
  }
  if constexpr (Spec::u.is_negative()) {
    f.conjugate();
    if constexpr (MovingWalk<Walk>) {
      for (Walk& walk : walks) walk.negate();
    }
  }
  for (Walk& walk : walks) {
    const auto first = chord_to(walk, 1, false);
    f.multiply(first, chord_to(walk, 2, true));
  }
}

/// The Product that is the Miller value.
template <class E>
struct LineProduct {
  E value = E::one();
  bool is_one = true;

  CHAR3_NOINLINE void square() {
    if (!is_one) value = value.square();
  }
  void conjugate() { value = value.conjugate(); }
  template <class L>
  CHAR3_NOINLINE void multiply(const L& line) {
    value = std::exchange(is_one, false) ? E(line.dense()) : value * line;
  }
  template <class L>
  CHAR3_NOINLINE void multiply(const L& first, const L& second) {
    if constexpr (PairableLine<L>) {
      value = std::exchange(is_one, false) ? E(first * second) : value * (first * second);
    } else {
      multiply(first);
      multiply(second);
    }
  }
};

/// The normalised lines of Q, for a PreparedWalk: those of a projective walk at (1, 1), divided by their z0.
template <class F>
CHAR3_NOINLINE void prepare_lines(const AffinePoint<TwistField<F>>& q,
                                  std::span<NormalizedLine<TwistField<F>>> table) {
  struct Recorder {
    std::span<Line<TwistField<F>>> rest;
    void square() {}
    void conjugate() {}
    void multiply(const Line<TwistField<F>>& line) {
      rest[0] = line;
      rest = rest.subspan(1);
    }
    void multiply(const Line<TwistField<F>>& first, const Line<TwistField<F>>& second) {
      multiply(first);
      multiply(second);
    }
  };
  core::Scratch<Line<TwistField<F>>> lines(table.size());
  Recorder recorder{lines.span()};
  auto walk = ProjectiveWalk<F>::start({F::one(), F::one()}, q);
  prime::miller_loop<typename F::Parameters>(std::span(&walk, 1), recorder);
  algo::for_each_inverse<TwistField<F>>(
      table.size(), [&](std::size_t i) -> const TwistField<F>& { return lines[i].z0; },
      [&](std::size_t i, const TwistField<F>& inverse) {
        table[i] = {lines[i].z1 * inverse, lines[i].z3 * inverse};
      });
}

}  // namespace char3::prime
