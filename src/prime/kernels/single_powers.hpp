// The powers of one value at a time in a group of the avx512 kernel.
#pragma once

#include "algo/straus.hpp"
#include "core/dispatch.hpp"
#include "prime/curve/point_model.hpp"
#include "prime/kernels/lanes.hpp"

namespace char3::prime {

/// What the kernel without vectors has for the curve C.
template <class C, class Kernel = Avx512>
const detail::Engine<C>& scalar_engine() {
  return core::engine_for<C, SingleKernel::id>();
}

/// Whether the options leave the choice of method to the kernel, or ask only for constant time.
CHAR3_INLINE bool takes_default_method(const Options& options) {
  return options.representation == Representation::automatic &&
         (options.method == Method::automatic || options.method == Method::always);
}

/// The power_each() of a GroupEngine. View has a Group, and load() and store() between that and T.
template <class T, class View>
void power_each_singly(std::span<const T> bases, std::span<const typename T::Curve::Scalar> ks,
                       std::span<T> out, const Options& options, detail::Timing timing) {
  using G = typename View::Group;
  constexpr std::size_t width = std::is_same_v<T, typename T::Curve::G1> ? 5 : 4;
  if (!takes_default_method(options))
    return scalar_engine<typename T::Curve>().template group<T>().power_each(bases, ks, out, options, timing);
  for (std::size_t i = 0; i < bases.size(); ++i) {
    const auto g = View::load(bases[i]);
    out[i] = View::store(is_regular(options.method, timing)
                             ? algo::regular_power<G, typename G::Element, width>(g, ks.subspan(i, 1))
                             : algo::straus_power<algo::NafTerm<G>>(g, ks[i]));
  }
}

}  // namespace char3::prime
