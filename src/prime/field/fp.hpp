// The members of Fp, and its double-width values.
#pragma once

#include <bit>

#include "core/counting.hpp"
#include "core/frames.hpp"
#include "core/modular_inverse.hpp"
#include "prime/field/field_type.hpp"
#include "prime/field/portable.hpp"

namespace char3::prime {

template <class F>
using ArithmeticOf = typename F::KernelType::template Arithmetic<typename F::Parameters>;

/// An unreduced sum of products, kept modulo pR.
template <class Spec, class K>
struct Wide<Fp<Spec, K>> {
  using F = Fp<Spec, K>;
  Limbs<2 * F::limb_count> limbs;

  constexpr Wide() : limbs{} {}
  explicit Wide(Uninitialized /*tag*/) {}

  CHAR3_INLINE Wide operator+(const Wide& b) const {
    Wide sum{Uninitialized()};
    ArithmeticOf<F>::add(sum.limbs, limbs, b.limbs);
    return sum;
  }
  CHAR3_INLINE Wide operator-(const Wide& b) const {
    Wide difference{Uninitialized()};
    ArithmeticOf<F>::subtract(difference.limbs, limbs, b.limbs);
    return difference;
  }
  [[nodiscard]] CHAR3_INLINE Wide half() const {
    Wide result{Uninitialized()};
    ArithmeticOf<F>::halve(result.limbs, limbs);
    return result;
  }
};

template <class Spec, class K>
CHAR3_INLINE Wide<Fp<Spec, K>> multiply_wide(const Fp<Spec, K>& a, const Fp<Spec, K>& b) {
  Wide<Fp<Spec, K>> product{Uninitialized()};
  ArithmeticOf<Fp<Spec, K>>::multiply(product.limbs, a.limbs, b.limbs);
  return product;
}

template <class Spec, class K>
CHAR3_INLINE Fp<Spec, K> reduce(const Wide<Fp<Spec, K>>& a) {
  Fp<Spec, K> result{Uninitialized()};
  ArithmeticOf<Fp<Spec, K>>::reduce(result.limbs, a.limbs);
  assert(core::is_less(result.limbs, modulus<Spec>.p));
  return result;
}

template <class Spec, class K>
CHAR3_INLINE Wide<Fp<Spec, K>> square_wide(const Fp<Spec, K>& a) {
  Wide<Fp<Spec, K>> square{Uninitialized()};
  ArithmeticOf<Fp<Spec, K>>::square(square.limbs, a.limbs);
  return square;
}

template <class Spec, class K>
CHAR3_INLINE void square_in_place(Fp<Spec, K>& a, std::size_t count) {
  ArithmeticOf<Fp<Spec, K>>::square_repeatedly(a.limbs, count);
}

template <class Spec, class K>
CHAR3_INLINE void multiply_in_place(Fp<Spec, K>& a, const Fp<Spec, K>& b) {
  ArithmeticOf<Fp<Spec, K>>::multiply(a.limbs, a.limbs, b.limbs);
}

template <class Spec, class K>
struct Conversion<Fp<Spec, K>> {
  CHAR3_INLINE static Fp<Spec, K> of(const Fp<Spec>& a) { return std::bit_cast<Fp<Spec, K>>(a); }
};

/// A kernel with one routine for Factor a ± b, on elements and on wide values.
template <class F>
concept HasCombineRoutine = requires(F a) {
  ArithmeticOf<F>::template combine<3, 1>(a.limbs, a.limbs, a.limbs);
};

template <HasCombineRoutine F>
struct Combiner<F> {
  template <int A, int B>
  static constexpr bool takes = A > 2 && A < 64 && (B == 1 || B == -1);

