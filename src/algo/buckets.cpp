#include "algo/buckets.hpp"

#include <algorithm>
#include <utility>

namespace char3::algo {

BucketRow::BucketRow(const Law& law, const core::Row& room)
    : law_(law),
      buckets_(room.part(0, room.size - size_for(law, 0))),
      spare_(room[buckets_.size]),
      waiting_(room.part(buckets_.size + 1, law.entries.lanes)) {
  assert(waiting_.size <= most_lanes);
  clear(0, buckets_.size);
}

void BucketRow::clear(std::size_t first, std::size_t count) {
  for (std::size_t i = first; i < first + count; ++i) is_full(i) = false;
}

void BucketRow::multiply_into(void* element, const Factors& form, const void* factor) {
  form.multiply(spare_, element, factor);
  std::memcpy(element, spare_, law_.elements.size);
}

void BucketRow::multiply(std::size_t bucket, const Factors& form, const void* factor) {
  if (std::exchange(is_full(bucket), true)) return multiply_into(buckets_[bucket], form, factor);
  if (form.lift != nullptr) return form.lift(buckets_[bucket], factor);
  std::memcpy(buckets_[bucket], factor, form.size);
}

void BucketRow::multiply_soon(std::size_t bucket, const void* entry, bool invert) {
  const Factors& form = law_.entries;
  if (invert) {
    form.inverse(waiting_[count_], entry);
    entry = waiting_[count_];
  }
  // Products commute, so this one may overtake one that waits for the same bucket.
  const std::span waiting(targets_.data(), count_);
  if (form.lanes == 1 || !is_full(bucket) || std::ranges::count(waiting, buckets_[bucket]) != 0)
    return multiply(bucket, form, entry);
  if (!invert) std::memcpy(waiting_[count_], entry, form.size);
  targets_[count_] = buckets_[bucket];
  if (++count_ == form.lanes) flush();
}

void BucketRow::flush() {
  const Factors& form = law_.entries;
  if (4 * count_ >= 3 * form.lanes) {
    if (count_ < form.lanes) std::memcpy(spare_, targets_[0], law_.elements.size);
    std::array<const void*, most_lanes> entries{};
    for (std::size_t i = 0; i < form.lanes; ++i) {
      entries[i] = waiting_[i < count_ ? i : 0];
      if (i >= count_) targets_[i] = spare_;
    }
    form.multiply_lanes(targets_.data(), entries.data());
  } else {
    for (std::size_t i = 0; i < count_; ++i) multiply_into(targets_[i], form, waiting_[i]);
  }
  count_ = 0;
}

}  // namespace char3::algo
