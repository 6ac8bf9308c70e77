// The Duursma-Lee loops of Granger, Page and Stam, section 6. The class of their product in the quotient
// group is the pairing: it needs no final powering. Both points must be finite.
#pragma once

#include "ternary/pairing/conjugates.hpp"
#include "ternary/pairing/factor_product.hpp"

namespace char3::ternary {

/// -μ^2 - y1 y2 σ - μρ - ρ^2 with μ = x1 + x2 + b.
template <class F>
Factor<F> duursma_lee_factor(const AffinePoint<F>& p, const AffinePoint<F>& q) {
  return {p.x + q.x + F::constant(F::Parameters::b), -p.y, q.y};
}

/// Algorithm 2: one sparse product and two cube roots a step.
template <class F>
CHAR3_NOINLINE Fq6<F> duursma_lee(AffinePoint<F> p, AffinePoint<F> q) {
  Fq6<F> f = Fq6<F>::one();
  for (int i = 0; i < F::Parameters::m; ++i) {
    p = with_cubed_coefficients<F>(p, 1);
    f = f * duursma_lee_factor(p, q).value();
    q = {q.x.cube_root(), q.y.cube_root()};
  }
  return f;
}

/// Algorithm 3. The roots τ^m(Q), τ^(m-1)(Q), ..., τ(Q) are cubes in reverse order, kept Run at a time.
template <int Run, class F>
CHAR3_NOINLINE void refined_duursma_lee(const AffinePoint<F>& p, const AffinePoint<F>& q,
                                        FactorProduct<F>& f) {
  Conjugates<F, 1> cubes({p});
  for_each_conjugate_reversed<F::Parameters::m, Run>(q, 1, [&](const AffinePoint<F>& root) {
    cubes.advance();
    f.multiply(duursma_lee_factor(cubes.current()[0], root));
  });
}

}  // namespace char3::ternary
