// Integers as text.
#pragma once

#include <char3/bytes.hpp>

namespace char3::core {

struct SignedBytes {
  bool is_negative = false;
  std::vector<std::uint8_t> magnitude;  // big-endian
};

/// A decimal or 0x integer of at most 10,000 digits, with or without a sign.
Decoded<SignedBytes> parse_integer(std::string_view text);

}  // namespace char3::core
