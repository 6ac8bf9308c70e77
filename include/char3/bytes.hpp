/// \file
/// Byte strings: hex, messages, and random bytes.
#pragma once

#include <char3/errors.hpp>

#include <concepts>
#include <cstdint>
#include <random>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#pragma GCC visibility push(default)

namespace char3 {

/// Bytes that a call reads.
using Bytes = std::span<const std::uint8_t>;

/// Lower-case hex, in constant time.
std::string to_hex(Bytes bytes);

/// Hex in either case, with or without `0x`. The time reveals only whether it is valid.
Decoded<std::vector<std::uint8_t>> try_from_hex(std::string_view text);

/// Like try_from_hex(), but throws DecodeError.
inline std::vector<std::uint8_t> from_hex(std::string_view text) { return try_from_hex(text).value(); }

/// What is hashed: a view of text or of bytes.
class Message {
 public:
  /// The bytes of a string, without a terminator.
  template <std::convertible_to<std::string_view> Text>
  Message(const Text& text) {
    const std::string_view view = text;
    data_ = view.data();
    size_ = view.size();
  }
  /// A literal or a static constant array, without its terminator. Any other array of char could be a string
  /// or binary data, and does not compile: pass a std::string_view or a std::span. A constant array that has
  /// a zero before its last place is as unclear, and hashing it throws std::invalid_argument.
  template <std::size_t N>
  consteval Message(const char (&literal)[N])  // NOLINT(modernize-avoid-c-arrays)
      : data_(literal), size_(N), is_char_array_(true) {}
  /// A char buffer could be a string or binary data: pass a std::string_view or a std::span.
  template <std::size_t N>
  Message(char (&buffer)[N]) = delete;  // NOLINT(modernize-avoid-c-arrays)
  /// An array, vector or span of std::uint8_t, std::byte or char.
  template <class Range>
  requires(!std::convertible_to<const Range&, std::string_view> &&
           sizeof(*std::data(std::declval<const Range&>())) == 1) Message(const Range& bytes)
      : data_(std::data(bytes)), size_(std::size(bytes)) {}

  /// The viewed bytes.
  [[nodiscard]] Bytes bytes() const {
    const Bytes all(static_cast<const std::uint8_t*>(data_), size_);
    return is_char_array_ ? unterminated(all) : all;
  }

 private:
  static Bytes unterminated(Bytes array);

  const void* data_;
  std::size_t size_;
  bool is_char_array_ = false;
};

/// RFC 9380's expand_message_xmd with SHA-256. Throws std::invalid_argument for an empty tag or for more
/// than 8,160 bytes of output.
void expand_message(Message message, Message domain_tag, std::span<std::uint8_t> out);

/// The same with SHA-512, for at most 16,320 bytes. The curves of embedding degree 24 and 48 hash with it.
void expand_message_sha512(Message message, Message domain_tag, std::span<std::uint8_t> out);

/// Fills `out` from the system's cryptographic generator. Throws std::runtime_error if that fails.
void random_bytes(std::span<std::uint8_t> out);

/// Fills `out` from the caller's generator.
template <std::uniform_random_bit_generator Generator>
void random_bytes(std::span<std::uint8_t> out, Generator& generator) {
  std::uniform_int_distribution<std::uint64_t> words;
  std::uint64_t word = 0;
  for (std::size_t i = 0; i < out.size(); ++i) {
    word = i % 8 == 0 ? words(generator) : word >> 8;
    out[i] = static_cast<std::uint8_t>(word);
  }
}

}  // namespace char3

#pragma GCC visibility pop