  template <int A, int B, class T>
  CHAR3_INLINE static T combine(const T& a, const T& b) {
    T out{Uninitialized()};
    ArithmeticOf<F>::template combine<A, B>(out.limbs, a.limbs, b.limbs);
    return out;
  }
};

/// What is not worth a kernel of its own: compiled once for each curve, for the baseline instruction set.
template <class Spec>
struct BaselineRoutines {
  using Narrow = Limbs<Fp<Spec>::limb_count>;
  /// These take and give Montgomery form.
  static Narrow inverse(const Narrow& a);
  static Narrow residue(Bytes bytes);
  /// In constant time. 0 is a square.
  static bool is_square(const Narrow& a);
};

template <class Spec, class K>
CHAR3_INLINE Fp<Spec, K> Fp<Spec, K>::one() {
  Fp a{Uninitialized()};
  a.limbs = modulus<Spec>.r1;
  return a;
}

template <class Spec, class K>
Fp<Spec, K> Fp<Spec, K>::constant(std::int64_t value) {
  std::array<std::uint8_t, 8> bytes{};
  const auto word = static_cast<std::uint64_t>(value);
  core::store_big_endian<1>({core::select(value < 0, 0 - word, word)}, bytes);
  const Fp magnitude = reduce(bytes);
  return core::select(value < 0, core::without_counting<K>([&] { return -magnitude; }), magnitude);
}

template <class Spec, class K>
CHAR3_NOINLINE Fp<Spec, K> Fp<Spec, K>::reduce(Bytes bytes) {
  return std::bit_cast<Fp>(BaselineRoutines<Spec>::residue(bytes));
}

template <class Spec, class K>
CHAR3_NOINLINE auto Fp<Spec, K>::encode() const -> std::array<std::uint8_t, size> {
  std::array<std::uint8_t, size> bytes{};
  core::store_big_endian((*this * std::bit_cast<Fp>(Limbs<limb_count>{1})).limbs, bytes);
  return bytes;
}

template <class Spec, class K>
CHAR3_NOINLINE Decoded<Fp<Spec, K>> Fp<Spec, K>::try_decode(Bytes bytes) {
  if (bytes.size() != size) return DecodeFailure::wrong_length;
  const auto plain = core::load_big_endian<limb_count>(bytes.first(size));
  if (!core::declassified(core::is_less(plain, modulus<Spec>.p))) return DecodeFailure::not_reduced;
  return std::bit_cast<Fp>(plain) * std::bit_cast<Fp>(modulus<Spec>.r2);
}

template <class Spec, class K>
CHAR3_INLINE bool Fp<Spec, K>::is_zero() const {
  return core::are_equal(limbs, {});
}

template <class Spec, class K>
CHAR3_INLINE bool Fp<Spec, K>::operator==(const Fp& b) const {
  return core::are_equal(limbs, b.limbs);
}

template <class Spec, class K>
CHAR3_INLINE Fp<Spec, K> Fp<Spec, K>::operator+(const Fp& b) const {
  Fp sum{Uninitialized()};
  ArithmeticOf<Fp>::add(sum.limbs, limbs, b.limbs);
  return sum;
}

template <class Spec, class K>
CHAR3_INLINE Fp<Spec, K> Fp<Spec, K>::operator-(const Fp& b) const {
  Fp difference{Uninitialized()};
  ArithmeticOf<Fp>::subtract(difference.limbs, limbs, b.limbs);
  return difference;
}

template <class Spec, class K>
CHAR3_INLINE Fp<Spec, K> Fp<Spec, K>::operator-() const {
  static constexpr Fp zero;
  return zero - *this;
}

template <class Spec, class K>
CHAR3_INLINE Fp<Spec, K> Fp<Spec, K>::operator*(const Fp& b) const {
  Fp product{Uninitialized()};
  ArithmeticOf<Fp>::multiply(product.limbs, limbs, b.limbs);
  return product;
}

template <class Spec, class K>
CHAR3_INLINE Fp<Spec, K>& Fp<Spec, K>::operator+=(const Fp& b) {
  ArithmeticOf<Fp>::add(limbs, limbs, b.limbs);
  return *this;
}

template <class Spec, class K>
CHAR3_INLINE Fp<Spec, K>& Fp<Spec, K>::operator-=(const Fp& b) {
  ArithmeticOf<Fp>::subtract(limbs, limbs, b.limbs);
  return *this;
}

template <class Spec, class K>
CHAR3_INLINE Fp<Spec, K>& Fp<Spec, K>::operator*=(const Fp& b) {
  ArithmeticOf<Fp>::multiply(limbs, limbs, b.limbs);
  return *this;
}

template <class Spec, class K>
CHAR3_INLINE Fp<Spec, K> Fp<Spec, K>::square() const {
  Fp result{Uninitialized()};
  ArithmeticOf<Fp>::square(result.limbs, limbs);
  return result;
}

template <class Spec, class K>
CHAR3_INLINE Fp<Spec, K> Fp<Spec, K>::half() const {
  Fp result{Uninitialized()};
  ArithmeticOf<Fp>::halve(result.limbs, limbs);
  return result;
}

template <class Spec, class K>
Fp<Spec, K> Fp<Spec, K>::inverse_or_zero() const {
  core::count<K, &OperationCounts::inversions>();
  return std::bit_cast<Fp>(BaselineRoutines<Spec>::inverse(limbs));
}

template <class Spec, class K>
CHAR3_INLINE bool where_zero(const Fp<Spec, K>& a) {
  return a.is_zero();
}

}  // namespace char3::prime
