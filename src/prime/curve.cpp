// Compiled once for each curve, for the baseline instruction set: its public types, and the choice of kernel.
#include <char3/bn/curves.hpp>

#include "core/dispatch.hpp"
#include "core/scalar.hpp"
#include "prime/baseline_routines.hpp"
#include "prime/curve/complete_group.hpp"
#include "prime/tower/sextic.hpp"

namespace char3 {

template <class P>
typename P::Coordinates detail::AffineCoordinates<P>::of(const P& p) {
  const auto [x, y] = algo::normalized<bn::CompleteGroup<typename P::Field>>(Storage::of(p));
  return {x, y};
}

template <class P>
Decoded<P> detail::AffineCoordinates<P>::point(const typename P::Field& x, const typename P::Field& y) {
  P p;
  if (x.is_zero() && y.is_zero()) return p;
  if (!(y.square() == bn::curve_polynomial(x))) return DecodeFailure::not_on_curve;
  Storage::of(p) = {x, y, P::Field::one()};
  return p.is_in_subgroup() ? Decoded(p) : DecodeFailure::not_in_subgroup;
}

using Curve = CHAR3_CURVE;

template struct detail::ScalarArithmetic<Curve>;
template struct detail::AffineCoordinates<Curve::G1>;
template struct detail::AffineCoordinates<Curve::G2>;
template struct bn::BaselineRoutines<Curve::Parameters>;
template struct bn::Constants<Curve::Fp>;
template struct bn::Exponents<Curve::Parameters, 2>;
template struct bn::Exponents<Curve::Parameters, 4>;
template struct bn::Fp<Curve::Parameters>;
template struct bn::Fp2<Curve::Fp>;
template struct bn::Fp6<Curve::Fp>;
template struct bn::Fp12<Curve::Fp>;
template struct TorusAffine<Curve::Fp12>;
template struct TorusProjective<Curve::Fp12>;
template const detail::Engine<Curve>& detail::engine<Curve>(Kernel);

}  // namespace char3
