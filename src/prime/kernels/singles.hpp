// What the avx512 kernel does with one value at a time. It holds it in residues.
#pragma once

#include "prime/kernels/residue_groups.hpp"
#include "prime/lazy/final_exponentiation.hpp"
#include "prime/lazy/walks.hpp"
#include "prime/pairing/pair_loops.hpp"

namespace char3::prime {

template <class F>
struct ResiduePairing : PlainPairing<F> {
  using Walk = lazy::Walk<F>;
  using Prepared = lazy::PreparedWalk<F>;
  using Field = lazy::Sextic<TwistField<F>>;
};

template <class F>
struct SingleLoops : PairLoops<F, ResiduePairing<F>> {
  using C = CurveOf<SpecOf<F>>;
  using E = Sextic<TwistField<F>>;

  static E product(std::span<const typename C::G1> ps, std::span<const typename C::G2> qs,
                   Algorithm algorithm) {
    if (algorithm == Algorithm::affine)
      return algo::same_bits<E>(scalar_engine<F>().pairing.miller_loop(ps, qs, algorithm));
    return SingleLoops::template product_by<lazy::Walk<F>, lazy::Sextic<TwistField<F>>>(ps, qs);
  }
};

/// The routines of the group T for what does not fill lanes.
template <class T, class F = Fp<typename T::Curve::Parameters, Avx512>>
const detail::GroupEngine<T>& single_routines() {
  if constexpr (InResidues<T>) {
    return detail::computed_once([] { return ResidueRoutines<T, F>::routines(); });
  } else {
    return scalar_engine<F>().template group<T>();
  }
}

}  // namespace char3::prime
