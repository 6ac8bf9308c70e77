// Independent mixed products, gathered so that they fill vector lanes.
#pragma once

#include "algo/group.hpp"

namespace char3::algo {

/// Multiplies factors into buckets. With vector lanes it waits for enough products into distinct buckets.
template <class G>
class BucketFiller {
 public:
  static constexpr std::size_t lanes = 1;

  void multiply(Running<G>& bucket, const typename G::Affine& factor) { bucket.multiply(factor); }
  void flush() {}
};

template <MultipliesLanes G>
class BucketFiller<G> {
 public:
  static constexpr std::size_t lanes = G::lanes;

  CHAR3_NOINLINE void multiply(Running<G>& bucket, const typename G::Affine& factor) {
    bool is_waiting = false;
    for (std::size_t i = 0; i < count_; ++i) is_waiting |= targets_[i] == &bucket.value();
    // Products commute, so this one may overtake the one that waits.
    if (bucket.is_empty() || is_waiting) return bucket.multiply(factor);
    targets_[count_] = &bucket.value();
    factors_[count_] = factor;
    if (++count_ == lanes) flush();
  }

  CHAR3_NOINLINE void flush() {
    if (4 * count_ >= 3 * lanes) {
      typename G::Element spare = *targets_[0];
      for (std::size_t i = count_; i < lanes; ++i) targets_[i] = &spare;
      G::multiply_lanes(targets_, factors_);
    } else {
      for (std::size_t i = 0; i < count_; ++i) *targets_[i] = G::multiply(*targets_[i], factors_[i]);
    }
    count_ = 0;
  }

 private:
  std::array<typename G::Element*, lanes> targets_{};
  std::array<typename G::Affine, lanes> factors_;
  std::size_t count_ = 0;
};

}  // namespace char3::algo
