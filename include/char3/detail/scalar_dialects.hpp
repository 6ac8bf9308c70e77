// The dialects of scalars, which the library has once for all curves. `scalar` is what a decoder expects of
// one.
#pragma once

#include <char3/bytes.hpp>
#include <char3/detail/expected.hpp>
#include <char3/dialect.hpp>

#pragma GCC visibility push(default)

namespace char3::detail {

/// How a dialect of bytes is given. One of text is the same either way.
enum class Spelling : std::uint8_t { raw, hex };

std::vector<Dialect> scalar_dialects(const Expected& scalar);

///@{
/// From char3's own bytes, and back. Each throws std::invalid_argument for a dialect that lacks the scalar.
std::vector<std::uint8_t> scalar_encoded_in(const Expected& scalar, Dialect dialect, Bytes own);
std::string scalar_text_in(const Expected& scalar, Dialect dialect, Bytes own);
Decoded<std::vector<std::uint8_t>> own_scalar_bytes(const Expected& scalar, Dialect dialect, Bytes input,
                                                    Spelling spelling);
///@}

[[noreturn]] void refuse_scalar(const Expected& scalar, Dialect dialect, Bytes input, Spelling spelling,
                                DecodeFailure reason);

/// The scalar in `input`, where decode() is its try_decode().
template <class Decode>
auto try_scalar_in(const Expected& scalar, Dialect dialect, Message input, Spelling spelling,
                   const Decode& decode) {
  const auto own = own_scalar_bytes(scalar, dialect, input.bytes(), spelling);
  return own ? decode(*own) : own.reason();
}

/// The same, but throws DecodeError.
template <class Decode>
auto scalar_in(const Expected& scalar, Dialect dialect, Message input, Spelling spelling,
               const Decode& decode) {
  const auto k = try_scalar_in(scalar, dialect, input, spelling, decode);
  if (!k) refuse_scalar(scalar, dialect, input.bytes(), spelling, k.reason());
  return *k;
}

}  // namespace char3::detail

#pragma GCC visibility pop
