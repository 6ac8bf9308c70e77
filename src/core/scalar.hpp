// The arithmetic of char3::Scalar on the tuned curves, in constant time.
#pragma once

#include <char3/scalar.hpp>

#include "core/modular_inverse.hpp"

namespace char3 {
namespace core {

template <class C>
inline constexpr Modulus order_modulus{C::order_value.template resized<detail::limbs_for(C::order_bits())>()};

}  // namespace core

namespace detail {

template <class C>
auto ScalarArithmetic<C>::reduce(Bytes bytes) -> Value {
  return core::order_modulus<C>.residue(bytes);
}

template <class C>
bool ScalarArithmetic<C>::read(Bytes bytes, Value& out) {
  out = core::load_big_endian<std::tuple_size_v<Value>>(bytes.first(Scalar<C>::size()));
  return core::declassified(core::is_less(out, core::order_modulus<C>.p));
}

template <class C>
void ScalarArithmetic<C>::write(const Value& a, std::span<std::uint8_t> out) {
  core::store_big_endian(a, out.first(Scalar<C>::size()));
}

template <class C>
std::string ScalarArithmetic<C>::to_string(const Value& a) {
  return decimal(a);
}

template <class C>
bool ScalarArithmetic<C>::equal(const Value& a, const Value& b) {
  return core::are_equal(a, b);
}

template <class C>
auto ScalarArithmetic<C>::add(const Value& a, const Value& b) -> Value {
  return core::order_modulus<C>.add(a, b);
}

template <class C>
auto ScalarArithmetic<C>::subtract(const Value& a, const Value& b) -> Value {
  return core::order_modulus<C>.subtract(a, b);
}

template <class C>
auto ScalarArithmetic<C>::multiply(const Value& a, const Value& b) -> Value {
  const auto& order = core::order_modulus<C>;
  return order.multiply(order.multiply(a, b), order.r2);
}

template <class C>
auto ScalarArithmetic<C>::inverse(const Value& a) -> Value {
  return core::modular_quotient(Value{1}, a, core::order_modulus<C>);
}

}  // namespace detail
}  // namespace char3
