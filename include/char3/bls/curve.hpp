/// \file
/// Barreto-Lynn-Scott curves.
#pragma once

#include <char3/prime/curve.hpp>

#pragma GCC visibility push(default)

namespace char3 {

/// A Barreto-Lynn-Scott curve, with the cube of the optimal ate pairing, as in blst, mcl and arkworks. Its
/// points are in the Zcash format.
template <class Spec>
struct BlsCurve : prime::CurveBase<BlsCurve<Spec>, Spec> {};

/// \cond
template <class Spec, int K>
struct prime::CurveType<Spec, prime::Bls<K>> {
  using type = BlsCurve<Spec>;
};
/// \endcond

}  // namespace char3

#pragma GCC visibility pop
