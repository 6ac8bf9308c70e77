// Compiled once for each curve: its Counted types, and the counts of its algorithms.
#include "ternary/kernels/counting.hpp"

#include <char3/ternary/curves.hpp>

#include "study/counted_calls.hpp"
#include "ternary/engine.hpp"

namespace char3 {

template <class C>
std::vector<CountedCall> count_algorithms() {
  using F = Counted<typename C::Fq>;
  using Points = ternary::PointModel<F>;
  return study::counted_calls<C, ternary::PairingRoutines<F>, Points, Points,
                              algo::GtModel<ternary::GtBackend<F>>>();
}

template std::vector<CountedCall> count_algorithms<CHAR3_CURVE>();
template struct ternary::Fq<CHAR3_CURVE::Parameters, ternary::Counting>;
template struct ternary::Fq3<Counted<CHAR3_CURVE::Fq>>;
template struct ternary::Fq6<Counted<CHAR3_CURVE::Fq>>;
template struct ternary::SparseFq6<Counted<CHAR3_CURVE::Fq>>;
template struct TorusAffine<Counted<CHAR3_CURVE::Fq6>>;
template struct TorusProjective<Counted<CHAR3_CURVE::Fq6>>;

}  // namespace char3
