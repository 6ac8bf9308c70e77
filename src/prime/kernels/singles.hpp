// What the avx512 kernel does with one value at a time.
#pragma once

#include "core/dispatch.hpp"
#include "prime/kernels/spread_walk.hpp"
#include "prime/pairing/pair_loops.hpp"

namespace char3::prime {

template <class F>
struct SinglePairing : PlainPairing<F> {
  using Walk = SpreadWalk<LanesOf<F>>;
  using Prepared = SpreadPreparedWalk<LanesOf<F>>;
  using Field = SpreadSextic<Quadratic<LanesOf<F>>>;
};

/// What the kernel without lanes has for the group T.
template <class T, class Kernel = Avx512>
const detail::GroupEngine<T>& single_routines() {
  return core::engine_for<typename T::Curve, SingleKernel::id>().template group<T>();
}

}  // namespace char3::prime
