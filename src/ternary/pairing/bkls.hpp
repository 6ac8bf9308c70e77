// Miller's loop in base three, after Barreto, Kim, Lynn and Scott, "Efficient algorithms for pairing-based
// cryptosystems": the reference for the other loops.
#pragma once

#include "ternary/curve/curve_group.hpp"
#include "ternary/pairing/factor_product.hpp"

namespace char3::ternary {

/// f_{N,P}(ρ - x_Q, σ y_Q) for finite points, up to factors in F_{q^3}; it needs final_powering().
/// N = #E = (3^((m-1)/2) + ε) 3^((m+1)/2) + 1, and the line of the last sum is vertical.
template <class F>
CHAR3_NOINLINE Fq6<F> bkls(const AffinePoint<F>& p, const AffinePoint<F>& q) {
  using Spec = typename F::Parameters;
  using Group = CurveGroup<F>;
  const F b = F::constant(Spec::b);
  Fq6<F> f = Fq6<F>::one();
  AffinePoint<F> v = p;
  for (int i = 0; i < Spec::m; ++i) {
    if (i == (Spec::m - 1) / 2) {
      const AffinePoint<F> addend{p.x, with_sign<epsilon<Spec>>(p.y)};
      const F slope = (v.y - addend.y) * (v.x - addend.x).inverse_or_zero();
      f = f * Fq6<F>{{slope * (q.x + v.x) - v.y, -slope, {}}, {q.y, {}, {}}};
      v = algo::normalized<Group>(Group::multiply(Group::lift(v), addend));
    }
    // y_V^3 y - (x_V^3 - x + b)^2 has divisor 3(V) + (-3V) - 4(O).
    const auto [x3, y3] = with_cubed_coefficients<F>(v, 1);
    f = f.cube() * Factor<F>{x3 + q.x + b, y3, q.y}.value();
    v = {x3.cube() - b, -y3.cube()};
  }
  return f;
}

}  // namespace char3::ternary
