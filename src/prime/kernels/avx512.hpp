// The engine of the avx512 kernel: that of adx, with IFMA lanes for pairings and batches.
#pragma once

#include "prime/engine.hpp"
#include "prime/kernels/lane_buckets.hpp"
#include "prime/kernels/lane_groups.hpp"
#include "prime/kernels/lane_loops.hpp"

namespace char3::prime {

template <class Spec, class F = Fp<Spec, Avx512>>
auto make_engine(Avx512 /*kernel*/) {
  auto engine = with_pairings<F, SingleKernel, LaneLoops<F>>();
  use_lanes_for_batches<F>(engine);
  use_lanes_for_multi_powers<F>(engine);
  return engine;
}

}  // namespace char3::prime
