// The map of Shallue and van de Woestijne from K to the curve, as in RFC 9380, section 6.6.1, in
// constant time.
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

  /// With one inversion. Roots is like RootsOneByOne. It allocates only for more than two inputs.
  ///
  /// A candidate x is on a point if the norm of g(x) = x^3 + b is a square in F_p.
  template <class Roots>
  CHAR3_NOINLINE void each(std::span<const K> ts, std::span<ProjectivePoint<K>> out) const {
    const std::size_t count = ts.size();
    core::Scratch<Candidates, 2> candidates(count);
    core::Scratch<K, 2> values(count);
    core::Scratch<F, 4> norms(2 * count);
    core::Scratch<F, 2> norm_roots(count);
    for (std::size_t i = 0; i < count; ++i) {
      candidates[i].ratio = ts[i].square() * g_z_;
      values[i] = K::one() - candidates[i].ratio.square();
    }
    algo::for_each_inverse<K>(
        count, [&](std::size_t i) { return values[i]; },
        [&](std::size_t i, const K& inverse) {
          find(ts[i], inverse, candidates[i]);
          for (std::size_t j = 0; j < 2; ++j)
            norms[2 * i + j] = absolute_norm(curve_polynomial(candidates[i].x[j]));
        });
    core::Scratch<InverseRoot<F>, 4> roots(Roots::has_lanes ? 2 * count : 0);
    if constexpr (Roots::has_lanes) Roots::template inverse_roots<F>(norms.span(), roots.span());
    for (std::size_t i = 0; i < count; ++i) {
      if constexpr (Roots::has_lanes) {
        norm_roots[i] = choose_by_roots(candidates[i], &norms[2 * i], &roots[2 * i], out[i].x);
      } else {
        norm_roots[i] = choose_by_symbols(candidates[i], &norms[2 * i], out[i].x);
      }
      if constexpr (PrimeLevel<K>) {
        values[i] = norm_roots[i];
      } else {
        values[i] = curve_polynomial(out[i].x);
      }
    }
    if constexpr (!PrimeLevel<K>)
      Roots::template roots_from_absolute_norms<K>(values.span(), norm_roots.span());
    for (std::size_t i = 0; i < count; ++i) {
      out[i].y = core::select(sign_of<F>(values[i]) == sign_of<F>(ts[i]), values[i], -values[i]);
      out[i].z = K::one();
    }
  }

 private:
  struct Candidates {
    K ratio;  // t^2 g(Z)
    std::array<K, 3> x;
    K s;
  };

  /// From the inverse of 1 - ratio^2. Where that is 0, so is s.
  CHAR3_NOINLINE void find(const K& t, const K& inverse, Candidates& c) const {
    const K quotient = inverse * root_;
    const K offset = t * (K::one() - c.ratio) * quotient;
    c.s = scaled_by((K::one() + c.ratio).square() * quotient, two_over_three_zz_);
    c.x = {-offset - z_.half(), offset - z_.half(), z_ + c.s.square()};
  }

  /// Sets x to the first candidate that is on a point, and returns a root of the norm of g(x). A quadratic
  /// character takes a fraction of the time of that root.
  CHAR3_NOINLINE F choose_by_symbols(const Candidates& c, const F* norms, K& x) const {
    x = c.x[2];
    for (std::size_t j = 2; j-- > 0;)
      core::assign_if(BaselineRoutines<SpecOf<K>>::is_square(norms[j].limbs), x, c.x[j]);
    return candidate_root(absolute_norm(curve_polynomial(x)));
  }

  /// The same for a kernel whose lanes take the roots of the first two in less time than their characters. If
  /// neither is a square, their roots give that of the third, since g(x3) = g(x1) g(x2) (s^3/g(Z))^2 where
  /// x3 = Z + s^2.
  CHAR3_NOINLINE F choose_by_roots(const Candidates& c, const F* norms, const InverseRoot<F>* roots,
                                   K& x) const {
    const F s_cubed = absolute_norm(c.s.square() * c.s);
    const std::array own{norms[0] * roots[0].value,
                         norms[1] * roots[1].value};  // of the norm, or of it over ξ
    F root = core::select(s_cubed.is_zero(), root_at_z_, own[0] * own[1] * s_cubed * xi_over_g_z_);
    x = c.x[2];
    for (std::size_t j = 2; j-- > 0;) {
      core::assign_if(!roots[j].is_non_square, root, own[j]);
      core::assign_if(!roots[j].is_non_square, x, c.x[j]);
    }
    return root;
  }

  bool try_z(const K& z) {
    const K three_zz = times<3>(z.square());
    z_ = z;
    g_z_ = curve_polynomial(z);
    const auto root = (-g_z_ * three_zz).sqrt();
    if (g_z_.is_zero() || !root) return false;
    root_ = sign_of<F>(*root) ? -*root : *root;
    two_over_three_zz_ = times<2>(coefficients_of<F>(three_zz)[0].inverse_or_zero());
    xi_over_g_z_ = xi_of<F>() * absolute_norm(g_z_).inverse_or_zero();
    root_at_z_ = candidate_root(absolute_norm(g_z_));
    return g_z_.sqrt() || curve_polynomial(-z.half()).sqrt();
  }

  K z_;
  K g_z_;   // Z^3 + b
  K root_;  // sqrt(-3 Z^2 g(Z)), with sign 0
  F two_over_three_zz_;
  F xi_over_g_z_;  // the non-residue of F_p, over the norm of g(Z)
  F root_at_z_;    // of that norm, if it has one
};

}  // namespace char3::prime
