// The multi-powers of the avx512 kernel.
#pragma once

#include "prime/curve/affine_sums.hpp"
#include "prime/kernels/lane_packing.hpp"
#include "prime/kernels/singles.hpp"
#include "prime/kernels/lane_gt_products.hpp"

namespace char3::prime {

template <class G, class T = typename G::Value>
T multi_power_in_lanes(std::span<const T> bases, std::span<const typename T::Curve::Scalar> exponents) {
  return bases.size() < G::fewest_terms ? single_routines<T>().multi_power(bases, exponents)
                                        : algo::BatchedPippenger<G>::multi_power(bases, exponents);
}

template <class F>
void use_lanes_for_multi_powers(detail::Engine<CurveOf<SpecOf<F>>>& engine) {
  using V = LanesOf<F>;
  engine.g1.multi_power = multi_power_in_lanes<AffineSums<F, V>>;
  engine.g2.multi_power = multi_power_in_lanes<AffineSums<TwistField<F>, TwistField<V>>>;
  engine.gt.multi_power = multi_power_in_lanes<GtProducts<F>>;
}

}  // namespace char3::prime
