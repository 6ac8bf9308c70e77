// Strings of trits as bytes: five to a byte in encodings, and uniform ones from a hash.
#pragma once

#include <char3/bytes.hpp>
#include <char3/ternary/field.hpp>

namespace char3::ternary {

using TritWords = std::span<TritWord<std::uint64_t>>;
using ConstTritWords = std::span<const TritWord<std::uint64_t>>;

/// Appends trits to an encoding. The last byte is padded with zeros.
class TritWriter {
 public:
  explicit TritWriter(std::span<std::uint8_t> out);
  void write(ConstTritWords words, int count);
  void write_trit(int trit);

 private:
  std::uint8_t* out_;
  unsigned nonzero_ = 0;  // the trits of the unfinished byte
  unsigned negative_ = 0;
  int pending_ = 0;
};

/// Reads trits from an encoding that holds enough of them.
class TritReader {
 public:
  explicit TritReader(Bytes bytes);
  /// `words` must be zero.
  void read(TritWords words, int count);
  int read_trit();
  /// Whether all bytes held five trits, and the padding is zero. Call it after the last trit.
  [[nodiscard]] DecodeFailure finish() const;

 private:
  const std::uint8_t* in_;
  std::uint64_t nonzero_ = 0;  // trits taken from the bytes but not yet read
  std::uint64_t negative_ = 0;
  int pending_ = 0;
  bool saw_large_byte_ = false;
};

/// Sets `count` trits of the zero `words` to element number `index` of the hash of a message; see
/// docs/formats.md.
void hash_to_trits(Message message, Message domain_tag, std::uint32_t index, TritWords words, int count);

/// 0 for the zero polynomial.
int lowest_nonzero_trit(ConstTritWords words);

}  // namespace char3::ternary
