// Many products in progress, into which factors come in any order. What runs depends on which buckets they go
// to and on which are inverted, and not on their values.
#pragma once

#include "algo/law.hpp"

namespace char3::algo {

/// Each bucket is empty at first. If the group has lanes, the products by entries wait until they fill them.
class BucketRow {
 public:
  static constexpr std::size_t most_lanes = 8;

  /// The values in the Row of so many buckets, and the bytes of each.
  static std::size_t size_for(const Law& law, std::size_t count) { return count + 1 + law.entries.lanes; }
  static std::size_t stride_for(const Law& law) { return law.elements.size + law.alignment; }

  BucketRow(const Law& law, const core::Row& room);

  void multiply(std::size_t bucket, const Factors& form, const void* factor);
  /// The entry need not last. Until flush(), only this may be called.
  void multiply_soon(std::size_t bucket, const void* entry, bool invert);
  void flush();

  void prefetch(std::size_t bucket) const { core::prefetch(buckets_[bucket], buckets_.stride); }
  void clear(std::size_t first, std::size_t count);
  /// Null if the bucket is empty.
  [[nodiscard]] const void* value(std::size_t bucket) const {
    return is_full(bucket) ? buckets_[bucket] : nullptr;
  }

 private:
  [[nodiscard]] bool& is_full(std::size_t bucket) const {
    return *reinterpret_cast<bool*>(buckets_[bucket] + law_.elements.size);
  }
  void multiply_into(void* element, const Factors& form, const void* factor);

  const Law& law_;
  core::Row buckets_;
  std::byte* spare_;
  core::Row waiting_;  // the entries, with their buckets in targets_
  std::array<void*, most_lanes> targets_{};
  std::size_t count_ = 0;
};

}  // namespace char3::algo
