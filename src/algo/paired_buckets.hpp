// Buckets whose products are made in large batches, which can share an inversion and fill vector lanes.
#pragma once

#include "algo/concepts.hpp"
#include "algo/signed_windows.hpp"
#include "core/scratch.hpp"

namespace char3::algo {

/// A bucket holds at most one factor. A second one takes the first away with it into a queue of pairs, and
/// their product comes back as a factor like any other. So the pairs never depend on one another, and the
/// batches are full even if all factors go to one bucket.
template <BatchGroup G>
class PairedBuckets {
 public:
  using Factor = typename G::Factor;

  static constexpr std::size_t bytes_of_bucket = sizeof(Factor) + sizeof(bool);
  static constexpr std::size_t bytes_of_pair =
      2 * sizeof(Factor) + sizeof(std::uint32_t) + sizeof(bool) + G::scratch_of_pair;

  /// The batch is a multiple of G::lanes.
  PairedBuckets(std::size_t buckets, std::size_t batch)
      : group_(batch),
        held_(buckets),
        is_full_(buckets),
        left_(batch),
        right_(batch),
        homes_(batch),
        is_identity_(batch) {}

  CHAR3_NOINLINE void multiply(std::span<const Placement> placements, std::span<const Factor> factors) {
    constexpr std::size_t lookahead = 12;  // the buckets do not fit the nearer caches
    const Cursor start = cursor();
    Cursor queue = start;
    for (std::size_t i = 0; i < placements.size(); ++i) {
      if (i + lookahead < placements.size()) core::prefetch(queue.held[placements[i + lookahead].bucket]);
      queue.put(placements[i].bucket, factors[placements[i].factor]);
      if (queue.size == left_.span().size()) queue.size = make_room(queue.size);
    }
    queued_ = queue.size;
  }

  /// Leaves only the buckets of the digits 1, 2, 4, ... in each window, and keeps the product of all buckets,
  /// each to the power of its digit. From the top bit down, the bucket of 2^bit + d goes into those of 2^bit
  /// and of d.
  CHAR3_NOINLINE void fold(const SignedWindows& windows) {
    settle();
    for (std::size_t bit = windows.width(0) - 1; bit-- > 1;) {
      const std::size_t power = std::size_t{1} << bit;
      Cursor queue = cursor();
      for (std::size_t window = 0; window < windows.count && windows.width(window) > bit + 1; ++window) {
        const std::size_t first = windows.bucket(window, 1);
        const std::size_t middle = windows.bucket(window, power);
        for (std::size_t from = middle + 1; from < middle + power; ++from) {
          if (!is_full_[from]) continue;
          for (const std::size_t to : {middle, first + (from - middle) - 1}) {
            queue.put(static_cast<std::uint32_t>(to), held_[from]);
            if (queue.size == left_.span().size()) queue.size = make_room(queue.size);
          }
        }
      }
      // Each d took one factor, so this brings it home. Only the powers of two stay in the queue.
      queued_ = multiply_pairs(queue.size);
    }
    settle();
  }

  /// Null if the bucket holds the identity. For use after fold().
  const Factor* held(std::size_t bucket) { return is_full_[bucket] ? &held_[bucket] : nullptr; }

 private:
  /// What put() needs, as a value that a loop can keep in registers.
  struct Cursor {
    Factor* held;
    bool* is_full;
    Factor* left;
    Factor* right;
    std::uint32_t* homes;
    std::size_t size;

    /// There must be room for a pair. Whether a bucket is full cannot be predicted, so this has no branch.
    CHAR3_INLINE void put(std::uint32_t bucket, const Factor& factor) {
      const bool makes_pair = is_full[bucket];
      const std::array places{held + bucket, right + size};
      *places[makes_pair] = factor;
      left[size] = held[bucket];
      homes[size] = bucket;
      is_full[bucket] = !makes_pair;
      size += makes_pair;
    }
  };

  CHAR3_INLINE Cursor cursor() {
    return {&held_[0], &is_full_[0], &left_[0], &right_[0], &homes_[0], queued_};
  }

  /// Multiplies the first pairs of the queue, and returns how many new ones their products make.
  CHAR3_NOINLINE std::size_t multiply_pairs(std::size_t count) {
    if (count == 0) return 0;
    const std::size_t padded = (count + G::lanes - 1) / G::lanes * G::lanes;
    group_.multiply_each(left_.span().first(padded), right_.span().first(padded),
                         is_identity_.span().first(padded));
    Cursor queue = cursor();
    queue.size = 0;  // it never overtakes i
    for (std::size_t i = 0; i < count; ++i) {
      if (!is_identity_[i]) queue.put(queue.homes[i], queue.left[i]);
    }
    return queue.size;
  }

  CHAR3_INLINE std::size_t make_room(std::size_t count) {
    while (count == left_.span().size()) count = multiply_pairs(count);
    return count;
  }

  void settle() {
    while (queued_ > 0) queued_ = multiply_pairs(queued_);
  }

  G group_;
  core::PublicScratch<Factor> held_;
  core::Scratch<bool, 0> is_full_;
  core::Scratch<Factor, 0> left_;
  core::Scratch<Factor, 0> right_;
  core::Scratch<std::uint32_t, 0> homes_;  // the bucket of each pair
  core::Scratch<bool, 0> is_identity_;
  std::size_t queued_ = 0;
};

}  // namespace char3::algo
