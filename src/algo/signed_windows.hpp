// Numbers in two's complement, cut into signed digits by Booth's recoding, which needs no carries. Each
// absolute value of a digit in each window names a bucket.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "core/attributes.hpp"

namespace char3::algo {

/// A factor, and the bucket that it is multiplied into.
struct Placement {
  std::uint32_t factor;
  std::uint32_t bucket;
};

/// `count` windows that cover `length` bits, the sign included. Their widths differ by at most one, and the
/// narrow ones are on top.
struct SignedWindows {
  std::size_t length;
  std::size_t count;

  [[nodiscard]] CHAR3_INLINE std::size_t position(std::size_t window) const {
    return window * narrow() + wide_below(window);
  }
  [[nodiscard]] CHAR3_INLINE std::size_t width(std::size_t window) const {
    return position(window + 1) - position(window);
  }

  /// For a digit from 1 to 2^(width - 1).
  [[nodiscard]] CHAR3_INLINE std::size_t bucket(std::size_t window, std::size_t digit) const {
    return ((window + wide_below(window)) << (narrow() - 1)) + digit - 1;
  }
  [[nodiscard]] CHAR3_INLINE std::size_t buckets() const { return bucket(count, 1); }

  /// Lists the digits of one window that are not 0, and returns how many they are. `limbs` holds a number for
  /// each entry of `out`, all of one size, and then one spare limb. The factor of number i is 2i, or 2i + 1
  /// if its digit is negative.
  std::size_t place(std::size_t window, std::span<const std::uint64_t> limbs, std::span<Placement> out) const;

 private:
  [[nodiscard]] CHAR3_INLINE std::size_t narrow() const { return length / count; }
  [[nodiscard]] CHAR3_INLINE std::size_t wide_below(std::size_t window) const {
    return window < length % count ? window : length % count;
  }
};

struct CostedWindows {
  SignedWindows windows;
  std::size_t products;
};

/// The windows that take the fewest products with at most `most_buckets`, for numbers that have at most
/// `length` bits each and `total_bits` together.
CostedWindows cheapest_windows(std::size_t length, std::size_t total_bits, std::size_t most_buckets);

}  // namespace char3::algo
