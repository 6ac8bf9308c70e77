// Exponents as strings of digits, least significant first. A string stands for Σ d[i] radix^i; its digits
// may be negative or larger than the radix. Outputs must be long enough for the value.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace char3::algo {

using Digit = std::int16_t;
using Digits = std::span<const Digit>;

/// Of an exponent: enough for the order of a curve with m = 2,000.
inline constexpr std::size_t most_limbs = 52;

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

/// The lowest bits of a number in two's complement, so that the last digit is 0 or -1.
void to_bits(std::span<const std::uint64_t> limbs, std::span<Digit> out);

/// Whether all digits are 0.
bool is_zero(Digits digits);

/// The lowest of the ordinary base-3 digits of a number.
void to_trits(std::span<const std::uint64_t> number, std::span<Digit> out);

/// The generalised non-adjacent form of Clark and Liang in base 3^width, in place. Each digit stands at the
/// first position of its window. The density is 1/2 in base 3, and 4/5 in base 9.
void to_generalized_naf(std::span<Digit> trits, std::size_t width);

/// Unsigned sliding windows over ordinary trits, in place: digits below 3^width and prime to 3.
void to_sliding_windows(std::span<Digit> trits, std::size_t width);

/// The width-w non-adjacent form of binary digits: odd digits with |d| < 2^(width - 1).
void to_binary_naf(Digits in, std::size_t width, std::span<Digit> out);

/// One signed digit with |d| <= 3^width / 2 for each window of `width` trits.
void to_signed_windows(Digits trits, std::size_t width, std::span<Digit> out);

/// The same in base 2, for a number in two's complement, by Booth's recoding, in constant time. `width` is
/// below 16.
void to_booth_windows(std::span<const std::uint64_t> limbs, std::size_t width, std::span<Digit> out);

}  // namespace char3::algo
