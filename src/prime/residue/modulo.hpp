// Small moduli, from which the compiler derives the tables of a residue number system.
#pragma once

#include <char3/prime/family.hpp>

namespace char3::prime::lazy {

/// Arithmetic modulo one word, for the compiler.
struct Modulo {
  std::uint64_t m;

  template <class... Factors>
  [[nodiscard]] constexpr std::uint64_t product(std::uint64_t a, Factors... factors) const {
    ((a = static_cast<std::uint64_t>(detail::DoubleLimb{a} * factors % m)), ...);
    return a;
  }
  /// The product of all the moduli but one, or of all for an index past them. Zeros may follow them.
  template <std::size_t N>
  [[nodiscard]] constexpr std::uint64_t product_without(const std::array<std::uint64_t, N>& moduli,
                                                        std::size_t index) const {
    std::uint64_t result = 1;
    for (std::size_t i = 0; i < N && moduli[i] != 0; ++i)
      result = product(result, i == index ? 1 : moduli[i]);
    return result;
  }
  [[nodiscard]] constexpr std::uint64_t power(std::uint64_t a, std::uint64_t exponent) const {
    std::uint64_t result = 1;
    for (; exponent != 0; exponent /= 2, a = product(a, a))
      result = product(result, exponent % 2 == 0 ? 1 : a);
    return result;
  }
  /// By Euclid's algorithm, for an `a` prime to m.
  [[nodiscard]] constexpr std::uint64_t inverse(std::uint64_t a) const {
    std::uint64_t x = 1;  // x times the first a is a, and y times it is b
    for (std::uint64_t b = m, y = 0; a != 1;) {
      y = (y + m - product(b / a, x)) % m;
      b %= a;
      std::swap(a, b);
      std::swap(x, y);
    }
    return x;
  }
  template <std::size_t N>
  [[nodiscard]] constexpr std::uint64_t residue(const detail::Natural<N>& a) const {
    detail::DoubleLimb rest = 0;
    for (std::size_t i = N; i-- > 0;) rest = (rest << 64 | a.limbs[i]) % m;
    return static_cast<std::uint64_t>(rest);
  }
  /// Miller and Rabin's test for m = 3 modulo 4. These witnesses decide below 2^61.
  [[nodiscard]] constexpr bool is_prime() const {
    return std::ranges::all_of(std::array<std::uint64_t, 9>{2, 3, 5, 7, 11, 13, 17, 19, 23},
                               [&](auto witness) {
                                 const std::uint64_t symbol = power(witness, m / 2);
                                 return symbol == 1 || symbol == m - 1;
                               });
  }
};

}  // namespace char3::prime::lazy
