// Compiled once for each curve: its Counted types, and the counts of its algorithms.
#include "prime/field/counting.hpp"

#include <char3/curves.hpp>

#include "prime/engine.hpp"
#include "prime/tower/storeys.hpp"
#include "study/counted_calls.hpp"

namespace char3 {

using CountedFp = Counted<CHAR3_CURVE::Fp>;

template <class C>
std::vector<CountedCall> count_algorithms() {
  using namespace prime;
  using F = Counted<typename C::Fp>;
  return study::counted_calls<C, PairingRoutines<F, PairLoops<F>>, PointModel<F, F>,
                              PointModel<F, TwistField<F>>, algo::GtModel<GtBackend<F>>>();
}

template std::vector<CountedCall> count_algorithms<CHAR3_CURVE>();
template struct prime::Fp<CHAR3_CURVE::Parameters, prime::Counting>;
template struct prime::Quadratic<CountedFp>;
template struct prime::Quadratic<prime::StoreyOrAbsent<CountedFp, 1>>;
template struct prime::Quadratic<prime::StoreyOrAbsent<CountedFp, 2>>;
template struct prime::Cubic<prime::TwistField<CountedFp>>;
template struct prime::Sextic<prime::TwistField<CountedFp>>;
template struct TorusAffine<Counted<CHAR3_CURVE::Field>>;
template struct TorusProjective<Counted<CHAR3_CURVE::Field>>;

}  // namespace char3
