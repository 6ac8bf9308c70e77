// Pippenger's bucket method on a BatchGroup. The buckets of all windows stay in memory, and the terms pass
// through them a block at a time. Not constant-time.
#pragma once

#include <cstring>

#include "algo/group.hpp"
#include "algo/paired_buckets.hpp"
#include "algo/recoding.hpp"
#include "core/montgomery.hpp"

namespace char3::algo {

template <BatchGroup G>
class BatchedPippenger {
  using T = typename G::Value;
  using Scalar = typename T::Curve::Scalar;
  using Factor = typename G::Factor;
  using Single = typename G::Single::Group;
  using Exponents = typename Single::Exponents;
  using Buckets = PairedBuckets<G>;

 public:
  CHAR3_NOINLINE static detail::Plain<T> multi_power(detail::Terms<T> bases,
                                                     detail::Terms<Scalar> exponents) {
    const Plan plan = plan_for(exponents);
    Buckets buckets(plan.windows.buckets(), padded(plan.products / 2 + 1, largest_batch));
    distribute(plan, bases, exponents, buckets);
    buckets.fold(plan.windows);
    return collect(plan.windows, buckets);
  }

 private:
  static constexpr std::size_t limbs_of_whole = std::tuple_size_v<decltype(Scalar().limbs())>;
  static constexpr std::size_t limbs_of_part = std::tuple_size_v<typename Exponents::PartLimbs>;

  // A block and a batch are sized to share the second-level cache, unless their inversions would then show.
  static constexpr std::size_t bytes_of_term =
      Exponents::parts * (2 * sizeof(Factor) + sizeof(Placement) + 8 * limbs_of_whole) + G::scratch_of_term;
  static constexpr std::size_t largest_block = std::max<std::size_t>((192 << 10) / bytes_of_term / 8 * 8, 64);
  static constexpr std::size_t largest_batch =
      std::max<std::size_t>((256 << 10) / Buckets::bytes_of_pair / 8 * 8, 64);
  static constexpr std::size_t most_buckets =
      (core::scratch_limit - largest_block * bytes_of_term - largest_batch * Buckets::bytes_of_pair) /
      Buckets::bytes_of_bucket;
  static_assert(8 % G::lanes == 0);

  struct Plan {
    SignedWindows windows;
    std::size_t products;
    std::size_t parts;  // 1 if the exponents stay whole
  };

  static std::size_t padded(std::size_t count) { return (count + G::lanes - 1) / G::lanes * G::lanes; }
  static std::size_t padded(std::size_t count, std::size_t most) {
    return count < most ? padded(count) : most;
  }

  static bool is_zero(const Scalar& k) { return core::are_equal(detail::Storage::of(k), {}); }

  /// Split exponents need fewer buckets, but a split makes one of middling length as long as any.
  CHAR3_NOINLINE static Plan plan_for(detail::Terms<Scalar> exponents) {
    std::size_t longest = 0;
    std::size_t whole_bits = 0;
    std::size_t split_bits = 0;
    for (std::size_t term = 0; term < exponents.size(); ++term) {
      const std::size_t bits = SignedExponent(exponents[term]).bits;
      if (bits == 0) continue;
      longest = bits > longest ? bits : longest;
      whole_bits += bits + 1;
      split_bits += bits + 2 < Exponents::length ? bits + 1 : Exponents::parts * Exponents::length;
    }
    const auto whole = cheapest_windows(longest + 1, whole_bits, most_buckets);
    const auto split = cheapest_windows(Exponents::length, split_bits, most_buckets);
    const auto with_collection = [](const CostedWindows& each) {
      return each.products + 3 * G::lanes * each.windows.length;
    };
    if (with_collection(whole) < with_collection(split)) return {whole.windows, whole.products, 1};
    return {split.windows, split.products, Exponents::parts};
  }

  CHAR3_NOINLINE static void distribute(const Plan& plan, detail::Terms<T> bases,
                                        detail::Terms<Scalar> exponents, Buckets& buckets) {
    const std::size_t block = padded(bases.size(), largest_block);
    const std::size_t limbs_of_term = plan.parts == 1 ? limbs_of_whole : plan.parts * limbs_of_part;
    core::Scratch<const T*, 0> chosen(block);
    core::Scratch<std::uint64_t, 0> limbs(block * limbs_of_term + 1);
    core::Scratch<Factor, 0> factors(2 * block * plan.parts);
    core::Scratch<Placement, 0> placements(block * plan.parts);

    for (std::size_t next = 0; next < bases.size();) {
      std::size_t terms = 0;
      for (; next < bases.size() && terms < block; ++next) {
        const Scalar& k = exponents[next];
        const T& base = bases[next];
        if (is_zero(k) || G::is_identity(base)) continue;
        std::uint64_t* to = &limbs[terms * limbs_of_term];
        if (plan.parts == 1) {
          const SignedExponent n(k);
          std::memcpy(to, &n.magnitude, 8 * limbs_of_whole);
          if (n.is_negative) negate(std::span(to, limbs_of_whole));
        } else {
          const auto parts = Exponents::split_to_limbs(k);
          std::memcpy(to, &parts, sizeof parts);
        }
        chosen[terms++] = &base;
      }
      if (terms == 0) break;

      G::load(chosen.span().first(terms), plan.parts, factors.span());
      for (std::size_t window = 0; window < plan.windows.count; ++window) {
        const std::size_t placed = plan.windows.place(window, limbs.span().first(terms * limbs_of_term + 1),
                                                      placements.span().first(terms * plan.parts));
        buckets.multiply(placements.span().first(placed), factors.span());
      }
    }
  }

  /// After the fold there is one bucket for each bit, which Horner's rule joins.
  CHAR3_NOINLINE static detail::Plain<T> collect(const SignedWindows& windows, Buckets& buckets) {
    core::Scratch<Factor, 0> held(padded(windows.length));
    core::Scratch<std::size_t, 0> positions(windows.length);
    std::size_t count = 0;
    for (std::size_t window = 0; window < windows.count; ++window) {
      for (std::size_t bit = 0; bit < windows.width(window); ++bit) {
        const Factor* factor = buckets.held(windows.bucket(window, std::size_t{1} << bit));
        if (factor == nullptr) continue;
        held[count] = *factor;
        positions[count++] = windows.position(window) + bit;
      }
    }
    core::Scratch<typename Single::Affine, 0> singles(padded(count));
    G::unload(held.span().first(padded(count)), singles.span());

    Running<Single> result;
    for (std::size_t i = count; i-- > 0;) {
      result.multiply(singles[i]);
      result.raise(positions[i] - (i > 0 ? positions[i - 1] : 0));
    }
    return G::Single::store(result.value());
  }
};

}  // namespace char3::algo
