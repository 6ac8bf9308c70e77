/// \file
/// Between an AnyCurve over a prime field and its family_curve(), which has more kinds of pairing. The
/// default pairing of the second is pair_exact() of the first. Each throws std::invalid_argument on a ternary
/// curve.
#pragma once

#include <char3/any/values.hpp>
#include <char3/families/values.hpp>

#pragma GCC visibility push(default)

namespace char3::families {

/// The same point of G1, or likewise of G2.
G1 from_any(const AnyG1& p);
/// \cond
G2 from_any(const AnyG2& q);
/// \endcond
/// The same element of GT. Throws std::invalid_argument if it is not of `curve.family_curve()`.
AnyGT to_any(const AnyCurve& curve, const GT& g);

}  // namespace char3::families

#pragma GCC visibility pop
