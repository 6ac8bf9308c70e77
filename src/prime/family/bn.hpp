// The formulas of the Barreto-Naehrig family. Its G1 is the whole curve.
#pragma once

#include "core/frames.hpp"
#include "prime/family/rules.hpp"

namespace char3::prime {

template <class Spec>
struct Rules<Spec, Bn> {
  static constexpr auto u = seed<Spec>;
  static constexpr auto uu = u * u;
  static constexpr auto uuu = uu * u;

  /// The twist has r (2p - r) points.
  static constexpr bool has_even_twist = false;

  static constexpr Lattice<Integer<Spec>, 2> g1_lattice() {
    return {{{{6 * uu + 2 * u, -2 * u - 1}, {2 * u + 1, 6 * uu + 4 * u + 1}}},
            {6 * uu + 4 * u + 1, 2 * u + 1}};
  }
  static constexpr Lattice<Integer<Spec>, 4> frobenius_lattice() {
    return {{{{2 * u + 1, 0, 2 * u, 1},
              {2 * u, u + 1, -u, u},
              {u + 1, u, u, -2 * u},
              {2 * u + 1, -u, -u - 1, -u}}},
            {6 * uuu + 6 * uu + 2 * u, 6 * uuu - u, 2 * u + 1, 6 * uuu + 6 * uu + u}};
  }

  template <class G>
  static typename G::Element cleared_g1(const typename G::Element& p) {
    return p;
  }

  /// [u]Q + ψ([3u]Q) + ψ^2([u]Q) + ψ^3(Q), by Horner's rule. Fuentes-Castañeda, Knapp and
  /// Rodríguez-Henríquez, "Faster hashing to G2".
  template <class G>
  static typename G::Element cleared_g2(const typename G::Element& q) {
    const auto uq = G::power_u(q);
    auto cleared = q;
    for (const auto& term : {uq, G::cube(uq), uq}) cleared = G::multiply(G::frobenius(cleared), term);
    return cleared;
  }

  /// (u + 1) + up + up^2 - 2up^3 is a multiple of r, and is prime to the rest of the order of the twist and
  /// of T6. Dai, Lin, Zhao and Zhou, "Fast subgroup membership testings for G1, G2 and GT on pairing-friendly
  /// curves".
  template <class G>
  CHAR3_NOINLINE static Sides<G> g2_test(const typename G::Element& g) {
    const auto g_u = G::power_u(g);
    const auto g_up = G::frobenius(g_u);
    const auto g_upp = G::frobenius(g_up);
    return {G::multiply(G::multiply(g, g_u), G::multiply(g_up, g_upp)), G::square(G::frobenius(g_upp))};
  }

  template <class G>
  static Sides<G> gt_test(const typename G::Element& g) {
    return g2_test<G>(g);
  }

  /// g^(2u(6u^2 + 3u + 1)(p^4 - p^2 + 1)/r). Fuentes-Castañeda, Knapp and Rodríguez-Henríquez, "Faster
  /// hashing to G2".
  template <class G, class E = typename G::Element>
  CHAR3_NOINLINE static E hard_part_multiple(const E& g) {
    const E g_2u = CHAR3_APART(G::power_u(g).cyclotomic_square());
    const E g_6u = CHAR3_APART(g_2u.cyclotomic_square() * g_2u);
    const E g_6uu = G::power_u(g_6u);
    const E a = CHAR3_APART(CHAR3_APART(G::power_u(g_6uu.cyclotomic_square())) * g_6uu * g_6u);
    const E b = CHAR3_APART(a * g_2u.conjugate());
    return CHAR3_APART(CHAR3_APART(a * g_6uu * g * b.frobenius()) *
                       CHAR3_APART((a * (b * g.conjugate()).frobenius()).relative_frobenius()));
  }

  /// g^((p^4 - p^2 + 1)/r) = y0 y1^2 y2^6 y3^12 y4^18 y5^30 y6^36. Scott, Benger, Charlemagne, Dominguez
  /// Perez and Kachisa, "On the final exponentiation for calculating pairings on ordinary elliptic curves".
  template <class G, class E = typename G::Element>
  CHAR3_NOINLINE static E hard_part_exact(const E& g) {
    const E g_u = G::power_u(g);
    const E g_uu = G::power_u(g_u);
    const E g_uuu = G::power_u(g_uu);
    // Each is made where it is needed, to keep the stack small.
    const auto y0 = [&] {
      const E g_pp = g.relative_frobenius();
      return (g * g_pp).frobenius() * g_pp;
    };
    const auto y1 = [&] { return g.conjugate(); };
    const auto y2 = [&] { return g_uu.relative_frobenius(); };
    const auto y3 = [&] { return g_u.frobenius().conjugate(); };
    const auto y4 = [&] { return (g_u * g_uu.frobenius()).conjugate(); };
    const auto y5 = [&] { return g_uu.conjugate(); };
    const auto y6 = [&] { return (g_uuu * g_uuu.frobenius()).conjugate(); };

    using core::apart;
    const E inner = CHAR3_APART(apart(y6).cyclotomic_square() * apart(y4) * y5());
    const E outer = CHAR3_APART(
        (CHAR3_APART((inner * apart(y3) * y5()).cyclotomic_square()) * inner * y2()).cyclotomic_square());
    return CHAR3_APART((outer * y1()).cyclotomic_square() * outer * apart(y0));
  }
};

}  // namespace char3::prime
