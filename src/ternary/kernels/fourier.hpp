// The Fourier transform over F_9 = F_3(σ), on the eighth roots of unity. It takes only sums. Parts that
// are known to be zero have a type of their own, and cost nothing.
#pragma once

#include <type_traits>

#include "core/attributes.hpp"

namespace char3::ternary::fourier {

struct Zero {};

template <class T>
concept Summand = std::is_same_v<T, Zero> || requires {
  T::is_summand;
};

CHAR3_INLINE Zero operator+(Zero /*a*/, Zero /*b*/) { return {}; }
CHAR3_INLINE Zero operator-(Zero /*a*/, Zero /*b*/) { return {}; }
CHAR3_INLINE Zero operator-(Zero /*a*/) { return {}; }
template <Summand T>
CHAR3_INLINE T operator+(const T& a, Zero /*b*/) {
  return a;
}
template <Summand T>
CHAR3_INLINE T operator+(Zero /*a*/, const T& b) {
  return b;
}
template <Summand T>
CHAR3_INLINE T operator-(const T& a, Zero /*b*/) {
  return a;
}
template <Summand T>
CHAR3_INLINE T operator-(Zero /*a*/, const T& b) {
  return -b;
}

/// re + im σ.
template <class Re, class Im>
struct Complex {
  Re re;
  Im im;
};

template <class Re, class Im>
CHAR3_INLINE Complex<Re, Im> complex(const Re& re, const Im& im) {
  return {re, im};
}

/// a + σ^Turns b.
template <int Turns, class A, class B>
CHAR3_INLINE auto plus_turned(const A& a, const B& b) {
  if constexpr (Turns % 4 == 0) {
    return complex(a.re + b.re, a.im + b.im);
  } else if constexpr (Turns % 4 == 1) {
    return complex(a.re - b.im, a.im + b.re);
  } else if constexpr (Turns % 4 == 2) {
    return complex(a.re - b.re, a.im - b.im);
  } else {
    return complex(a.re + b.im, a.im - b.re);
  }
}

template <int I>
using Index = std::integral_constant<int, I>;

/// X_k = a + σ^k b + σ^2k c + σ^3k d for k < 4, where c and d are first multiplied by σ^Turns.
/// Each goes to emit(Index<First + 2k>, X_k).
template <int First, int Turns, class A, class B, class C, class D, class Emit>
CHAR3_INLINE void butterflies(const A& a, const B& b, const C& c, const D& d, const Emit& emit) {
  const auto even_sum = plus_turned<Turns>(a, c);
  const auto even_difference = plus_turned<Turns + 2>(a, c);
  const auto odd_sum = plus_turned<Turns>(b, d);
  const auto odd_difference = plus_turned<Turns + 2>(b, d);
  emit(Index<First>(), plus_turned<0>(even_sum, odd_sum));
  emit(Index<First + 4>(), plus_turned<2>(even_sum, odd_sum));
  emit(Index<First + 2>(), plus_turned<1>(even_difference, odd_difference));
  emit(Index<First + 6>(), plus_turned<3>(even_difference, odd_difference));
}

/// Calls emit(Index<k>, X_k) for each X_k = Σ x(Index<t>) ω^tk, where ω = 1 - σ is a square root of σ. The
/// even and the odd k each read the inputs anew, and so fit the registers.
template <class Input, class Emit>
CHAR3_INLINE void transform(const Input& x, const Emit& emit) {
  const auto sum = [&]<int T>(Index<T> t) __attribute__((always_inline)) {
    return plus_turned<0>(x(t), x(Index<T + 4>()));
  };
  const auto difference = [&]<int T>(Index<T> t) __attribute__((always_inline)) {
    return plus_turned<2>(x(t), x(Index<T + 4>()));
  };
  const auto times_omega = [](const auto& z) __attribute__((always_inline)) { return plus_turned<3>(z, z); };
  butterflies<0, 0>(sum(Index<0>()), sum(Index<1>()), sum(Index<2>()), sum(Index<3>()), emit);
  butterflies<1, 1>(difference(Index<0>()), times_omega(difference(Index<1>())), difference(Index<2>()),
                    times_omega(difference(Index<3>())), emit);
}

}  // namespace char3::ternary::fourier
