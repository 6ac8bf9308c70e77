// The members of char3::Scalar.
#pragma once

#include <char3/scalar.hpp>

#include "core/modular_inverse.hpp"
#include "core/text.hpp"

namespace char3 {
namespace core {

template <class C>
inline constexpr Modulus order_modulus{C::order_value.template resized<detail::limbs_for(C::order_bits)>()};

}  // namespace core

template <class C>
Scalar<C> Scalar<C>::from_limbs(const Limbs& limbs) {
  Scalar k;
  k.limbs_ = limbs;
  return k;
}

template <class C>
Scalar<C> Scalar<C>::from_unsigned(std::uint64_t value) {
  return from_limbs(core::order_modulus<C>.multiply({value}, core::order_modulus<C>.r1));
}

template <class C>
Scalar<C> Scalar<C>::from_signed(std::int64_t value) {
  const auto bits = static_cast<std::uint64_t>(value);
  const std::uint64_t sign = bits & std::uint64_t{1} << 63;
  return from_unsigned(bits ^ sign) - from_unsigned(sign);
}

template <class C>
Scalar<C> Scalar<C>::reduce(Bytes bytes) {
  return from_limbs(core::order_modulus<C>.residue(bytes));
}

template <class C>
auto Scalar<C>::encode() const -> std::array<std::uint8_t, size> {
  std::array<std::uint8_t, size> bytes{};
  core::store_big_endian(limbs_, bytes);
  return bytes;
}

template <class C>
Decoded<Scalar<C>> Scalar<C>::try_decode(Bytes bytes) {
  if (bytes.size() != size) return DecodeFailure::wrong_length;
  const auto limbs = core::load_big_endian<std::tuple_size_v<Limbs>>(bytes);
  if (!core::is_less(limbs, core::order_modulus<C>.p)) return DecodeFailure::not_reduced;
  return from_limbs(limbs);
}

template <class C>
Decoded<Scalar<C>> Scalar<C>::try_from_string(std::string_view text) {
  const auto parsed = core::parse_integer(text);
  if (!parsed) return parsed.reason();
  const core::SignedBytes integer = *parsed;
  const Scalar magnitude = reduce(integer.magnitude);
  return integer.is_negative ? -magnitude : magnitude;
}

template <class C>
bool Scalar<C>::equals(const Scalar& b) const {
  return core::are_equal(limbs_, b.limbs_);
}

template <class C>
Scalar<C> Scalar<C>::plus(const Scalar& b) const {
  return from_limbs(core::order_modulus<C>.add(limbs_, b.limbs_));
}

template <class C>
Scalar<C> Scalar<C>::minus(const Scalar& b) const {
  return from_limbs(core::order_modulus<C>.subtract(limbs_, b.limbs_));
}

template <class C>
Scalar<C> Scalar<C>::times(const Scalar& b) const {
  const auto& order = core::order_modulus<C>;
  return from_limbs(order.multiply(order.multiply(limbs_, b.limbs_), order.r2));
}

template <class C>
Scalar<C> Scalar<C>::inverse() const {
  return from_limbs(core::modular_quotient(Limbs{1}, limbs_, core::order_modulus<C>));
}

}  // namespace char3
