#include "algo/signed_windows.hpp"

#include <char3/detail/natural.hpp>

namespace char3::algo {

// A digit is the bits of its window as a signed number, plus the bit below them.
std::size_t SignedWindows::place(std::size_t window, std::span<const std::uint64_t> limbs,
                                 std::span<Placement> out) const {
  const std::size_t limbs_each = (limbs.size() - 1) / out.size();
  const std::size_t lowest = window == 0 ? 0 : position(window) - 1;
  const std::size_t to_top = 64 - (position(window + 1) - lowest);
  const std::size_t from_top = 63 - width(window);
  const std::size_t before_first = bucket(window, 1) - 1;
  const std::uint64_t* number = &limbs[lowest / 64];
  std::size_t placed = 0;
  for (std::size_t i = 0; i < out.size(); ++i, number += limbs_each) {
    const auto bits =
        static_cast<std::uint64_t>((detail::DoubleLimb{number[1]} << 64 | number[0]) >> lowest % 64);
    const std::int64_t digit = ((static_cast<std::int64_t>(bits << to_top) >> from_top) + 1) >> 1;
    const std::int64_t sign = digit >> 63;
    out[placed] = {
        static_cast<std::uint32_t>(2 * i - static_cast<std::size_t>(sign)),
        static_cast<std::uint32_t>(before_first + static_cast<std::size_t>((digit ^ sign) - sign))};
    placed += digit != 0 ? 1 : 0;
  }
  return placed;
}

// A bucket's first factor is free and it takes two products to collect. The half covers its memory.
CostedWindows cheapest_windows(std::size_t length, std::size_t total_bits, std::size_t most_buckets) {
  constexpr std::size_t widest = 20;
  const auto costed = [&](std::size_t count) {
    const SignedWindows windows{length, count};
    return CostedWindows{windows, total_bits * count / length + 3 * windows.buckets() / 2};
  };
  CostedWindows best = costed(length);
  for (std::size_t width = 2; width <= widest; ++width) {
    const CostedWindows other = costed((length + width - 1) / width);
    if (other.windows.buckets() <= most_buckets && other.products < best.products) best = other;
  }
  return best;
}

}  // namespace char3::algo
