// Buckets whose products are made in large batches, which can share an inversion and fill vector lanes.
#pragma once

#include "algo/signed_windows.hpp"
#include "core/room.hpp"

namespace char3::algo {

/// A bucket holds at most one factor. A second one takes the first away with it into a queue of pairs, and
/// their product comes back as a factor like any other. So the pairs never depend on one another, and the
/// batches are full even if all factors go to one bucket.
struct PairQueue {
  void* held;
  bool* is_full;
  void* left;
  void* right;
  Placement* homes;  // of the product of each pair
  std::size_t capacity;
  std::size_t size = 0;

  /// Takes placements until the queue is full, and returns how many. Whether a bucket is full cannot be
  /// predicted, so this does not branch on it. `factors` may be `held`, or `left` if the queue is empty.
  template <class Factor>
  CHAR3_INLINE std::size_t put(std::span<const Placement> placements, const Factor* factors) {
    constexpr std::size_t lookahead = 12;  // the buckets do not fit the nearer caches
    PairQueue queue = *this;               // which the loop can keep in registers
    auto* buckets = static_cast<Factor*>(queue.held);
    std::size_t i = 0;
    for (; i < placements.size() && queue.size < queue.capacity; ++i) {
      if (i + lookahead < placements.size())
        core::prefetch(buckets + placements[i + lookahead].bucket, sizeof(Factor));
      const auto [factor, bucket] = placements[i];
      const bool makes_pair = queue.is_full[bucket];
      const std::array places{buckets + bucket, static_cast<Factor*>(queue.right) + queue.size};
      *places[makes_pair] = factors[factor];
      static_cast<Factor*>(queue.left)[queue.size] = buckets[bucket];
      queue.homes[queue.size] = {static_cast<std::uint32_t>(queue.size), bucket};
      queue.is_full[bucket] = !makes_pair;
      queue.size += makes_pair;
    }
    size = queue.size;
    return i;
  }
};

/// The routines of a BatchGroup, on untyped memory.
class PairProducts {
 public:
  virtual std::size_t put(PairQueue& queue, std::span<const Placement> placements, const void* factors) = 0;
  virtual void multiply_each(void* left, const void* right, std::span<bool> is_identity) = 0;

 protected:
  ~PairProducts() = default;
};

class PairedBuckets {
 public:
  static std::size_t bytes_of_bucket(std::size_t factor) { return factor + sizeof(bool); }
  static std::size_t bytes_of_pair(std::size_t factor) {
    return 2 * factor + sizeof(Placement) + sizeof(bool);
  }

  /// For factors of this many bytes. The batch is a multiple of the lanes.
  PairedBuckets(PairProducts& products, std::size_t factor, std::size_t lanes, std::size_t buckets,
                std::size_t batch);

  void multiply(std::span<const Placement> placements, const void* factors);

  /// Leaves only the buckets of the digits 1, 2, 4, ... in each window, and keeps the product of all buckets,
  /// each to the power of its digit. From the top bit down, the bucket of 2^bit + d goes into those of 2^bit
  /// and of d.
  void fold(const SignedWindows& windows);

  /// Null if the bucket holds the identity. For use after fold().
  const void* held(std::size_t bucket) { return is_full_[bucket] ? held_[bucket] : nullptr; }

 private:
  void multiply_pairs();
  void settle();

  PairProducts& products_;
  std::size_t lanes_;
  core::Room held_;
  core::Scratch<bool, 0> is_full_;
  core::Room left_;
  core::Room right_;
  core::Scratch<Placement, 0> homes_;
  core::Scratch<bool, 0> is_identity_;
  PairQueue queue_;
};

}  // namespace char3::algo
