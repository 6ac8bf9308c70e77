// Constants that a declaration gives as text. Reading them allocates nothing, like the arithmetic that may be
// the first to need them.
#pragma once

#include "prime/tower/quadratic.hpp"

namespace char3::prime {

/// Lower-case hex of at most Size bytes, padded on the left with zeros.
template <std::size_t Size>
constexpr std::array<std::uint8_t, Size> declared_bytes(std::string_view hex) {
  std::array<std::uint8_t, Size> bytes{};
  for (std::size_t i = 0; i < hex.size(); ++i) {
    const char digit = hex[hex.size() - 1 - i];
    bytes.at(Size - 1 - i / 2) |=
        static_cast<std::uint8_t>((digit <= '9' ? digit - '0' : digit - 'a' + 10) << 4 * (i % 2));
  }
  return bytes;
}

/// The element of K with these coefficients in signed hex, lowest first.
template <class K, std::size_t N>
K declared_element(const std::array<std::string_view, N>& coefficients) {
  using F = PrimeOf<K>;
  std::array<F, N> values;
  for (std::size_t i = 0; i < N; ++i) {
    const bool is_negative = coefficients[i].starts_with('-');
    const F magnitude = F::reduce(declared_bytes<F::size>(coefficients[i].substr(is_negative ? 1 : 0)));
    values[i] = is_negative ? -magnitude : magnitude;
  }
  return std::bit_cast<K>(values);
}

}  // namespace char3::prime
