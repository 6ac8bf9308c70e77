// The Duursma-Lee loops of Granger, Page and Stam, section 6. The class of their product in the quotient
// group is the pairing: it needs no final powering. Both points must be finite.
#pragma once

#include "ternary/conjugates.hpp"
#include "ternary/factor_product.hpp"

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

/// Algorithm 3. The roots τ^m(Q), τ^(m-1)(Q), ..., τ(Q) are cubes in reverse order. They are computed Run at
/// a time, each run from a checkpoint: Run = m stores them all, and Run near sqrt(m) is the paper's
/// low-memory schedule, with twice the cubings.
template <int Run, class F>
CHAR3_NOINLINE void refined_duursma_lee(const AffinePoint<F>& p, const AffinePoint<F>& q,
                                        FactorProduct<F>& f) {
  constexpr int m = F::Parameters::m;
  std::array<AffinePoint<F>, std::size_t{(m + Run - 1) / Run}> checkpoints;
  std::array<AffinePoint<F>, std::size_t{Run}> roots;
  fill_conjugates<F>(q, 1, Run, checkpoints);

  Conjugates<F, 1> cubes({p});
  for (std::size_t run = checkpoints.size(); run-- > 0;) {
    const std::size_t count = run + 1 == checkpoints.size() ? m - run * Run : Run;
    fill_conjugates<F>(checkpoints[run], 0, 1, std::span(roots).first(count));
    for (std::size_t i = count; i-- > 0;) {
      cubes.advance();
      f.multiply(duursma_lee_factor(cubes.current()[0], roots[i]));
    }
  }
}

/// The least Run whose square is at least m.
constexpr int pebbling_run(int m) {
  int run = 1;
  while (run * run < m) ++run;
  return run;
}

}  // namespace char3::ternary
