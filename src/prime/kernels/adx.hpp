// The engine of the adx kernel.
#pragma once

#include "prime/engine.hpp"
#include "prime/field/adx.hpp"

namespace char3::prime {

template <class Spec>
constexpr auto make_engine(Adx /*kernel*/) {
  static_assert(HasPairRoutines<Fp<Spec, Adx>> && HasCombineRoutine<Fp<Spec, Adx>>);
  return whole_engine<Fp<Spec, Adx>>();
}

}  // namespace char3::prime
