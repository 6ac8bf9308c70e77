// Methods 1 to 3 of Granger, Page and Stam, section 4: powers from the base-3 digits of the whole exponent.
// They serve any group, and do not run in constant time.
#pragma once

#include <char3/detail/natural.hpp>

#include <cstdlib>

#include "algo/group.hpp"
#include "algo/recoding.hpp"

namespace char3::algo {

template <std::size_t N>
CHAR3_INLINE auto trits_of(detail::Limbs<N> k) {
  std::array<Digit, trits_for(64 * N)> trits;
  to_trits(k, trits);
  return trits;
}

/// g to the power of base-3 digits, whose absolute values are at most `largest` <= 26.
template <class G>
CHAR3_NOINLINE typename G::Element power_by_trits(const typename G::Element& g, Digits digits,
                                                  std::size_t largest) {
  constexpr std::size_t capacity = 26;
  std::array<typename G::Element, capacity> powers;
  std::array<typename G::Affine, capacity> table;
  consecutive_powers<G>(g, std::span(powers).first(largest));
  for (std::size_t first = 0; first < largest; first += capacity / 2) {  // short batches stay on the stack
    const std::size_t size = largest - first < capacity / 2 ? largest - first : capacity / 2;
    G::normalize(std::span(powers).subspan(first, size), std::span(table).subspan(first, size));
  }

  Running<G> result;
  for (std::size_t i = digits.size(); i-- > 0;) {
    result.apply(G::cube);
    if (digits[i] != 0)
      result.multiply(table[static_cast<std::size_t>(std::abs(digits[i])) - 1], digits[i] < 0);
  }
  return result.value();
}

constexpr bool is_digit_method(Method method) {
  return method == Method::ternary || method == Method::nonary || method == Method::window;
}

/// g^k by one of the methods of is_digit_method(). k need not be reduced, nor g of prime order.
template <class G, std::size_t N>
typename G::Element power_by_digits(const typename G::Element& g, const detail::Limbs<N>& k, Method method) {
  auto trits = trits_of(k);
  if (method == Method::window) {
    to_sliding_windows(trits, 3);
    return power_by_trits<G>(g, trits, 26);
  }
  const bool nonary = method == Method::nonary;
  to_generalized_naf(trits, nonary ? 2 : 1);
  return power_by_trits<G>(g, trits, nonary ? 8 : 2);
}

}  // namespace char3::algo
