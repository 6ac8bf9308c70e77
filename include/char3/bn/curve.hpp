/// \file
/// Barreto-Naehrig curves.
#pragma once

#include <char3/prime/curve.hpp>

#pragma GCC visibility push(default)

namespace char3 {

/// A Barreto-Naehrig curve, with the optimal ate pairing to the power 2u(6u^2 + 3u + 1), as in mcl,
/// gnark-crypto and arkworks.
template <class Spec>
struct BnCurve : prime::CurveBase<BnCurve<Spec>, Spec> {};

/// \cond
template <class Spec>
struct prime::CurveType<Spec, prime::Bn> {
  using type = BnCurve<Spec>;
};

namespace bn {

/// The start of the declaration of a curve with ξ = XiReal + i.
template <int XiReal>
struct Declaration : prime::Defaults {
  using Family = prime::Bn;
  static constexpr std::array non_residues{prime::NonResidue{XiReal, 1}};
  static constexpr prime::Twist twist = prime::Twist::d_type;
};

}  // namespace bn
/// \endcond

}  // namespace char3

#pragma GCC visibility pop
