// Products in GT in batches that fill vector lanes.
#pragma once

#include "algo/batched_pippenger.hpp"
#include "prime/kernels/lane_groups.hpp"
#include "prime/kernels/lane_packing.hpp"

namespace char3::prime {

template <class F, class GT = typename CurveOf<SpecOf<F>>::GT>
using ClassesInLanes = GroupInLanes<GT, F, lazy::ClassView<GT, F, LanesOf<F>>>;

/// GT or Compressed as an algo::BatchGroup, over the lanes of F. Compressed values are multiplied as classes.
template <class T, algo::HasLanes F>
class GtProducts {
  using GT = typename T::Curve::GT;
  using E = Sextic<TwistField<F>>;
  using InLanes = lazy::Sextic<TwistField<algo::LanesOf<F>>>;

 public:
  using Value = T;
  struct Classes {
    using Group = algo::ClassGroup<E, typename GtBackend<F>::Exponents>;
    static E load(const GT& g) { return algo::held<E>(g); }
    static GT store(const E& e) { return algo::holding_class<GT>(e); }
  };
  using Single = std::conditional_t<lazy::IsGt<T>, typename algo::GtModel<GtBackend<F>>::InField, Classes>;
  using Factor = Packed<E>;
  using Lanes = std::conditional_t<lazy::IsGt<T>, GroupInLanes<GT, F>, ClassesInLanes<F>>;
  static constexpr std::size_t fewest_terms = 32;
  static constexpr std::size_t lanes = algo::lanes_of<F>;
  static constexpr std::size_t scratch_of_pair = 0;
  static constexpr std::size_t scratch_of_term = 0;

  explicit GtProducts(std::size_t /*batch*/) {}

  /// 1 is a factor like any other.
  static bool is_identity(const Value& /*g*/) { return false; }

  CHAR3_NOINLINE static void load(std::span<const void* const> values, std::size_t parts, Factor* out) {
    algo::for_each_vector<F>(values.size(), 1, [&](algo::Vectorful inputs) {
      auto g = Lanes::gather(
          [&](std::size_t lane) -> const Value& { return *static_cast<const Value*>(values[inputs[lane]]); });
      for (std::size_t part = 0; part < parts; ++part) {
        if (part > 0) g = g.frobenius();
        Factor* first = &out[2 * (inputs.begin * parts + part)];
        pack(g, first[0], 2 * parts);
        pack(g.conjugate(), first[1], 2 * parts);
      }
    });
  }

  CHAR3_NOINLINE static void multiply_each(std::span<Factor> left, std::span<const Factor> right,
                                           std::span<bool> /*is_identity*/) {
    for (std::size_t i = 0; i < left.size(); i += lanes) pack(unpack(left[i]) * unpack(right[i]), left[i], 1);
  }

  CHAR3_NOINLINE static void unload(std::span<const Factor> factors, std::span<E> out) {
    for (std::size_t i = 0; i < factors.size(); i += lanes) {
      std::array<GT, lanes> values;
      Lanes::scatter(unpack(factors[i]), values);
      for (std::size_t lane = 0; lane < lanes; ++lane) out[i + lane] = algo::held<E>(values[lane]);
    }
  }

 private:
  CHAR3_NOINLINE static InLanes unpack(const Factor& first) {
    return Packing<F>::template unpack<InLanes>(first.room, sizeof(Factor));
  }
  CHAR3_NOINLINE static void pack(const InLanes& g, Factor& first, std::size_t step) {
    Packing<F>::pack(g, first.room, step * sizeof(Factor));
  }
};

}  // namespace char3::prime
