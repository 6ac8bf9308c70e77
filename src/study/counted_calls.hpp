// count_algorithms(), written once over routines on a counting field.
#pragma once

#include <char3/power.hpp>
#include <char3/study/counting.hpp>

namespace char3::study {

/// The rounded mean of work(k) over fixed scalars, after a call that derives any constants.
template <class C, class Work>
OperationCounts mean_counts(std::uint64_t runs, const Work& work) {
  work(typename C::Scalar(1));
  const OperationCounts total = count_operations([&] {
    for (std::uint64_t i = 0; i < runs; ++i) work(C::Scalar::hash(std::to_string(i), "CHAR3-COUNT"));
  });
  const auto mean = [&](std::uint64_t sum) { return (sum + runs / 2) / runs; };
  return {mean(total.products), mean(total.squares),    mean(total.cubes),
          mean(total.sums),     mean(total.inversions), mean(total.reductions)};
}

/// Pairing has the routines of a PairingEngine, and the others are GroupModels.
template <class C, class Pairing, class G1Model, class G2Model, class GtModel>
std::vector<CountedCall> counted_calls() {
  using Scalar = typename C::Scalar;
  const auto p = C::G1::hash("p", "CHAR3-COUNT");
  const auto q = C::G2::hash("q", "CHAR3-COUNT");
  std::vector<CountedCall> calls;
  calls.reserve(C::algorithms.size() + 2 * C::G1::methods.size() + C::GT::methods.size());
  for (const Algorithm algorithm : C::algorithms) {
    calls.push_back({"pairing", name(algorithm), mean_counts<C>(1, [&](const Scalar& /*k*/) {
                       Pairing::pair_product({&p, 1}, {&q, 1}, algorithm);
                     })});
  }
  const auto add_powers = [&]<class Model, class T>(std::string_view call, Model /*model*/, const T& base) {
    for (const Method method : T::methods) {
      calls.push_back({call, name(method), mean_counts<C>(16, [&](const Scalar& k) {
                         Model::power(base, k, {.method = method}, detail::Timing::variable);
                       })});
    }
  };
  add_powers("gt-power", GtModel(), pair(p, q));
  add_powers("g1-multiple", G1Model(), p);
  if constexpr (!C::is_symmetric) add_powers("g2-multiple", G2Model(), q);
  return calls;
}

}  // namespace char3::study
