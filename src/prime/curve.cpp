// Compiled once for each curve, for the baseline instruction set: its public types, the portable kernel,
// and the choice of kernel.
#include <char3/curves.hpp>

#include "algo/codec.hpp"
#include "core/engines.hpp"
#include "core/scalar.hpp"
#include "prime/baseline_routines.hpp"
#include "prime/curve/complete_group.hpp"
#include "prime/field/automatic_routines.hpp"
#include "prime/kernels/portable.hpp"
#include "prime/tower/sextic.hpp"
#include "prime/tower/square_roots.hpp"
#include "prime/tower/storeys.hpp"

namespace char3 {

template <class P>
typename P::Coordinates detail::AffineCoordinates<P>::of(const P& p) {
  const auto [x, y] = algo::normalized<prime::CompleteGroup<typename P::Field>>(Storage::of(p));
  return {x, y};
}

template <class P>
Decoded<P> detail::AffineCoordinates<P>::curve_point(const typename P::Field& x, const typename P::Field& y) {
  using K = typename P::Field;
  const prime::AffinePoint<K> affine{x, y};
  if (!core::declassified(core::any(is_infinite(affine), y.square() == prime::curve_polynomial(x))))
    return DecodeFailure::not_on_curve;
  P p;
  Storage::of(p) = prime::CompleteGroup<K>::lift(affine);
  return p;
}

template <class P>
Decoded<P> detail::AffineCoordinates<P>::point(const typename P::Field& x, const typename P::Field& y) {
  const Decoded<P> p = curve_point(x, y);
  return !p || p->is_in_subgroup() ? p : DecodeFailure::not_in_subgroup;
}

using Curve = CHAR3_CURVE;

template <>
const detail::Engine<Curve>& core::engine_for<Curve, Kernel::portable>() {
  static constexpr auto engine = prime::make_engine<Curve::Parameters>(prime::Portable());
  return engine;
}

template struct detail::ScalarArithmetic<Curve>;
template void core::write_limbs<Curve>(const void*, std::uint64_t*);
template struct detail::AffineCoordinates<Curve::G1>;
template struct detail::AffineCoordinates<Curve::G2>;
template struct detail::Codec<Curve::G1>;
template struct detail::Codec<Curve::G2>;
template struct detail::Codec<Curve::GT>;
template struct detail::Codec<Curve::Compressed>;
template struct prime::Automatic::Arithmetic<Curve::Parameters>;
template struct prime::BaselineRoutines<Curve::Parameters>;
template struct prime::Constants<Curve::G2::Field>;
template auto prime::declared_generator<Curve::Parameters, 1>() -> prime::AffinePoint<Curve::Fp>;
template auto prime::declared_generator<Curve::Parameters, 2>() -> prime::AffinePoint<Curve::G2::Field>;
template auto prime::derived_map<Curve::Parameters, 1>() -> prime::MapOver<Curve::Fp>;
template auto prime::derived_map<Curve::Parameters, 2>() -> prime::MapOver<Curve::G2::Field>;
template struct prime::Exponents<Curve::Parameters, 2>;
template struct prime::Exponents<Curve::Parameters, Curve::Parameters::Family::embedding_degree / 3>;
template struct prime::Fp<Curve::Parameters>;
template struct prime::Quadratic<Curve::Fp>;
template struct prime::Quadratic<prime::StoreyOrAbsent<Curve::Fp, 1>>;
template struct prime::Quadratic<prime::StoreyOrAbsent<Curve::Fp, 2>>;
template struct prime::Cubic<Curve::G2::Field>;
template struct prime::Sextic<Curve::G2::Field>;
template struct detail::ElementOrClass<Curve::Field>;
template struct TorusAffine<Curve::Field>;
template struct TorusProjective<Curve::Field>;
template const detail::Engine<Curve>& detail::engine<Curve>(Kernel);

}  // namespace char3
