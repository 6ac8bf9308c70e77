/// \file
/// Pairings on a curve that is given at run time. A pair that holds an identity contributes 1. A variant that
/// does not apply throws std::invalid_argument with Curve::objection(), and so do spans of unequal length.
#pragma once

#include <char3/families/values.hpp>

#pragma GCC visibility push(default)

namespace char3::families {

/// The product of the unreduced pairings, with shared squarings. Unless denominators are kept, it is defined
/// only up to factors that the final exponentiation takes to 1.
FieldElement miller_loop(const Curve& curve, std::span<const G1> ps, std::span<const G2> qs,
                         const Variant& variant = {});

/// The unreduced pairing of one pair.
inline FieldElement miller_loop(const G1& p, const G2& q, const Variant& variant = {}) {
  return miller_loop(p.curve(), {&p, 1}, {&q, 1}, variant);
}

/// f^((p^k - 1)/r); for the Weil pairing, f itself. Throws std::invalid_argument if that is not in GT.
GT final_exponentiation(const FieldElement& f, const Variant& variant = {});

/// The product of all e(ps[i], qs[i]), with one final exponentiation; 1 if there are none.
inline GT pair_product(const Curve& curve, std::span<const G1> ps, std::span<const G2> qs,
                       const Variant& variant = {}) {
  return final_exponentiation(miller_loop(curve, ps, qs, variant), variant);
}

/// e(p, q): by default the optimal ate pairing with exponent exactly (p^k - 1)/r.
inline GT pair(const G1& p, const G2& q, const Variant& variant = {}) {
  return final_exponentiation(miller_loop(p, q, variant), variant);
}

/// On a symmetric curve, (-x, iy) for the point (x, y), where i is the root of -1 with which the default
/// pairing is PBC's. Throws std::invalid_argument on another curve.
G2 as_g2(const G1& p);

/// As for the tuned curves, a std::pair that may have been meant as a pairing has no `==`.
bool operator==(const std::pair<G1, G2>&, const std::pair<G1, G2>&) = delete;  // write families::pair
/// Likewise.
bool operator==(const std::pair<G2, G1>&, const std::pair<G2, G1>&) = delete;  // write families::pair

}  // namespace char3::families

#pragma GCC visibility pop
