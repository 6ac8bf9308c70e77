// Exponents that are constants of the curve, recoded at compile time.
#pragma once

#include <char3/prime/field.hpp>

#include "algo/group.hpp"

namespace char3::prime {

/// The width-w non-adjacent form of an integer, least significant digit first.
struct PublicDigits {
  std::array<int, 192> digits{};
  std::size_t length = 0;
  std::size_t weight = 0;
  int largest = 1;

  template <std::size_t N>
  constexpr PublicDigits(const detail::Natural<N>& value, int width) {
    if (value.magnitude().bit_length() >= 190) throw std::length_error("a seed must be below 2^186");
    const int sign = value.is_negative() ? -1 : 1;
    for (auto rest = value.magnitude().template resized<3>(); rest != 0;
         rest = rest.shifted_right(1), ++length) {
      if (!rest.bit(0)) continue;
      int digit = static_cast<int>(rest.limbs[0] % (1U << width));
      // A leading 3 is cheaper as 1 1 than as 1 0 -1.
      if (digit >= 1 << (width - 1)) digit = width == 2 && rest == 3 ? 1 : digit - (1 << width);
      rest = rest - digit;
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
struct CyclotomicGroup : algo::FieldGroup<E, BinaryExponents> {
  static void square_in_place(E& g, std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) g = g.cyclotomic_square();
  }
};

/// With the window that takes the fewest products.
template <std::size_t N>
constexpr PublicDigits cheapest_digits(const detail::Natural<N>& value) {
  const auto cost = [](const PublicDigits& d) { return d.weight + static_cast<std::size_t>(d.largest / 2); };
  const PublicDigits plain(value, 2);
  const PublicDigits windowed(value, 4);
  return cost(windowed) < cost(plain) ? windowed : plain;
}

template <class Spec>
inline constexpr PublicDigits digits_of_u = cheapest_digits(Spec::u);

template <class G>
CHAR3_NOINLINE void multiply_by(typename G::Element& g, const typename G::Element& factor) {
  g = G::multiply(g, factor);
}

/// Multiplies g by the factor or by its inverse.
template <class G>
CHAR3_NOINLINE void multiply_signed(typename G::Element& g, const typename G::Element& factor, bool invert) {
  invert ? multiply_by<G>(g, G::inverse(factor)) : multiply_by<G>(g, factor);
}

/// g to the power of these digits, on which alone the operations depend. G is a Group with
/// square_in_place(g, count).
template <class G, const PublicDigits& Exponent>
CHAR3_NOINLINE typename G::Element public_multiple(const typename G::Element& g) {
  constexpr const PublicDigits& u = Exponent;
  std::array<typename G::Element, u.largest / 2 + 1> odd_powers{g};
  if constexpr (u.largest > 1) {
    const auto square = G::square(g);
    for (std::size_t i = 1; i < odd_powers.size(); ++i)
      odd_powers[i] = G::multiply(odd_powers[i - 1], square);
  }
  const auto power_of = [&](int digit) -> const auto& {
    return odd_powers[static_cast<std::size_t>(digit < 0 ? -digit : digit) / 2];
  };
  constexpr int top = u.digits[u.length - 1];
  auto result = top < 0 ? G::inverse(power_of(top)) : power_of(top);
  std::size_t owed = 0;  // squarings are taken in runs
  for (std::size_t i = u.length - 1; i-- > 0;) {
    const int digit = u.digits[i];
    ++owed;
    if (digit == 0 && i != 0) continue;
    G::square_in_place(result, owed);
    owed = 0;
    if (digit != 0) multiply_signed<G>(result, power_of(digit), digit < 0);
  }
  return result;
}

/// The group G with power_u(), on which the families write their formulas.
template <class Spec, class G>
struct Seeded : G {
  static typename G::Element power_u(const typename G::Element& g) {
    return public_multiple<G, digits_of_u<Spec>>(g);
  }
};

}  // namespace char3::prime
