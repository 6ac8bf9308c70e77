// Pippenger's bucket method on a BatchGroup. The buckets of all windows stay in memory, and the terms pass
// through them a block at a time. Not constant-time.
#pragma once

#include "algo/law.hpp"
#include "algo/paired_buckets.hpp"

namespace char3::algo {

/// A BatchGroup, but for what multiplies its pairs.
struct BatchLaw {
  const Splitting& splitting;
  std::size_t factor;  // its bytes, and then those of the scratch
  std::size_t scratch_of_pair;
  std::size_t scratch_of_term;
  std::size_t lanes;
  bool (*is_identity)(const void* value);
  void (*load)(void* factors, std::span<const void* const> values, std::size_t parts);
  /// The public product of factor i to the power 2^positions[i]. The positions ascend.
  void (*join)(void* out, const void* factors, std::span<const std::size_t> positions);
};

class BatchPlan {
 public:
  BatchPlan(const BatchLaw& law, const Exponents& ks);

  /// The pairs that are multiplied at once.
  [[nodiscard]] std::size_t batch() const;
  /// `out` holds the identity, and becomes the product.
  void multi_power(PairProducts& products, const detail::Addresses& bases, void* out) const;

 private:
  [[nodiscard]] std::size_t padded(std::size_t count, std::size_t most = SIZE_MAX) const;
  void distribute(const detail::Addresses& bases, PairedBuckets& buckets) const;
  void collect(PairedBuckets& buckets, void* out) const;

  const BatchLaw& law_;
  const Exponents& ks_;
  std::size_t largest_block_;
  std::size_t largest_batch_;
  CostedWindows windows_{};
  std::size_t parts_;  // 1 if the exponents stay whole
};

template <BatchGroup G>
class BatchedPippenger final : PairProducts {
  using T = typename G::Value;
  using Factor = typename G::Factor;
  using Single = typename G::Single::Group;

 public:
  static detail::Plain<T> multi_power(const detail::Terms<T>& bases, const Exponents& ks) {
    static constexpr BatchLaw law{Single::Exponents::splitting,
                                  sizeof(Factor),
                                  G::scratch_of_pair,
                                  G::scratch_of_term,
                                  G::lanes,
                                  is_identity,
                                  load,
                                  join};
    const BatchPlan plan(law, ks);
    BatchedPippenger products(plan.batch());
    detail::Plain<T> result = G::Single::store(Single::identity());
    plan.multi_power(products, bases.addresses, &result);
    return result;
  }

 private:
  static_assert(8 % G::lanes == 0);

  explicit BatchedPippenger(std::size_t batch) : group_(batch) {}

  std::size_t put(PairQueue& queue, std::span<const Placement> placements, const void* factors) override {
    return queue.put(placements, static_cast<const Factor*>(factors));
  }
  void multiply_each(void* left, const void* right, std::span<bool> flags) override {
    group_.multiply_each({static_cast<Factor*>(left), flags.size()},
                         {static_cast<const Factor*>(right), flags.size()}, flags);
  }

  static bool is_identity(const void* value) { return G::is_identity(*static_cast<const T*>(value)); }
  static void load(void* factors, std::span<const void* const> values, std::size_t parts) {
    G::load(values, parts, static_cast<Factor*>(factors));
  }

  static void join(void* out, const void* factors, std::span<const std::size_t> positions) {
    core::Scratch<typename Single::Affine, 0> singles((positions.size() + G::lanes - 1) / G::lanes *
                                                      G::lanes);
    G::unload({static_cast<const Factor*>(factors), singles.span().size()}, singles.span());
    auto result = Single::lift(singles[positions.size() - 1]);
    for (std::size_t next = positions.size() - 1, bit = positions.back(); bit-- > 0;) {  // Horner's rule
      result = Single::square(result);
      if (next > 0 && positions[next - 1] == bit) result = Single::multiply(result, singles[--next]);
    }
    *static_cast<detail::Plain<T>*>(out) = G::Single::store(result);
  }

  G group_;
};

}  // namespace char3::algo
