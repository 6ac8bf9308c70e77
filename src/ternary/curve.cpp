// Compiled once for each curve, for the baseline instruction set: its public types, and the choice of kernel.
#include <char3/ternary/curves.hpp>

#include "core/dispatch.hpp"
#include "core/scalar.hpp"
#include "ternary/curve_group.hpp"
#include "ternary/fq6.hpp"
#include "ternary/scalar_routines.hpp"

namespace char3 {

using Curve = CHAR3_CURVE;

template <>
Curve::G1::Coordinates Curve::G1::coordinates() const {
  return {storage_.x, storage_.y};
}

template <>
Decoded<Curve::G1> Curve::G1::try_from_coordinates(const Field& x, const Field& y) {
  Point p;
  p.storage_ = {x, y};
  if (x.is_zero() && y.is_zero()) return p;
  if (!(y.square() == ternary::curve_polynomial(x))) return DecodeFailure::not_on_curve;
  return p.is_in_subgroup() ? Decoded(p) : DecodeFailure::not_in_subgroup;
}

template class Scalar<Curve>;
template struct ternary::ScalarRoutines<Curve::Parameters>;
template struct ternary::Fq<Curve::Parameters>;
template struct ternary::Fq3<Curve::Fq>;
template struct ternary::Fq6<Curve::Fq>;
template struct ternary::SparseFq6<Curve::Fq>;
template struct TorusAffine<Curve::Fq6>;
template struct TorusProjective<Curve::Fq6>;
template const detail::Engine<Curve>& detail::engine<Curve>(Kernel);

}  // namespace char3
