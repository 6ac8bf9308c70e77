// The engine of the portable kernel.
#pragma once

#include "prime/engine.hpp"
#include "prime/field/portable.hpp"

namespace char3::prime {

template <class Spec>
constexpr auto make_engine(Portable /*kernel*/) {
  return whole_engine<Fp<Spec, Portable>>();
}

}  // namespace char3::prime
