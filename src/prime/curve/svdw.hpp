// The map of Shallue and van de Woestijne from K to the curve, as in RFC 9380, section 6.6.1. Not
// constant-time.
#pragma once

#include "algo/batch_inverse.hpp"
#include "prime/curve/weierstrass.hpp"
#include "prime/tower/field_bytes.hpp"
#include "prime/tower/square_roots.hpp"

namespace char3::prime {

template <class K>
class SvdwMap {
  using F = PrimeOf<K>;

 public:
  /// Finds Z as the RFC's appendix H.1 does: the first of 1, -1, 2, -2, ... that will serve.
  SvdwMap() {
    for (K magnitude = K::one(); !try_z(magnitude) && !try_z(-magnitude);) magnitude = magnitude + K::one();
  }

  CHAR3_NOINLINE ProjectivePoint<K> operator()(const K& t) const {
    const K ratio = t.square() * g_z_;
    const K inverse = denominator(ratio).inverse_or_zero();
    for (std::size_t which = 0;; ++which) {
      const K x = candidate(which, t, ratio, inverse);
      if (const auto y = curve_polynomial(x).sqrt()) return with_sign(x, *y, t);
    }
  }

  /// The same for many, with one inversion, and with the roots of each round of candidates taken together.
  void each(std::span<const K> ts, std::span<ProjectivePoint<K>> out, InverseRoots<K>* inverse_roots) const {
    struct Input {
      std::size_t index;
      K ratio, inverse;
    };
    core::Scratch<Input> inputs(ts.size());
    core::Scratch<K> radicands(ts.size());
    core::Scratch<InverseRoot<K>> roots(ts.size());
    for (std::size_t i = 0; i < ts.size(); ++i) {
      inputs[i] = {i, ts[i].square() * g_z_, {}};
      radicands[i] = denominator(inputs[i].ratio);
    }
    algo::for_each_inverse<K>(
        ts.size(), [&](std::size_t i) { return radicands[i]; },
        [&](std::size_t i, const K& inverse) { inputs[i].inverse = inverse; });

    for (std::size_t which = 0, left = ts.size(); left > 0; ++which) {
      for (std::size_t i = 0; i < left; ++i) {
        const auto& [index, ratio, inverse] = inputs[i];
        out[index].x = candidate(which, ts[index], ratio, inverse);
        radicands[i] = curve_polynomial(out[index].x);
      }
      inverse_roots(radicands.span().first(left), roots.span());
      for (std::size_t i = 0, tried = std::exchange(left, 0); i < tried; ++i) {
        const std::size_t index = inputs[i].index;
        if (roots[i].is_non_square) {
          inputs[left++] = inputs[i];
        } else {
          out[index] = with_sign(out[index].x, radicands[i] * roots[i].value, ts[index]);
        }
      }
    }
  }

 private:
  /// Of the candidates, from the ratio t^2 g(Z).
  static K denominator(const K& ratio) { return K::one() - ratio.square(); }

  /// One of the three x. The product of their g(x) is a square, so one is on a point.
  [[nodiscard]] CHAR3_NOINLINE K candidate(std::size_t which, const K& t, const K& ratio,
                                           const K& inverse) const {
    assert(which < 3);
    if (which == 2) return z_ + scale_ * ((K::one() + ratio).square() * inverse).square();
    const K offset = t * (K::one() - ratio) * inverse * root_;
    return (which == 0 ? -offset : offset) - z_.half();
  }

  static ProjectivePoint<K> with_sign(const K& x, const K& y, const K& t) {
    return {x, sign_of<F>(y) == sign_of<F>(t) ? y : -y, K::one()};
  }

  bool try_z(const K& z) {
    const K three_zz = times<3>(z.square());
    z_ = z;
    g_z_ = curve_polynomial(z);
    const auto root = (-g_z_ * three_zz).sqrt();
    if (g_z_.is_zero() || !root) return false;
    root_ = sign_of<F>(*root) ? -*root : *root;
    scale_ = -times<4>(g_z_) * three_zz.inverse_or_zero();
    return g_z_.sqrt() || curve_polynomial(-z.half()).sqrt();
  }

  K z_;
  K g_z_;    // Z^3 + b
  K root_;   // sqrt(-3 Z^2 g(Z)), with sign 0
  K scale_;  // -4 g(Z) / 3Z^2
};

}  // namespace char3::prime
