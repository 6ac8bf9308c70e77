// Constants that a declaration gives as text. Reading them allocates nothing, like the arithmetic that may be
// the first to need them.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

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

}  // namespace char3::prime
