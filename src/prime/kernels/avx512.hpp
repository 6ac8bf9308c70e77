// The engine of the avx512 kernel: that of adx, with IFMA lanes for pairings and batches.
#pragma once

#include "prime/engine.hpp"
#include "prime/kernels/lane_groups.hpp"
#include "prime/kernels/lane_loops.hpp"

namespace char3::prime {

template <class InLanes, class T>
void use_lanes(detail::GroupEngine<T>& group) {
  group.power_each = algo::power_each_in_lanes<T, InLanes, single_routines<T>>;
  group.decode = algo::decode_in_lanes<T, InLanes, single_routines<T>>;
}

template <class Spec, class F = Fp<Spec, Avx512>>
auto make_engine(Avx512 /*kernel*/) {
  using V = LanesOf<F>;
  static_assert(TestableField<V> && HasUnreducedSums<V>);
  auto engine = with_pairings<F, SingleKernel, LaneLoops<F>>();
  use_lanes<PointsInLanes<F, V>>(engine.g1);
  use_lanes<PointsInLanes<TwistField<F>, TwistField<V>>>(engine.g2);
  use_lanes<GtInLanes<F>>(engine.gt);
  return engine;
}

}  // namespace char3::prime
