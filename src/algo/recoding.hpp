// Exponents as strings of digits, least significant first. A string stands for Σ d[i] radix^i; its digits
// may be negative or larger than the radix. Outputs must be long enough for the value.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "core/attributes.hpp"

namespace char3::algo {

using Digit = std::int16_t;
using Digits = std::span<const Digit>;

constexpr int integer_power(int base, std::size_t exponent) {
  return exponent == 0 ? 1 : base * integer_power(base, exponent - 1);
}

/// Trits enough for a number of this many bits, and for the carries of the recodings below.
constexpr std::size_t trits_for(std::size_t bits) { return bits * 631 / 1000 + 6; }

/// The length of a number.
std::size_t bit_length(std::span<const std::uint64_t> limbs);

/// Replaces a number below `order` by its least absolute value modulo that, and says whether it was negative.
bool take_absolute(std::span<std::uint64_t> limbs, std::span<const std::uint64_t> order);

/// Negates a string of digits, or a number in two's complement.
void negate(std::span<Digit> digits);
void negate(std::span<std::uint64_t> limbs);

/// A public exponent as its representative of least absolute value, so that -5 is as short as 5.
template <class Scalar>
struct SignedExponent {
  decltype(Scalar().limbs()) magnitude;
  bool is_negative;
  std::size_t bits;

  CHAR3_INLINE explicit SignedExponent(const Scalar& k)
      : magnitude(k.limbs()),
        is_negative(take_absolute(magnitude, Scalar::Curve::order_value.limbs)),
        bits(bit_length(magnitude)) {}
};

/// The lowest bits of a number; those past its end are 0.
void to_bits(std::span<const std::uint64_t> limbs, std::span<Digit> out);

/// Whether all digits are 0.
bool is_zero(Digits digits);

/// The ordinary base-3 digits of a number. Destroys `limbs`.
void to_trits(std::span<std::uint64_t> limbs, std::span<Digit> out);

/// The generalised non-adjacent form of Clark and Liang in base 3^width, in place. Each digit stands at the
/// first position of its window. The density is 1/2 in base 3, and 4/5 in base 9.
void to_generalized_naf(std::span<Digit> trits, std::size_t width);

/// Unsigned sliding windows over ordinary trits, in place: digits below 3^width and prime to 3.
void to_sliding_windows(std::span<Digit> trits, std::size_t width);

/// The width-w non-adjacent form of binary digits: odd digits with |d| < 2^(width - 1).
void to_binary_naf(Digits in, std::size_t width, std::span<Digit> out);

/// One signed digit with |d| <= radix^width / 2 for each window of `width` digits. The radix is 2 or 3; with
/// 2 this runs in constant time.
void to_signed_windows(Digits in, int radix, std::size_t width, std::span<Digit> out);

/// The same for a number in two's complement, by Booth's recoding, in constant time. `width` is below 16.
void to_booth_windows(std::span<const std::uint64_t> limbs, std::size_t width, std::span<Digit> out);

}  // namespace char3::algo
