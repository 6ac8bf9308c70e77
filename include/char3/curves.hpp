/// \file
/// Every curve in this build.
#pragma once

#include <char3/bls/curves.hpp>
#include <char3/bn/curves.hpp>
#include <char3/ternary/curves.hpp>

#pragma GCC visibility push(default)

namespace char3 {

/// \cond
namespace detail {

template <class... Ternary, class... Bn, class... Bls>
CurveList<Ternary..., Bn..., Bls...> joined(CurveList<Ternary...>, CurveList<Bn...>, CurveList<Bls...>);

using TunedCurves = decltype(joined(TernaryCurves(), BnCurves(), BlsCurves()));

}  // namespace detail
/// \endcond

/// Calls `visit(C())` for each tuned curve C over a prime field: the BN curves, then the BLS curves.
template <class Visit>
void for_each_prime_curve(Visit visit) {
  BnCurves::for_each(visit);
  BlsCurves::for_each(visit);
}

/// The same for every curve that has a type: the ternary ones in the order of fields.txt, then those over
/// prime fields.
template <class Visit>
void for_each_tuned_curve(Visit visit) {
  detail::TunedCurves::for_each(visit);
}

}  // namespace char3

#pragma GCC visibility pop
