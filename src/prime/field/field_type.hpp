// The seam between the formulas and the ways to hold an element of F_p, and what is written on it alone.
#pragma once

#include <char3/prime/field.hpp>
#include <char3/prime/tower.hpp>

#include "core/attributes.hpp"

namespace char3::prime {

/// An unreduced sum of products in the field K; 0 by default.
template <class K>
struct Wide;

/// of(a) is the constant `a` of the public field, as an F.
template <class F>
struct Conversion;

template <class F, class Spec>
CHAR3_INLINE F converted(const Fp<Spec>& a) {
  return Conversion<F>::of(a);
}

/// What the formulas of the tower ask of the field below them.
template <class K>
concept FieldType = requires(const K a, const Wide<K> product) {
  { K::one() } -> std::same_as<K>;
  { (a + a - -a) * a.square() * a.half() * a.inverse_or_zero() } -> std::same_as<K>;
  { multiply_wide(a, a) + square_wide(a) - product.half() } -> std::same_as<Wide<K>>;
  { reduce(product) } -> std::same_as<K>;
};

/// The same with comparisons. where_zero() gives a bool, or for lanes a mask, for core::assign_if().
template <class K>
concept TestableField = FieldType<K> && requires(const K a) {
  where_zero(a);
};

/// A field type that can leave a sum unreduced for multiply_wide().
template <class K>
concept HasUnreducedSums = requires(const K a) {
  { a.plus_unreduced(a) } -> std::same_as<K>;
};

/// a + b as an operand of multiply_wide().
template <class K>
CHAR3_INLINE K operand_sum(const K& a, const K& b) {
  if constexpr (HasUnreducedSums<K>) {
    return a.plus_unreduced(b);
  } else {
    return a + b;
  }
}

/// A field type specialises this with combine<A, B>(a, b), for the A a + B b that it `takes` in one pass.
template <class K>
struct Combiner {
  template <int A, int B>
  static constexpr bool takes = false;
};

/// N a by doubling and adding, for a small N.
template <int N, class T>
CHAR3_INLINE T times(const T& a) {
  if constexpr (N == 0) {
    return T();
  } else if constexpr (N < 0) {
    return T() - times<-N>(a);
  } else if constexpr (N == 1) {
    return a;
  } else if constexpr (N == 2) {
    return a + a;
  } else if constexpr (N % 2 == 0) {
    return times<2>(times<N / 2>(a));
  } else {
    return times<N - 1>(a) + a;
  }
}

/// A a + B b for small A and B, on elements of K or on its wide values.
template <class K, int A, int B, class T>
CHAR3_INLINE T combination(const T& a, const T& b) {
  constexpr int sign = B > 0 ? 1 : -1;
  if constexpr (Combiner<K>::template takes<A, B>) {
    return Combiner<K>::template combine<A, B>(a, b);
  } else if constexpr (A == 0) {
    return times<B>(b);
  } else if constexpr (B == 0) {
    return times<A>(a);
  } else if constexpr (A < 0 && B > 0) {
    return combination<K, B, A>(b, a);
  } else if constexpr (B != sign) {
    return combination<K, A, sign>(a, times<sign * B>(b));
  } else if constexpr (A == 1) {
    return sign > 0 ? a + b : a - b;
  } else {
    return combination<K, 1, sign>(times<A>(a), b);
  }
}

/// Squares `a` this many times, which is at least once.
template <class T>
CHAR3_INLINE void square_in_place(T& a, std::size_t count) {
  for (std::size_t i = 0; i < count; ++i) a = a.square();
}

template <class T>
CHAR3_INLINE void multiply_in_place(T& a, const T& b) {
  a = a * b;
}

/// a^exponent by sliding windows of five bits. The exponent is public, and its least limb is first.
template <class T>
CHAR3_NOINLINE T public_power(const T& a, const std::uint64_t* exponent, std::size_t bits) {
  constexpr std::size_t width = 5;
  std::array<T, 1 << (width - 1)> odd_powers{a};
  T result = a.square();
  for (std::size_t i = 1; i < odd_powers.size(); ++i) odd_powers[i] = odd_powers[i - 1] * result;

  const auto bit = [&](std::size_t i) { return static_cast<unsigned>(exponent[i / 64] >> (i % 64) & 1); };
  result = T::one();
  for (std::size_t high = bits; high > 0;) {
    std::size_t top = high;
    while (top > 0 && bit(top - 1) == 0) --top;
    std::size_t low = top > width ? top - width : 0;
    while (low < top && bit(low) == 0) ++low;
    std::size_t digit = 0;
    for (std::size_t i = top; i-- > low;) digit = 2 * digit + bit(i);

    if (high == bits) {
      result = odd_powers[digit / 2];
    } else {
      square_in_place(result, high - low);
      if (digit != 0) multiply_in_place(result, odd_powers[digit / 2]);
    }
    high = low;
  }
  return result;
}

template <class T, std::size_t N>
CHAR3_INLINE T public_power(const T& a, const detail::Natural<N>& exponent) {
  return public_power(a, exponent.limbs.data(), exponent.bit_length());
}

}  // namespace char3::prime
