// Exponents that are constants of the curve, recoded at compile time.
#pragma once

#include <char3/prime/field.hpp>

#include "algo/group.hpp"

namespace char3::prime {

/// The width-w non-adjacent form of an integer, least significant digit first.
struct PublicDigits {
  std::array<int, 130> digits{};
  std::size_t length = 0;
  std::size_t weight = 0;
  int largest = 1;

  /// |value| < 2^127.
  constexpr PublicDigits(const Seed& value, int width) {
    const int sign = value.is_negative() ? -1 : 1;
    const auto limbs = value.magnitude().limbs;
    for (auto rest = detail::DoubleLimb{limbs[1]} << 64 | limbs[0]; rest != 0; rest /= 2, ++length) {
      if (rest % 2 == 0) continue;
      int digit = static_cast<int>(rest % (1U << width));
      // A leading 3 is cheaper as 1 1 than as 1 0 -1.
      if (digit >= 1 << (width - 1)) digit = width == 2 && rest == 3 ? 1 : digit - (1 << width);
      rest -= static_cast<detail::DoubleLimb>(digit);
      digits[length] = sign * digit;
      largest = std::max(largest, digit < 0 ? -digit : digit);
      ++weight;
    }
  }
};

/// Exponents for a group that needs none but u.
struct BinaryExponents {
  static constexpr int radix = 2;
};

template <class E>
using CyclotomicGroup = algo::FieldGroup<E, BinaryExponents>;

/// u, with the window that takes the fewest products.
template <class Spec>
inline constexpr PublicDigits digits_of_u = [] {
  const auto cost = [](const PublicDigits& d) { return d.weight + static_cast<std::size_t>(d.largest / 2); };
  const PublicDigits plain(Spec::u, 2);
  const PublicDigits windowed(Spec::u, 4);
  return cost(windowed) < cost(plain) ? windowed : plain;
}();

/// g to the power of these digits, on which alone the operations depend.
template <class G, const PublicDigits& Exponent>
CHAR3_NOINLINE typename G::Element public_multiple(const typename G::Element& g) {
  constexpr const PublicDigits& u = Exponent;
  std::array<typename G::Element, u.largest / 2 + 1> odd_powers{g};
  if constexpr (u.largest > 1) {
    const auto square = G::square(g);
    for (std::size_t i = 1; i < odd_powers.size(); ++i)
      odd_powers[i] = G::multiply(odd_powers[i - 1], square);
  }
  algo::Running<G> result;
  for (std::size_t i = u.length; i-- > 0;) {
    result.apply(G::square);
    const int digit = u.digits[i];
    if (digit != 0)
      result.multiply(odd_powers[static_cast<std::size_t>(digit < 0 ? -digit : digit) / 2], digit < 0);
  }
  return result.value();
}

/// Two elements that are equal exactly when the order of g, a point of the twist or an element of T6, divides
/// r: (u + 1) + up + up^2 - 2up^3 is a multiple of r and is prime to the rest of either group's order. Dai,
/// Lin, Zhao and Zhou, "Fast subgroup membership testings for G1, G2 and GT on pairing-friendly curves".
template <class G>
CHAR3_NOINLINE std::array<typename G::Element, 2> order_test(const typename G::Element& g,
                                                             const typename G::Element& g_u) {
  const auto g_up = G::frobenius(g_u);
  const auto g_upp = G::frobenius(g_up);
  return {G::multiply(G::multiply(g, g_u), G::multiply(g_up, g_upp)), G::square(G::frobenius(g_upp))};
}

template <class G>
bool has_order_r(const typename G::Element& g, const typename G::Element& g_u) {
  const auto [left, right] = order_test<G>(g, g_u);
  return G::equal(left, right);
}

}  // namespace char3::prime
