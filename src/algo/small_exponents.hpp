// Public exponents that are too short to pay for a table.
#pragma once

#include "algo/group.hpp"
#include "algo/recoding.hpp"

namespace char3::algo {

inline constexpr std::size_t small_exponent_bits = 24;

/// The bits of the longest exponent, or those of the order if it is nearly as long.
template <class Scalar>
CHAR3_INLINE std::size_t longest_of(detail::Terms<Scalar> exponents) {
  constexpr std::size_t order_bits = Scalar::Curve::order_bits();
  std::size_t longest = 0;
  for (std::size_t term = 0; term < exponents.size(); ++term) {
    const std::size_t bits = SignedExponent(exponents[term]).bits;
    if (8 * bits > 7 * order_bits) return order_bits;
    longest = bits > longest ? bits : longest;
  }
  return longest;
}

/// Whether a batch of these powers, if it need not hide them, is faster one by one than in vectors.
template <class Scalar>
CHAR3_INLINE bool are_tiny(std::span<const Scalar> exponents, detail::Timing timing) {
  return (!Scalar::Curve::is_constant_time || timing == detail::Timing::variable) &&
         longest_of<Scalar>(exponents) <= 10;
}

/// The products that small_product() takes for this many terms.
template <class G>
constexpr std::size_t cost_of_small(std::size_t terms, std::size_t bits) {
  return terms * (G::Exponents::radix == 3 ? 5 * bits : 4 * bits + 6) / 12;
}

/// A product of powers by exponents of at most small_exponent_bits, from their non-adjacent forms or their
/// balanced trits. Allocates only for more than one term.
template <class G, class Scalar>
CHAR3_NOINLINE typename G::Element small_product(std::span<const typename G::Element> bases,
                                                 std::span<const Scalar> exponents) {
  constexpr int radix = G::Exponents::radix;
  constexpr std::size_t places = small_exponent_bits + 1;
  core::Scratch<Digit, places> digits(places * bases.size());
  std::size_t longest = 0;
  for (std::size_t i = 0; i < bases.size(); ++i) {
    const SignedExponent k(exponents[i]);
    std::size_t place = 0;
    for (int n = static_cast<int>(k.magnitude[0]) * (k.is_negative ? -1 : 1); n != 0; ++place) {
      const int digit = radix == 3 ? (n % 3 + 4) % 3 - 1 : n % 2 == 0 ? 0 : 2 - (n & 3);
      digits[i * places + place] = static_cast<Digit>(digit);
      n = (n - digit) / radix;
    }
    longest = place > longest ? place : longest;
  }

  Running<G> result;
  for (std::size_t place = longest; place-- > 0;) {
    result.raise(1);
    for (std::size_t i = 0; i < bases.size(); ++i) {
      if (const Digit digit = digits[i * places + place]; digit != 0) result.multiply(bases[i], digit < 0);
    }
  }
  return result.value();
}

}  // namespace char3::algo
