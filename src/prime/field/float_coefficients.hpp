// Integers modulo the p of a BN curve with u = v^3, as twelve small coefficients in floating point. Naehrig,
// Niederhagen and Schwabe, "New software speed records for cryptographic pairings", sections 4 and 5.
//
// Coefficient i has weight 6^ceil(i/6) v^i. N is a double, a vector of two, or a type that tracks bounds.
// Every value is an integer below 2^53, so all arithmetic is exact whether or not the compiler fuses it,
// except for the estimate of a quotient, which any nearby integer would serve.
#pragma once

#include <array>
#include <cstddef>

#include "core/attributes.hpp"

namespace char3::prime {

/// Returns the nearest integer to h / radix, and leaves the remainder in h. It must round to nearest.
template <class N>
CHAR3_INLINE N take_multiples(N& h, double radix) {
  constexpr double shift = 0x1.8p52;  // adding it leaves no bits after the point
  const N quotient = h * (1 / radix) + shift - shift;
  h = h - quotient * radix;
  return quotient;
}

template <class N, int V>
struct Coefficients {
  /// A product before its degree reduction.
  using Long = std::array<N, 23>;

  std::array<N, 12> f{};

  /// The weight of coefficient i + 1 over that of coefficient i.
  static constexpr double radix(std::size_t i) { return i % 6 == 0 ? 6.0 * V : V; }

  /// The coefficients make(0), make(1), ...
  template <class Make>
  CHAR3_INLINE static Coefficients from(const Make& make) {
    Coefficients result;
    CHAR3_UNROLL
    for (std::size_t i = 0; i < 12; ++i) result.f[i] = make(i);
    return result;
  }

  CHAR3_INLINE Coefficients operator+(const Coefficients& b) const {
    return from([&](std::size_t i) { return f[i] + b.f[i]; });
  }
  CHAR3_INLINE Coefficients operator-(const Coefficients& b) const {
    return from([&](std::size_t i) { return f[i] - b.f[i]; });
  }
  template <class Factor>
  CHAR3_INLINE Coefficients operator*(const Factor& n) const {
    return from([&](std::size_t i) { return f[i] * n; });
  }

  /// Schoolbook. Where two weights have a factor 6 more than that of their place, the terms are summed apart.
  [[nodiscard]] CHAR3_NOINLINE Long product(const Coefficients& b) const {
    Long h;
    CHAR3_UNROLL
    for (std::size_t k = 0; k < 23; ++k) {
      std::array<N, 2> sums{};
      std::array<bool, 2> started{};
      CHAR3_UNROLL
      for (std::size_t i = 0; i < 12; ++i) {
        if (i > k || k - i > 11) continue;
        const std::size_t sixes = (i + 5) / 6 + (k - i + 5) / 6 - (k + 5) / 6;
        sums[sixes] = started[sixes] ? sums[sixes] + f[i] * b.f[k - i] : f[i] * b.f[k - i];
        started[sixes] = true;
      }
      h[k] = started[1] ? sums[0] + sums[1] * 6.0 : sums[0];
    }
    return h;
  }

  /// Algorithm 2, then Algorithm 3.
  CHAR3_NOINLINE static Coefficients reduced(const Long& h) {
    return Coefficients{
        {h[0] - h[12] + h[15] * 6.0 - h[18] * 2.0 - h[21] * 6.0, h[1] - h[13] + h[16] - h[19] * 2.0 - h[22],
         h[2] - h[14] + h[17] - h[20] * 2.0, h[3] - h[12] + h[15] * 5.0 - h[18] - h[21] * 8.0,
         h[4] - h[13] * 6.0 + h[16] * 5.0 - h[19] * 6.0 - h[22] * 8.0,
         h[5] - h[14] * 6.0 + h[17] * 5.0 - h[20] * 6.0,
         h[6] - h[12] * 4.0 + h[15] * 18.0 - h[18] * 3.0 - h[21] * 30.0,
         h[7] - h[13] * 4.0 + h[16] * 3.0 - h[19] * 3.0 - h[22] * 5.0,
         h[8] - h[14] * 4.0 + h[17] * 3.0 - h[20] * 3.0, h[9] - h[12] + h[15] * 2.0 + h[18] - h[21] * 9.0,
         h[10] - h[13] * 6.0 + h[16] * 2.0 + h[19] * 6.0 - h[22] * 9.0,
         h[11] - h[14] * 6.0 + h[17] * 2.0 + h[20] * 6.0}}
        .coefficients_reduced();
  }

  /// Algorithm 3: for coefficients of any size, leaves each at about half its radix or less.
  [[nodiscard]] CHAR3_INLINE Coefficients coefficients_reduced() const {
    return carried<1, 4, 7, 10, 2, 5, 8, 11, 0, 3, 6, 9, 1, 4, 7, 10>();
  }

  /// The short reduction of section 5.2: the same for a sum of a few reduced values.
  [[nodiscard]] CHAR3_NOINLINE Coefficients short_reduced() const {
    return carried<11, 1, 3, 5, 7, 9, 0, 2, 4, 6, 8, 10>();
  }

  /// Takes away p if the value is odd. Every radix is even, so the rest is a long division.
  [[nodiscard]] CHAR3_NOINLINE Coefficients half() const {
    Coefficients h = *this;
    N is_odd = f[0];
    take_multiples(is_odd, 2);
    h.subtract_p_below_its_top(is_odd);
    h.f[11] = h.f[11] - is_odd * radix(11);
    for (std::size_t i = 12; i-- > 0;) {
      const N quotient = take_multiples(h.f[i], 2);
      if (i > 0) h.f[i - 1] = h.f[i - 1] + h.f[i] * radix(i - 1);
      h.f[i] = quotient;
    }
    return h;
  }

 private:
  /// p has coefficients 1, 1, 4, 1 and 1 at places 0, 3, 6, 9 and 12.
  CHAR3_INLINE void subtract_p_below_its_top(const N& times) {
    f[0] = f[0] - times;
    f[3] = f[3] - times;
    f[6] = f[6] - times * 4.0;
    f[9] = f[9] - times;
  }

  template <std::size_t I>
  CHAR3_INLINE void carry() {
    const N quotient = take_multiples(f[I], radix(I));
    if constexpr (I == 11) {
      subtract_p_below_its_top(quotient);
    } else {
      f[I + 1] = f[I + 1] + quotient;
    }
  }

  template <std::size_t... I>
  [[nodiscard]] CHAR3_INLINE Coefficients carried() const {
    Coefficients h = *this;
    (h.template carry<I>(), ...);
    return h;
  }
};

}  // namespace char3::prime
