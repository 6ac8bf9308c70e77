// Elements of the tower in encodings.
#pragma once

#include <char3/detail/backend.hpp>

#include <cstring>

#include "core/scratch.hpp"
#include "prime/tower/quadratic.hpp"

namespace char3::prime {

/// The elements of F in an aggregate of them, lowest first.
template <class F, class T>
CHAR3_INLINE auto coefficients_of(const T& value) {
  return std::bit_cast<std::array<F, core::count_of<F, T>>>(value);
}

/// Every encoding is the coefficients of such an aggregate, highest first.
template <class F, class T>
void write_coefficients(const T& value, std::span<std::uint8_t> out) {
  const auto coefficients = coefficients_of<F>(value);
  for (std::size_t i = 0; i < coefficients.size(); ++i) {
    std::memcpy(&out[i * F::size], coefficients[coefficients.size() - 1 - i].encode().data(), F::size);
  }
}

template <class F, class T>
DecodeFailure read_coefficients(Bytes bytes, T& value) {
  auto coefficients = coefficients_of<F>(value);
  for (std::size_t i = 0; i < coefficients.size(); ++i) {
    const Decoded<F> a = F::try_decode(bytes.subspan(i * F::size, F::size));
    if (!a) return a.reason();
    coefficients[coefficients.size() - 1 - i] = *a;
  }
  value = std::bit_cast<T>(coefficients);
  return DecodeFailure::none;
}

/// RFC 9380's sgn0: the parity of the lowest nonzero coefficient, in constant time.
template <class F, class T>
bool sign_of(const T& value) {
  bool sign = false;
  bool is_zero = true;
  for (const F& a : coefficients_of<F>(value)) {
    sign = core::any(sign, core::all(is_zero, a.encode().back() & 1));
    is_zero = core::all(is_zero, a.is_zero());
  }
  return sign;
}

}  // namespace char3::prime
