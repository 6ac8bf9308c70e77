// Compiled once for each curve: its Counted types, and the counts of its algorithms.
#include "ternary/kernels/counting.hpp"

#include <char3/ternary/curves.hpp>

#include "algo/counted_calls.hpp"
#include "ternary/engine.hpp"

namespace char3 {

using Curve = CHAR3_CURVE;

template <class C>
std::vector<CountedCall> count_algorithms() {
  using F = Counted<typename C::Fq>;
  using Points = ternary::PointModel<F>;
  return algo::counted_calls<C, ternary::PairingRoutines<F>, Points, Points,
                             algo::GtModel<ternary::GtBackend<F>>>();
}

template std::vector<CountedCall> count_algorithms<Curve>();
template struct ternary::Fq<Curve::Parameters, ternary::Counting>;
template struct ternary::Fq3<Counted<Curve::Fq>>;
template struct ternary::Fq6<Counted<Curve::Fq>>;
template struct ternary::SparseFq6<Counted<Curve::Fq>>;
template struct TorusAffine<Counted<Curve::Fq6>>;
template struct TorusProjective<Counted<Curve::Fq6>>;

}  // namespace char3
