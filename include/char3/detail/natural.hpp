// Fixed-width integers, from which the curves derive their constants at compile time.
#pragma once

#include <char3/detail/standard.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

#pragma GCC visibility push(default)

namespace char3::detail {

__extension__ using DoubleLimb = unsigned __int128;

/// Least significant first.
template <std::size_t N>
using Limbs = std::array<std::uint64_t, N>;

/// Limbs for a modulus of this many bits, with the two spare bits that lazy sums need.
constexpr std::size_t limbs_for(std::size_t bits) { return (bits + 2 + 63) / 64; }

/// An integer modulo 2^(64 N); negative values are two's complement. Only +, - and * are free of
/// branches on the value.
template <std::size_t N>
struct Natural {
  Limbs<N> limbs{};

  constexpr Natural() = default;
  constexpr explicit Natural(const Limbs<N>& value) : limbs(value) {}
  constexpr Natural(std::int64_t value) {
    limbs.fill(value < 0 ? ~std::uint64_t{0} : 0);
    limbs[0] = static_cast<std::uint64_t>(value);
  }

  static constexpr Natural from_decimal(std::string_view digits) {
    Natural value;
    for (const char digit : digits) value = 10 * value + (digit - '0');
    return value;
  }

  /// Truncated, or extended with zeros.
  template <std::size_t M>
  [[nodiscard]] constexpr Natural<M> resized() const {
    constexpr std::size_t kept = std::min(N, M);
    Natural<M> result;
    for (std::size_t i = 0; i < kept; ++i) result.limbs[i] = limbs[i];
    return result;
  }

  /// Truncated, or extended with its sign.
  template <std::size_t M>
  [[nodiscard]] constexpr Natural<M> sign_extended() const {
    return is_negative() ? -magnitude().template resized<M>() : resized<M>();
  }

  [[nodiscard]] constexpr bool bit(std::size_t i) const { return (limbs[i / 64] >> (i % 64) & 1) != 0; }
  [[nodiscard]] constexpr bool is_negative() const { return bit(64 * N - 1); }
  [[nodiscard]] constexpr Natural magnitude() const { return is_negative() ? -*this : *this; }
  [[nodiscard]] constexpr std::size_t bit_length() const {
    for (std::size_t i = N; i-- > 0;) {
      if (limbs[i] != 0) return 64 * (i + 1) - static_cast<std::size_t>(std::countl_zero(limbs[i]));
    }
    return 0;
  }

  /// The floor of this over 2^count, for a value that is not negative.
  [[nodiscard]] constexpr Natural shifted_right(std::size_t count) const {
    Natural result;
    for (std::size_t i = 0; i < N; ++i)
      result.limbs[i] = static_cast<std::uint64_t>(bits_from(count + 64 * i));
    return result;
  }

  friend constexpr bool operator==(const Natural&, const Natural&) = default;

  // These walk raw pointers, which a compiler evaluates several times faster than std::array's operator[].
  friend constexpr Natural operator+(Natural a, const Natural& b) { return a.add_multiple(b, 1, 0); }
  friend constexpr Natural operator-(Natural a) {
    for (auto& limb : a.limbs) limb = ~limb;
    return a + 1;
  }
  friend constexpr Natural operator-(const Natural& a, const Natural& b) { return a + -b; }
  friend constexpr Natural operator*(const Natural& a, const Natural& b) {
    Natural product;
    const std::uint64_t* factor = a.limbs.data();
    for (std::size_t i = 0; i < N; ++i) {
      if (!std::is_constant_evaluated() || factor[i] != 0) product.add_multiple(b, factor[i], i);
    }
    return product;
  }

  static constexpr Natural power_of_two(std::size_t exponent) {
    Natural power;
    power.limbs[exponent / 64] = std::uint64_t{1} << exponent % 64;
    return power;
  }

  [[nodiscard]] constexpr Natural pow(std::size_t exponent) const {
    if (exponent == 0) return 1;
    const Natural half = pow(exponent / 2);
    return exponent % 2 == 0 ? half * half : half * half * *this;
  }

  /// The floor of a / b, for a >= 0 and b > 0. Each round takes away an underestimate from the leading bits.
  friend constexpr Natural operator/(Natural a, const Natural& b) {
    const std::size_t b_shift = b.bit_length() > 63 ? b.bit_length() - 63 : 0;
    const DoubleLimb b_top = b.bits_from(b_shift) + (b_shift > 0 ? 1 : 0);
    const Natural minus_b = -b;
    Natural quotient;
    while (!(a + minus_b).is_negative()) {
      const std::size_t excess = a.bit_length() - b.bit_length();
      const std::size_t shift = excess > 60 ? excess - 60 : 0;
      const auto estimate = static_cast<std::int64_t>(a.bits_from(b_shift + shift) / b_top);
      const Natural part = power_of_two(shift) * (estimate > 0 ? estimate : 1);
      quotient = quotient + part;
      a = a + part * minus_b;
    }
    return quotient;
  }
  friend constexpr Natural operator%(const Natural& a, const Natural& b) { return a - a / b * b; }

 private:
  /// Adds factor * b * 2^(64 offset).
  constexpr Natural& add_multiple(const Natural& b, std::uint64_t factor, std::size_t offset) {
    std::uint64_t* to = limbs.data() + offset;
    const std::uint64_t* from = b.limbs.data();
    DoubleLimb carry = 0;
    for (std::size_t i = 0; offset + i < N; ++i, carry >>= 64) {
      carry += DoubleLimb{factor} * from[i] + to[i];
      to[i] = static_cast<std::uint64_t>(carry);
    }
    return *this;
  }

  /// The 128 bits from position `first` on.
  [[nodiscard]] constexpr DoubleLimb bits_from(std::size_t first) const {
    const auto limb = [&](std::size_t i) -> DoubleLimb {
      return first / 64 + i < N ? limbs[first / 64 + i] : 0;
    };
    return limb(0) >> first % 64 | (limb(1) | limb(2) << 64) << (64 - first % 64);
  }
};

/// The decimal digits of a non-negative number.
std::string decimal(std::span<const std::uint64_t> limbs);

/// The same of any number, with a minus sign if it is negative.
template <std::size_t N>
std::string signed_decimal(const Natural<N>& value) {
  return (value.is_negative() ? "-" : "") + decimal(value.magnitude().limbs);
}

}  // namespace char3::detail

#pragma GCC visibility pop
