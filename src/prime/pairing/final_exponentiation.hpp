// The power (p^k - 1)/r and its cheaper multiple, for any type that has the operations of Sextic.
#pragma once

#include <char3/detail/engine.hpp>

#include "prime/curve/exponents.hpp"
#include "prime/pairing/cyclotomic.hpp"

namespace char3::prime {

/// f^((q^3 - 1)(q + 1)) for q = p^(k/6), which lies in T6.
template <class E>
CHAR3_NOINLINE E easy_part(const E& f) {
  const E unitary = f.conjugate() * f.inverse_or_zero();
  return unitary.relative_frobenius() * unitary;
}

template <class Spec, class E>
E final_power(const E& f, detail::Exponent exponent) {
  using G = SeededTorus<Spec, E>;
  using R = Rules<Spec>;
  static_assert(RulesForGt<Spec, G>);
  return exponent == detail::Exponent::exact ? R::template hard_part_exact<G>(easy_part(f))
                                             : R::template hard_part_multiple<G>(easy_part(f));
}

}  // namespace char3::prime
