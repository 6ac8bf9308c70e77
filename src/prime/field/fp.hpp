// The members of Fp, and its double-width values.
//
// The tower asks of a field type F, besides its operators: Wide<F> with +, - and half(); multiply_wide(a, b);
// reduce(wide); and converted<F>(a) for a constant of the portable field.
#pragma once

#include <bit>

#include "core/frames.hpp"
#include "core/modular_inverse.hpp"
#include "prime/field/portable.hpp"

namespace char3::bn {

template <class F>
using ArithmeticOf = typename F::KernelType::template Arithmetic<typename F::Parameters>;

/// An unreduced sum of products, kept modulo pR.
template <class F>
struct Wide {
  Limbs<2 * F::limb_count> limbs;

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

template <class F, class Spec>
CHAR3_INLINE F converted(const Fp<Spec>& a) {
  if constexpr (requires { typename F::Single; }) {
    return F::broadcast(converted<typename F::Single>(a));
  } else if constexpr (requires { typename F::Digits; }) {
    return F(a);
  } else {
    return std::bit_cast<F>(a);
  }
}

/// N a by doubling and adding, for a small N > 0.
template <int N, class T>
CHAR3_INLINE T times(const T& a) {
  if constexpr (N == 1) {
    return a;
  } else if constexpr (N == 2) {
    return a + a;
  } else if constexpr (N % 2 == 0) {
    return times<2>(times<N / 2>(a));
  } else {
    return times<N - 1>(a) + a;
  }
}

/// A a + B b for small A > 0 and B != 0, on elements of F or on its wide values.
template <class F, int A, int B, class T>
CHAR3_INLINE T combination(const T& a, const T& b) {
  constexpr int sign = B > 0 ? 1 : -1;
  if constexpr (requires { T::template combine<A, B>(a, b); }) {
    return T::template combine<A, B>(a, b);
  } else if constexpr (B != sign) {
    return combination<F, A, sign>(a, times<sign * B>(b));
  } else if constexpr (A == 1) {
    return sign > 0 ? a + b : a - b;
  } else if constexpr (A > 2 && requires(T out) {
                         ArithmeticOf<F>::template combine<A, sign>(out.limbs, a.limbs, b.limbs);
                       }) {
    T out{Uninitialized()};
    ArithmeticOf<F>::template combine<A, sign>(out.limbs, a.limbs, b.limbs);
    return out;
  } else {
    return combination<F, 1, sign>(times<A>(a), b);
  }
}

/// a^exponent by windows of four bits. The exponent is public.
template <class T>
CHAR3_NOINLINE T public_power(const T& a, const Integer& exponent) {
  std::array<T, 16> table{T::one(), a};
  for (std::size_t i = 2; i < table.size(); ++i) table[i] = table[i - 1] * a;
  T result = T::one();
  bool started = false;
  for (std::size_t i = 16 * exponent.limbs.size(); i-- > 0;) {
    const std::size_t digit = exponent.limbs[i / 16] >> (4 * (i % 16)) & 15;
    if (started) result = result.square().square().square().square();
    if (digit != 0) result = result * table[digit];
    started |= digit != 0;
  }
  return result;
}

/// What is not worth a kernel of its own: compiled once for each curve, for the baseline instruction set.
template <class Spec>
struct BaselineRoutines {
  using Narrow = Limbs<Fp<Spec>::limb_count>;
  /// These take and give Montgomery form.
  static Narrow inverse(const Narrow& a);
  static Narrow residue(Bytes bytes);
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
  return core::select(value < 0, -magnitude, magnitude);
}

template <class Spec, class K>
Fp<Spec, K> Fp<Spec, K>::reduce(Bytes bytes) {
  return std::bit_cast<Fp>(BaselineRoutines<Spec>::residue(bytes));
}

template <class Spec, class K>
auto Fp<Spec, K>::encode() const -> std::array<std::uint8_t, size> {
  std::array<std::uint8_t, size> bytes{};
  core::store_big_endian((*this * std::bit_cast<Fp>(Limbs<limb_count>{1})).limbs, bytes);
  return bytes;
}

template <class Spec, class K>
Decoded<Fp<Spec, K>> Fp<Spec, K>::try_decode(Bytes bytes) {
  if (bytes.size() != size) return DecodeFailure::wrong_length;
  const auto plain = core::load_big_endian<limb_count>(bytes.first(size));
  if (!core::is_less(plain, modulus<Spec>.p)) return DecodeFailure::not_reduced;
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
CHAR3_INLINE Fp<Spec, K> Fp<Spec, K>::square() const {
  return *this * *this;
}

template <class Spec, class K>
CHAR3_INLINE Fp<Spec, K> Fp<Spec, K>::half() const {
  Fp result{Uninitialized()};
  ArithmeticOf<Fp>::halve(result.limbs, limbs);
  return result;
}

template <class Spec, class K>
Fp<Spec, K> Fp<Spec, K>::inverse() const {
  return std::bit_cast<Fp>(BaselineRoutines<Spec>::inverse(limbs));
}

/// p - 1 = 2^two_adicity odd.
template <class F>
struct TwoAdicShape {
  using Spec = typename F::Parameters;
  static constexpr int two_adicity = std::countr_zero(characteristic<Spec>.limbs[0] - 1);
  static constexpr Integer odd = characteristic<Spec> / Integer::power_of_two(two_adicity);
  static constexpr Integer half_of_odd = odd / 2;

  /// Of order 2^two_adicity.
  static const F& root_of_unity() {
    static const F root = public_power(F::constant(Spec::i_squared), odd);
    return root;
  }
};

// Tonelli and Shanks. For p = 3 mod 4 this is one power.
template <class Spec, class K>
CHAR3_NOINLINE std::optional<Fp<Spec, K>> Fp<Spec, K>::sqrt() const {
  using Shape = TwoAdicShape<Fp>;
  if (is_zero()) return *this;

  const Fp power = public_power(*this, Shape::half_of_odd);
  Fp root = *this * power;
  Fp error = root * power;           // root^2 = this * error
  Fp unit = Shape::root_of_unity();  // of order 2^level
  for (int level = Shape::two_adicity; !(error == one());) {
    int order = 0;
    for (Fp x = error; !(x == one()); x = x.square()) ++order;
    if (order == level) return std::nullopt;
    for (; level > order + 1; --level) unit = unit.square();
    root = root * unit;
    unit = unit.square();
    error = error * unit;
    level = order;
  }
  return root;
}

}  // namespace char3::bn
