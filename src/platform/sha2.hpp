// SHA-256 and SHA-512, from the system or from a library.
#pragma once

#include <char3/bytes.hpp>

#include <array>

namespace char3::platform {

template <std::size_t Bits>
struct Sha2 {
  using Digest = std::array<std::uint8_t, Bits / 8>;
  using Block = std::array<std::uint8_t, Bits / 4>;

  /// The hash of the pieces, end to end.
  static Digest of(std::initializer_list<Bytes> pieces);
};

using Sha256 = Sha2<256>;
using Sha512 = Sha2<512>;

}  // namespace char3::platform
