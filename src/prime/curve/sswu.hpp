// The simplified map of Shallue, van de Woestijne and Ulas from K to an isogenous curve, and from there to
// ours, in constant time. RFC 9380, section 6.6.3.
#pragma once

#include "prime/curve/isogenies.hpp"
#include "prime/curve/weierstrass.hpp"
#include "prime/tower/declared.hpp"
#include "prime/tower/field_bytes.hpp"
#include "prime/tower/square_roots.hpp"

namespace char3::prime {

template <class K>
class SswuMap {
  using F = PrimeOf<K>;
  using Declared = Isogeny<SpecOf<K>, Weierstrass<K>::index>;

 public:
  SswuMap() {
    for (std::size_t i = 0; i < kernel_.size(); ++i) {
      const K x = declared_element<K>(Declared::kernel[i]);
      kernel_[i] = {x, times<2>(times<3>(x.square()) + a_), times<4>((x.square() + a_) * x + b_)};
    }
  }

  /// Roots is like RootsOneByOne. It allocates only for more than two inputs.
  template <class Roots>
  CHAR3_NOINLINE void each(std::span<const K> ts, std::span<ProjectivePoint<K>> out) const {
    core::Scratch<Fractions, 2> fractions(ts.size());
    core::Scratch<K, 2> radicands(ts.size());
    core::Scratch<InverseRoot<K>, 2> roots(ts.size());
    for (std::size_t i = 0; i < ts.size(); ++i) {
      fractions[i] = fractions_of(ts[i]);
      radicands[i] = fractions[i].top * fractions[i].d;
    }
    Roots::template inverse_roots<K>(radicands.span(), roots.span());
    for (std::size_t i = 0; i < ts.size(); ++i)
      out[i] = isogeny(on_isogenous_curve(ts[i], fractions[i], roots[i]));
  }

 private:
  /// x is n/d, or Zt^2 n/d if that is on no point. With g(n/d) = top/d^3, one inverse root of top d gives
  /// both y and 1/d.
  struct Fractions {
    K ztt, n, d, top;
  };

  [[nodiscard]] CHAR3_NOINLINE Fractions fractions_of(const K& t) const {
    const K ztt = z_ * t.square();
    const K sum = ztt.square() + ztt;
    const K n = b_ * (sum + K::one());
    const K d = a_ * core::select(sum.is_zero(), z_, -sum);
    const K dd = d.square();
    return {ztt, n, d, reduce(multiply_wide(n.square() + a_ * dd, n) + multiply_wide(b_ * d, dd))};
  }

  [[nodiscard]] CHAR3_NOINLINE AffinePoint<K> on_isogenous_curve(const K& t, const Fractions& fractions,
                                                                 InverseRoot<K> root) const {
    const auto& [ztt, n, d, top] = fractions;
    auto& [inverse, is_second] = root;
    core::assign_if(is_second, inverse, inverse * root_of_xi_over_z_);
    const K square_top = core::select(is_second, z_ * top, top);  // inverse^2 square_top d = 1
    const K root_over_d = inverse * square_top;
    const K one_over_d = inverse * root_over_d;
    AffinePoint<K> p{n * one_over_d, root_over_d * one_over_d};
    core::assign_if(is_second, p, {p.x * ztt, p.y * ztt * t});
    core::assign_if(sign_of<F>(p.y) != sign_of<F>(t), p.y, -p.y);
    return p;
  }

  /// Vélu, "Isogénies entre courbes elliptiques": with e = x - x_Q for each point Q of the kernel,
  /// X = x + Σ (v_Q/e + u_Q/e^2), and Y = y dX/dx. Both have the denominator Π e^3.
  [[nodiscard]] CHAR3_NOINLINE ProjectivePoint<K> isogeny(const AffinePoint<K>& p) const {
    K x = p.x;
    K slope = K::one();
    K z = K::one();
    for (const auto& [x_q, v, u] : kernel_) {
      const K e = p.x - x_q;
      const K eee = e.square() * e;
      const K term = v * e + u;
      x = reduce(multiply_wide(x, eee) + multiply_wide(term * e, z));
      slope = reduce(multiply_wide(slope, eee) - multiply_wide(term + u, z));
      z = z * eee;
    }
    return {scaled_by(x, scale_), p.y * slope, scaled_by(z, scale_cubed_)};
  }

  struct KernelPoint {
    K x, v, u;
  };

  K z_ = declared_element<K>(Declared::z);
  K a_ = declared_element<K>(Declared::a);
  K b_ = declared_element<K>(Declared::b);
  K root_of_xi_over_z_ = root_of_xi_over(z_);
  F scale_ = F::constant(Declared::scale);
  F scale_cubed_ = scale_.square() * scale_;
  std::array<KernelPoint, Declared::kernel.size()> kernel_;
};

}  // namespace char3::prime
