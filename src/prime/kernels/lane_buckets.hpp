// The multi-powers of the avx512 kernel.
#pragma once

#include "prime/curve/affine_sums.hpp"
#include "prime/kernels/lane_gt_products.hpp"

namespace char3::prime {

/// The BatchGroup of the public type T.
template <class T, class F>
struct BatchesOf {
  using View = typename GroupInLanes<T, F>::View;
  using Group = AffineSums<typename View::K, typename View::template Over<LanesOf<F>>>;
};

template <lazy::IsGt T, class F>
struct BatchesOf<T, F> {
  using Group = GtProducts<T, F>;
};

template <class T, class F>
T multi_power_in_lanes(detail::Terms<T> bases, detail::Terms<typename T::Curve::Scalar> exponents) {
  if constexpr (!lazy::IsGt<T> || PairsInLanes<F>) {
    using G = typename BatchesOf<T, F>::Group;
    // On points, Straus's method goes further in residues than in limbs.
    constexpr std::size_t reach = lazy::IsGt<T> || !InResidues<T> ? 1 : FillsResidues<F> ? 4 : 2;
    if (bases.size() >= reach * G::fewest_terms)
      return algo::BatchedPippenger<G>::multi_power(bases, exponents);
  }
  return single_routines<T>().multi_power(bases, exponents);
}

}  // namespace char3::prime
