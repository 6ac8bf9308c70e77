// The formulas of the Barreto-Lynn-Scott families, for any of their embedding degrees k. With d = k/6, the
// order is r = u^2d - u^d + 1, p = u modulo r, and G1 has the cofactor h = (u - 1)^2/3.
//
// The tests of membership are those of Scott, "A note on group membership tests for G1, G2 and GT on BLS
// pairing-friendly curves". docs/mathematics.md says why each is enough.
#pragma once

#include "prime/family/rules.hpp"

namespace char3::prime {

template <class Spec, int K>
struct Rules<Spec, Bls<K>> {
  static constexpr auto u = seed<Spec>;
  static constexpr std::size_t d = K / 6;

  /// For an odd u, b is a cube, and so the twist's is none. For an even u, the Frobenius map of the twist
  /// acts on the points of order 2 as ω^(d-1), for a cube root of unity ω.
  static constexpr bool has_even_twist = !u.bit(0) && d % 3 == 1;

  /// On G1 the endomorphism φ is multiplication by p^2d = u^d - 1.
  static constexpr Lattice<Integer<Spec>, 2> g1_lattice() {
    const auto z = u.pow(d);
    return {{{{z - 1, -1}, {1, z}}}, {z, 1}};
  }

  /// The digits of an exponent in base u, and r as a polynomial in p.
  static constexpr Lattice<Integer<Spec>, 2 * d> frobenius_lattice() {
    constexpr auto entry = [](std::size_t row, std::size_t column) -> Integer<Spec> {
      if (column == row) return u;
      if (row + 1 < 2 * d) return column == row + 1 ? -1 : 0;
      return column == 0 ? 1 : column == d ? -1 : 0;
    };
    return {algo::array_of<2 * d>([&](std::size_t row) {
              return algo::array_of<2 * d>([&](std::size_t column) { return entry(row, column); });
            }),
            algo::array_of<2 * d>(
                [](std::size_t j) { return u.pow(2 * d - 1 - j) - (j < d ? u.pow(d - 1 - j) : 0); })};
  }

  /// [1 - u]P. Wahby and Boneh, "Fast and simple constant-time hashing to the BLS12-381 elliptic curve",
  /// section 5.
  template <class G>
  static typename G::Element cleared_g1(const typename G::Element& p) {
    return G::multiply(p, G::inverse(G::power_u(p)));
  }

  /// 2ψ^d(Q) - Q + Σ ψ^j([(u - 1) u^(d-1-j)]Q) over j < d, by Horner's rule. Budroni and Pintore, "Efficient
  /// hash maps to G2 on BLS curves".
  template <class G>
  static typename G::Element cleared_g2(const typename G::Element& q) {
    auto term = G::multiply(G::power_u(q), G::inverse(q));
    auto sum = G::multiply(G::frobenius(G::square(q)), term);
    for (std::size_t j = 1; j < d; ++j) {
      term = G::power_u(term);
      sum = G::multiply(G::frobenius(sum), term);
    }
    return G::multiply(sum, G::inverse(q));
  }

  /// φ(P) = [u^d - 1]P, where P + φ(P) = -φ^2(P).
  template <class G>
  static Sides<G> g1_test(const typename G::Element& p) {
    return {power_of_u<G>(p, d), G::inverse(G::frobenius(G::frobenius(p)))};
  }

  /// ψ(Q) = [u]Q.
  template <class G>
  static Sides<G> g2_test(const typename G::Element& q) {
    return {G::power_u(q), G::frobenius(q)};
  }

  /// g^p = g^u.
  template <class G>
  static Sides<G> gt_test(const typename G::Element& g) {
    return g2_test<G>(g);
  }

  /// Φ_k(p)/r = h (u + p)(u^2 + p^2) ... (u^d + p^d - 1) + 1. Hayashida, Hayasaka and Teruya, "Efficient
  /// final exponentiation via cyclotomic structure for pairings over families of elliptic curves".
  template <class G, class E = typename G::Element>
  CHAR3_NOINLINE static E hard_part_exact(const E& g) {
    static constexpr PublicDigits third = cheapest_digits((u - 1).magnitude() / 3);
    const E g_third = public_multiple<G, third>(g);
    return after_cofactor<G>(power_u_less_one<G>(u.is_negative() ? g_third.conjugate() : g_third)) * g;
  }

  /// Three times that, which spares the division in h.
  template <class G, class E = typename G::Element>
  CHAR3_NOINLINE static E hard_part_multiple(const E& g) {
    return after_cofactor<G>(power_u_less_one<G>(power_u_less_one<G>(g))) * G::cube(g);
  }

 private:
  /// g^(u^n), for n > 0.
  template <class G>
  static typename G::Element power_of_u(const typename G::Element& g, std::size_t n) {
    auto power = G::power_u(g);
    for (; n > 1; --n) power = G::power_u(power);
    return power;
  }

  template <class G, class E>
  CHAR3_NOINLINE static E power_u_less_one(const E& g) {
    return G::power_u(g) * g.conjugate();
  }

  /// g^((u + p)(u^2 + p^2) ... (u^d + p^d - 1)).
  template <class G, class E>
  CHAR3_NOINLINE static E after_cofactor(E g) {
    for (std::size_t n = 1; n < d; n *= 2) {
      E image = g.frobenius();
      for (std::size_t i = 1; i < n; ++i) image = image.frobenius();
      g = power_of_u<G>(g, n) * image;
    }
    return power_of_u<G>(g, d) * g.relative_frobenius() * g.conjugate();
  }
};

}  // namespace char3::prime
