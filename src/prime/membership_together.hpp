// The groups of a prime curve, for algo::accepts_together().
#pragma once

#include "algo/random_combinations.hpp"
#include "prime/pairing/gt_backend.hpp"

namespace char3::prime {

/// About what a power by u takes, in products, if a square takes so many percent of one.
template <class Spec>
constexpr std::size_t cost_of_seed(std::size_t percent) {
  return digits_of_u<Spec>.length * percent / 100 + digits_of_u<Spec>.weight;
}

/// Exponents of one bit ask nothing of the cofactor.
template <class Model>
bool accepts_points_together(std::span<const typename Model::Value> points) {
  using Spec = typename Model::Spec;
  using Native = typename Model::Native;
  using Element = typename Native::Group::Element;
  struct Sums {
    struct Group : Native::Group {
      static Element multiply(const Element& p, const Element& q) {
        return Native::Group::multiply_any(p, q);
      }
    };
    static Element factor(const typename Model::Value& p) { return Native::load(p); }
    static bool is_member(const Element& p) {
      return Model::membership(Native::store(p)) == DecodeFailure::none;
    }
  };
  constexpr std::size_t powers = Model::index == 1 ? Spec::Family::embedding_degree / 6 : 1;
  return algo::accepts_together<Sums>(points, 1, powers * cost_of_seed<Spec>(45));
}

/// M is as for algo::BucketsOf, on classes, and has a test_cost. The least prime is that of T6, so the values
/// must lie there.
template <class F, class M, class Spec = SpecOf<F>>
bool accepts_compressed_together(std::span<const typename CurveOf<Spec>::Compressed> values) {
  bool are_in_t6 = true;
  for (const auto& value : values)
    are_in_t6 =
        core::all(are_in_t6, GtBackend<F>::is_in_t6(algo::same_bits<typename GtBackend<F>::Affine>(value)));
  const std::size_t widest = detail::computed_once([] {
    return algo::widest_exponent_in_torus(characteristic<Spec>.limbs, Spec::Family::embedding_degree / 6);
  });
  return core::declassified(are_in_t6) && algo::accepts_together<M>(values, widest, M::test_cost);
}

/// The M of a kernel without vectors, whose products are mixed.
template <class F>
struct MixedProducts {
  using Gt = algo::GtModel<GtBackend<F>>;
  using Group = typename GtBackend<F>::Torus;
  static constexpr std::size_t test_cost = cost_of_seed<SpecOf<F>>(45) + 8;

  static typename Gt::Affine factor(const typename CurveOf<SpecOf<F>>::Compressed& c) {
    return algo::same_bits<typename Gt::Affine>(c);
  }
  static bool is_member(const typename Gt::Projective& e) {
    return Gt::membership(Gt::AsClass::store(e)) == DecodeFailure::none;
  }
};

}  // namespace char3::prime
