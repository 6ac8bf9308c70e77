// Compiled once for each curve, for the baseline instruction set: its public types, the portable kernel, and
// the choice of kernel.
#include <char3/ternary/curves.hpp>

#include "algo/codec.hpp"
#include "core/engines.hpp"
#include "core/scalar.hpp"
#include "ternary/curve/curve_group.hpp"
#include "ternary/engine.hpp"
#include "ternary/field/baseline_routines.hpp"
#include "ternary/field/fq6.hpp"
#include "ternary/kernels/automatic.hpp"

namespace char3 {

using Curve = CHAR3_CURVE;

template <>
const detail::Engine<Curve>& core::engine_for<Curve, Kernel::portable>() {
  static constexpr auto engine = ternary::make_engine<ternary::Fq<Curve::Parameters, ternary::Portable>>();
  return engine;
}

template <>
Curve::G1::Coordinates detail::AffineCoordinates<Curve::G1>::of(const Curve::G1& p) {
  return {Storage::of(p).x, Storage::of(p).y};
}

template <>
Decoded<Curve::G1> detail::AffineCoordinates<Curve::G1>::point(const Curve::Fq& x, const Curve::Fq& y) {
  Curve::G1 p;
  Storage::of(p) = {x, y};
  if (x.is_zero() && y.is_zero()) return p;
  if (!(y.square() == ternary::curve_polynomial(x))) return DecodeFailure::not_on_curve;
  return p.is_in_subgroup() ? Decoded(p) : DecodeFailure::not_in_subgroup;
}

template struct detail::ScalarArithmetic<Curve>;
template void core::write_limbs<Curve>(const void*, std::uint64_t*);
template struct detail::Codec<Curve::G1>;
template struct detail::Codec<Curve::GT>;
template struct detail::Codec<Curve::Compressed>;
template struct ternary::BaselineRoutines<Curve::Parameters>;
template struct ternary::Fq<Curve::Parameters>;
template struct ternary::Fq3<Curve::Fq>;
template struct ternary::Fq6<Curve::Fq>;
template struct ternary::SparseFq6<Curve::Fq>;
template struct TorusAffine<Curve::Fq6>;
template struct TorusProjective<Curve::Fq6>;
template const detail::Engine<Curve>& detail::engine<Curve>(Kernel);

}  // namespace char3
