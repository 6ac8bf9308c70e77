// The power (p^k - 1)/r and its cheaper multiple, for any type that has the operations of Sextic.
#pragma once

#include <char3/detail/engine.hpp>

#include "prime/curve/exponents.hpp"
#include "prime/pairing/cyclotomic.hpp"

namespace char3::prime {

/// f^((q^3 - 1)(q + 1)) for q = p^(k/6), which lies in T6.
template <class E>
CHAR3_NOINLINE E easy_part(const E& f) {
  const E unitary = f.conjugate() * f.inverse();
  return unitary.relative_frobenius() * unitary;
}

template <template <class> class Extension, class K>
Extension<K> final_exponentiation(const Extension<K>& f, detail::Exponent exponent) {
  using G = SeededTorus<Extension, K>;
  using R = Rules<SpecOf<K>>;
  static_assert(RulesForGt<SpecOf<K>, G>);
  return exponent == detail::Exponent::exact ? R::template hard_part_exact<G>(easy_part(f))
                                             : R::template hard_part_multiple<G>(easy_part(f));
}

}  // namespace char3::prime
