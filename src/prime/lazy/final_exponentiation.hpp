// The final exponentiation over bounded elements.
#pragma once

#include "prime/lazy/fraction.hpp"
#include "prime/lazy/on_heap.hpp"
#include "prime/pairing/final_exponentiation.hpp"

namespace char3::prime::lazy {

/// A Fraction needs a prime order to tell what 0/0 stands for.
template <class Spec, class K>
CHAR3_NOINLINE Sextic<K> final_power(const Sextic<K>& f, detail::Exponent exponent) {
  const auto power = [&]<class E>(const E& g) { return prime::final_power<Spec, E>(g, exponent); };
  if constexpr (has_sparse_seed<Spec> && Spec::small_factor == 1) {
    return with_room(Fraction<K>::of(f), power).value();
  } else {
    return with_room(f, power);
  }
}

}  // namespace char3::prime::lazy
