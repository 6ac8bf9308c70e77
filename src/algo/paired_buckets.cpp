#include "algo/paired_buckets.hpp"

#include <algorithm>
#include <utility>

namespace char3::algo {

PairedBuckets::PairedBuckets(PairProducts& products, std::size_t factor, std::size_t lanes,
                             std::size_t buckets, std::size_t batch)
    : products_(products),
      lanes_(lanes),
      held_(factor, buckets),
      is_full_(buckets),
      left_(factor, batch),
      right_(factor, batch),
      homes_(batch),
      is_identity_(batch),
      queue_{held_[0], &is_full_[0], left_[0], right_[0], &homes_[0], batch} {
  held_.leave_unwiped();
  left_.fill_with_zeros();
  right_.fill_with_zeros();
}

void PairedBuckets::multiply(std::span<const Placement> placements, const void* factors) {
  while (!placements.empty()) {
    placements = placements.subspan(products_.put(queue_, placements, factors));
    while (queue_.size == queue_.capacity) multiply_pairs();
  }
}

void PairedBuckets::fold(const SignedWindows& windows) {
  settle();
  std::array<Placement, 256> placements;
  for (std::size_t bit = windows.width(0) - 1; bit-- > 1;) {
    const std::size_t power = std::size_t{1} << bit;
    std::size_t count = 0;
    const auto flush = [&] { multiply(std::span(placements).first(std::exchange(count, 0)), held_[0]); };
    for (std::size_t window = 0; window < windows.count && windows.width(window) > bit + 1; ++window) {
      const std::size_t first = windows.bucket(window, 1);
      const std::size_t middle = windows.bucket(window, power);
      for (std::size_t from = middle + 1; from < middle + power; ++from) {
        if (!is_full_[from]) continue;
        for (const std::size_t to : {middle, first + (from - middle) - 1})
          placements[count++] = {static_cast<std::uint32_t>(from), static_cast<std::uint32_t>(to)};
        if (count == placements.size()) flush();
      }
    }
    flush();
    // Each d took one factor, so this brings it home. Only the powers of two stay in the queue.
    multiply_pairs();
  }
  settle();
}

// The products make new pairs, which never overtake them.
void PairedBuckets::multiply_pairs() {
  const std::size_t count = std::exchange(queue_.size, 0);
  if (count == 0) return;
  products_.multiply_each(left_[0], right_[0],
                          is_identity_.span().first((count + lanes_ - 1) / lanes_ * lanes_));
  auto homes = homes_.span().first(count);
  if (std::memchr(&is_identity_[0], 1, count) != nullptr) {
    const auto is_lost = [&](Placement home) { return is_identity_[home.factor]; };
    homes = {homes.begin(), std::remove_if(homes.begin(), homes.end(), is_lost)};
  }
  products_.put(queue_, homes, left_[0]);
}

void PairedBuckets::settle() {
  while (queue_.size > 0) multiply_pairs();
}

}  // namespace char3::algo
