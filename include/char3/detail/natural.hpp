// Fixed-width integers, from which the curves derive their constants at compile time.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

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
    Natural<M> result;
    for (std::size_t i = 0; i < N && i < M; ++i) result.limbs[i] = limbs[i];
    return result;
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

  friend constexpr bool operator==(const Natural&, const Natural&) = default;

  friend constexpr Natural operator+(Natural a, const Natural& b) {
    DoubleLimb carry = 0;
    for (std::size_t i = 0; i < N; ++i, carry >>= 64) {
      carry += DoubleLimb{a.limbs[i]} + b.limbs[i];
      a.limbs[i] = static_cast<std::uint64_t>(carry);
    }
    return a;
  }
  friend constexpr Natural operator-(Natural a) {
    for (auto& limb : a.limbs) limb = ~limb;
    return a + 1;
  }
  friend constexpr Natural operator-(const Natural& a, const Natural& b) { return a + -b; }
  friend constexpr Natural operator*(const Natural& a, const Natural& b) {
    Natural product;
    for (std::size_t i = 0; i < N; ++i) {
      DoubleLimb carry = 0;
      for (std::size_t j = 0; i + j < N; ++j, carry >>= 64) {
        carry += DoubleLimb{a.limbs[i]} * b.limbs[j] + product.limbs[i + j];
        product.limbs[i + j] = static_cast<std::uint64_t>(carry);
      }
    }
    return product;
  }

  [[nodiscard]] constexpr Natural pow(std::size_t exponent) const {
    if (exponent == 0) return 1;
    const Natural half = pow(exponent / 2);
    return exponent % 2 == 0 ? half * half : half * half * *this;
  }

  /// The floor of a / b, for a >= 0 and b > 0.
  friend constexpr Natural operator/(const Natural& a, const Natural& b) {
    Natural quotient;
    if (b.bit_length() <= 64) {
      DoubleLimb rest = 0;
      for (std::size_t i = N; i-- > 0; rest %= b.limbs[0]) {
        rest = rest << 64 | a.limbs[i];
        quotient.limbs[i] = static_cast<std::uint64_t>(rest / b.limbs[0]);
      }
      return quotient;
    }
    const Natural minus_b = -b;
    Natural rest;
    for (std::size_t i = a.bit_length(); i-- > 0;) {
      rest = rest + rest;
      rest.limbs[0] |= a.bit(i) ? 1U : 0U;
      if (const Natural less = rest + minus_b; !less.is_negative()) {
        rest = less;
        quotient.limbs[i / 64] |= std::uint64_t{1} << (i % 64);
      }
    }
    return quotient;
  }
  friend constexpr Natural operator%(const Natural& a, const Natural& b) { return a - a / b * b; }
};

/// The decimal digits of a non-negative number.
std::string decimal(std::span<const std::uint64_t> limbs);

}  // namespace char3::detail
