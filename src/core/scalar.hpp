// The arithmetic of char3::Scalar on the tuned curves, in Montgomery form and in constant time.
#pragma once

#include <char3/scalar.hpp>

#include "core/dispatch.hpp"
#include "core/modular_inverse.hpp"
#include "core/scalar_adx.hpp"

namespace char3 {
namespace core {

template <class C>
inline constexpr std::size_t scalar_limbs = std::tuple_size_v<typename detail::ScalarArithmetic<C>::Value>;

template <class C, std::size_t N = scalar_limbs<C>>
inline constexpr Modulus order_modulus{C::order_value.template resized<N>()};

/// The portable routines, out of line so that the choice of the assembly needs no frame.
template <std::size_t N>
struct PortableScalars {
  CHAR3_NOINLINE static void add(Limbs<N>& out, const Limbs<N>& a, const Limbs<N>& b, const Modulus<N>& r) {
    out = r.add(a, b);
  }
  CHAR3_NOINLINE static void subtract(Limbs<N>& out, const Limbs<N>& a, const Limbs<N>& b,
                                      const Modulus<N>& r) {
    out = r.subtract(a, b);
  }
  CHAR3_NOINLINE static void multiply(Limbs<N>& out, const Limbs<N>& a, const Limbs<N>& b,
                                      const Modulus<N>& r) {
    out = r.multiply(a, b);
  }
  /// Out of Montgomery form; b is ignored.
  static void plain(Limbs<N>& out, const Limbs<N>& a, const Limbs<N>& /*b*/, const Modulus<N>& r) {
    multiply(out, a, {1}, r);
  }
};

/// Calls work(routines) with the fastest that this CPU has for the scalars of C.
template <class C, class Work>
CHAR3_INLINE void with_scalar_routines(const Work& work) {
  if constexpr (AdxScalars<scalar_limbs<C>>::exist) {
    if (has_adx) [[likely]]
      return work(AdxScalars<scalar_limbs<C>>());
  }
  work(PortableScalars<scalar_limbs<C>>());
}

template <class C>
void write_limbs(const void* scalar, std::uint64_t* out) {
  const auto limbs = static_cast<const Scalar<C>*>(scalar)->limbs();
  std::memcpy(out, &limbs, sizeof limbs);
}

}  // namespace core

namespace detail {

template <class C>
CHAR3_NOINLINE void ScalarArithmetic<C>::add(Value& out, const Value& a, const Value& b) {
  core::with_scalar_routines<C>([&](auto routines) { routines.add(out, a, b, core::order_modulus<C>); });
}

template <class C>
CHAR3_NOINLINE void ScalarArithmetic<C>::subtract(Value& out, const Value& a, const Value& b) {
  core::with_scalar_routines<C>([&](auto routines) { routines.subtract(out, a, b, core::order_modulus<C>); });
}

// Here b may be any number of its length.
template <class C>
CHAR3_NOINLINE void ScalarArithmetic<C>::multiply(Value& out, const Value& a, const Value& b) {
  core::with_scalar_routines<C>([&](auto routines) { routines.multiply(out, a, b, core::order_modulus<C>); });
}

template <class C>
auto ScalarArithmetic<C>::reduce(Bytes bytes) -> Value {
  Value k;
  multiply(k, core::order_modulus<C>.r2, core::order_modulus<C>.residue(bytes));
  return k;
}

// A negative integer is its word less 2^64.
template <class C>
void ScalarArithmetic<C>::from_integer(Value& out, std::uint64_t word, bool is_signed) {
  const auto& order = core::order_modulus<C>;
  static constexpr Value two_to_the_64 =
      core::order_modulus<C>.power_of_two(64 * core::scalar_limbs<C> + 64).limbs;
  multiply(out, order.r2, Value{word});
  if (is_signed) subtract(out, out, core::select(word >> 63 != 0, two_to_the_64, Value{}));
}

template <class C>
bool ScalarArithmetic<C>::read(Bytes bytes, Value& out) {
  const auto number = core::load_big_endian<core::scalar_limbs<C>>(bytes.first(Scalar<C>::size()));
  multiply(out, core::order_modulus<C>.r2, number);
  return core::declassified(core::is_less(number, core::order_modulus<C>.p));
}

template <class C>
auto ScalarArithmetic<C>::plain(const Value& a) -> Plain {
  Natural<core::scalar_limbs<C>> number;
  core::with_scalar_routines<C>(
      [&](auto routines) { routines.plain(number.limbs, a, a, core::order_modulus<C>); });
  return number.template resized<std::tuple_size_v<Plain>>().limbs;
}

template <class C>
void ScalarArithmetic<C>::write(const Value& a, std::span<std::uint8_t> out) {
  core::store_big_endian(plain(a), out.first(Scalar<C>::size()));
}

template <class C>
std::string ScalarArithmetic<C>::to_string(const Value& a) {
  return decimal(plain(a));
}

template <class C>
bool ScalarArithmetic<C>::equal(const Value& a, const Value& b) {
  return core::are_equal(a, b);
}

// The division steps need a second spare bit.
template <class C>
auto ScalarArithmetic<C>::inverse_or_zero(const Value& a) -> Value {
  constexpr std::size_t n = std::tuple_size_v<Plain>;
  const auto widened = [](const Value& b) { return Natural(b).template resized<n>().limbs; };
  const Natural quotient(
      core::modular_quotient(widened(core::order_modulus<C>.r2), widened(a), core::order_modulus<C, n>));
  return quotient.template resized<core::scalar_limbs<C>>().limbs;
}

}  // namespace detail
}  // namespace char3
