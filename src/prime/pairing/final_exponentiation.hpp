// The power (p^12 - 1)/r and its cheaper multiple, for any type E that has the operations of Fp12.
#pragma once

#include <char3/detail/engine.hpp>

#include "prime/pairing/cyclotomic.hpp"

namespace char3::prime {

/// f^((p^6 - 1)(p^2 + 1)), which lies in T6.
template <class E>
CHAR3_NOINLINE E easy_part(const E& f) {
  const E unitary = f.conjugate() * f.inverse();
  return unitary.relative_frobenius() * unitary;
}

/// g^(2u(6u^2 + 3u + 1)(p^4 - p^2 + 1)/r). Fuentes-Castañeda, Knapp and Rodríguez-Henríquez, "Faster hashing
/// to G2".
template <class E>
CHAR3_NOINLINE E hard_part_multiple(const E& g) {
  const E g_2u = power_u(g).cyclotomic_square();
  const E g_6u = g_2u.cyclotomic_square() * g_2u;
  const E g_6uu = power_u(g_6u);
  const E a = power_u(g_6uu.cyclotomic_square()) * g_6uu * g_6u;
  const E b = a * g_2u.conjugate();
  return a * g_6uu * g * b.frobenius() * (a * (b * g.conjugate()).frobenius()).relative_frobenius();
}

/// g^((p^4 - p^2 + 1)/r) = y0 y1^2 y2^6 y3^12 y4^18 y5^30 y6^36. Scott, Benger, Charlemagne, Dominguez Perez
/// and Kachisa, "On the final exponentiation for calculating pairings on ordinary elliptic curves".
template <class E>
CHAR3_NOINLINE E hard_part_exact(const E& g) {
  const E g_u = power_u(g);
  const E g_uu = power_u(g_u);
  const E g_uuu = power_u(g_uu);
  const E g_pp = g.relative_frobenius();
  const E y0 = (g * g_pp).frobenius() * g_pp;
  const E y1 = g.conjugate();
  const E y2 = g_uu.relative_frobenius();
  const E y3 = g_u.frobenius().conjugate();
  const E y4 = (g_u * g_uu.frobenius()).conjugate();
  const E y5 = g_uu.conjugate();
  const E y6 = (g_uuu * g_uuu.frobenius()).conjugate();

  const E inner = y6.cyclotomic_square() * y4 * y5;
  const E outer = ((inner * y3 * y5).cyclotomic_square() * inner * y2).cyclotomic_square();
  return (outer * y1).cyclotomic_square() * outer * y0;
}

template <class E>
E final_exponentiation(const E& f, detail::Exponent exponent) {
  return exponent == detail::Exponent::exact ? hard_part_exact(easy_part(f))
                                             : hard_part_multiple(easy_part(f));
}

}  // namespace char3::prime
