// Hashes to points in the lanes of the avx512 kernel, which take the square roots and clear the cofactors.
#pragma once

#include "prime/kernels/lane_groups.hpp"

namespace char3::prime {

/// As RootsOneByOne.
template <class F>
struct RootsInLanes {
  static constexpr bool has_lanes = true;
  template <class K>
  using V = typename Storey<LanesOf<F>, Level<K>::height>::type;

  template <class K>
  static void inverse_roots(std::span<const K> values, std::span<InverseRoot<K>> out) {
    algo::for_each_vector<F>(values.size(), 1, [&](algo::Vectorful inputs) {
      const auto roots =
          inverse_root(to_lanes<F, V<K>>([&](std::size_t lane) { return &values[inputs[lane]]; }));
      from_lanes<F>(roots.value, [&](std::size_t lane) { return &out[inputs[lane]].value; });
      for (std::size_t lane = 0; lane < inputs.size; ++lane)
        out[inputs[lane]].is_non_square = (roots.is_non_square[lane] & 1) != 0;
    });
  }

  template <class K>
  static void roots_from_absolute_norms(std::span<K> values, std::span<const F> norm_roots) {
    algo::for_each_vector<F>(values.size(), 1, [&](algo::Vectorful inputs) {
      const auto at = [&](std::size_t lane) { return &values[inputs[lane]]; };
      const auto norm_root = to_lanes<F, V<F>>([&](std::size_t lane) { return &norm_roots[inputs[lane]]; });
      from_lanes<F>(root_from_absolute_norm(to_lanes<F, V<K>>(at), norm_root), at);
    });
  }
};

template <class P, class F>
class HashInLanes {
  using Lanes = GroupInLanes<P, F>;
  using G = typename Lanes::InLanes;
  using K = typename Lanes::View::K;

 public:
  /// One hash by this map has four candidates in F_p, and a vector of roots costs about as much as two.
  static constexpr bool serves_one = SpecOf<F>::map != Map::sswu && Level<K>::height <= 1 && InResidues<P>;

  static P hash(Message message, Message tag) {
    return ResidueRoutines<P, F>::without_cofactor(
        PointModel<F, K>::template map_message<RootsInLanes<F>>(message, tag));
  }

  static void hash_each(std::span<const Message> messages, Message tag, std::span<P> out) {
    constexpr std::size_t fewest = 3;
    const std::size_t rest = out.size() % lanes_of<F>;
    const std::size_t count = out.size() - (rest < fewest ? rest : 0);
    core::for_each_block(count, block_size, [&](std::size_t begin, std::size_t size) {
      hash_block(messages.subspan(begin, size), tag, out.subspan(begin, size));
    });
    single_routines<P>().hash_each(messages.subspan(count), tag, out.subspan(count));
  }

 private:
  static constexpr std::size_t block_size = 256;

  CHAR3_NOINLINE static void hash_block(std::span<const Message> messages, Message tag, std::span<P> out) {
    core::Scratch<K> us(2 * out.size());
    for (std::size_t i = 0; i < out.size(); ++i) {
      const auto [first, second] = hashed<F, std::array<K, 2>>(messages[i], tag);
      us[2 * i] = first;
      us[2 * i + 1] = second;
    }
    core::Scratch<ProjectivePoint<K>> points(2 * out.size());
    map_over<K>().template each<RootsInLanes<F>>(us.span(), points.span());
    algo::for_each_vector<F>(out.size(), 1, [&](algo::Vectorful inputs) {
      const auto mapped = [&](std::size_t which) {
        return Lanes::gather(
            [&](std::size_t lane) { return algo::same_bits<P>(points[2 * inputs[lane] + which]); });
      };
      Lanes::scatter(cleared<K, G>(G::multiply(mapped(0), mapped(1))),
                     out.subspan(inputs.begin, inputs.size));
    });
  }
};

}  // namespace char3::prime
