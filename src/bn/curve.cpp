// Compiled once for each curve, for the baseline instruction set: its public types, and the choice of kernel.
#include <char3/bn/curves.hpp>

#include "bn/baseline_routines.hpp"
#include "bn/complete_group.hpp"
#include "bn/fp12.hpp"
#include "core/dispatch.hpp"
#include "core/scalar.hpp"

namespace char3 {

template <class C, int Index>
auto Point<C, Index>::coordinates() const -> Coordinates {
  const auto [x, y] = algo::normalized<bn::CompleteGroup<Field>>(storage_);
  return {x, y};
}

template <class C, int Index>
Decoded<Point<C, Index>> Point<C, Index>::try_from_coordinates(const Field& x, const Field& y) {
  Point p;
  if (x.is_zero() && y.is_zero()) return p;
  if (!(y.square() == bn::curve_polynomial(x))) return DecodeFailure::not_on_curve;
  p.storage_ = {x, y, Field::one()};
  return p.is_in_subgroup() ? Decoded(p) : DecodeFailure::not_in_subgroup;
}

using Curve = CHAR3_CURVE;

template class Scalar<Curve>;
template class Point<Curve, 1>;
template class Point<Curve, 2>;
template struct bn::ScalarRoutines<Curve::Parameters>;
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
