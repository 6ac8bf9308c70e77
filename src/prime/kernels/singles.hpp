// What the avx512 kernel does with one value at a time. It holds it in residues. Where those do not serve the
// curve, it spreads a pairing over the lanes, and leaves the groups to the scalar kernel.
#pragma once

#include "prime/kernels/residue_groups.hpp"
#include "prime/kernels/spread_walk.hpp"
#include "prime/lazy/final_exponentiation.hpp"
#include "prime/lazy/walks.hpp"
#include "prime/pairing/pair_loops.hpp"

namespace char3::prime {

template <class F>
struct SinglePairing : PlainPairing<F> {
  using Walk = SpreadWalk<LanesOf<F>>;
  using Prepared = SpreadPreparedWalk<LanesOf<F>>;
  using Field = SpreadSextic<Quadratic<LanesOf<F>>>;
};

template <HasResidues F>
struct SinglePairing<F> : PlainPairing<F> {
  using Walk = lazy::Walk<F>;
  using Prepared = lazy::PreparedWalk<F>;
  using Field = lazy::Sextic<Quadratic<F>>;
};

/// The routines of the group T for what does not fill lanes.
template <class T, class F = Fp<typename T::Curve::Parameters, Avx512>>
const detail::GroupEngine<T>& single_routines() {
  if constexpr (HasResidues<F>) {
    static const auto routines = ResidueRoutines<T, F>::routines();
    return routines;
  } else {
    return scalar_engine<typename T::Curve>().template group<T>();
  }
}

}  // namespace char3::prime
