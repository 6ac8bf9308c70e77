// The fields above F_{p^2} over bounded elements. All coefficients of an element share their bounds, so each
// operation is one loop: written out like those of Pair, a product in F_{p^48} would take a megabyte of code.
//
// A way to hold F_p needs, beside what bounded.hpp lists, a Value with `Wide` and Wide::dot_of_pairs().
#pragma once

#include "prime/lazy/growth.hpp"
#include "prime/lazy/pair.hpp"
#include "prime/tower/constants.hpp"

namespace char3::prime::lazy {

/// The N coefficients in F_p of an element or a wide sum, in the order of the tower. It is a Value of
/// Bounded.
template <class V, std::size_t N>
struct Coefficients {
  using Field = typename V::Field;
  std::array<V, N> of;

  static constexpr bool is_too_large(int units, int size) { return V::is_too_large(units, size); }

  /// {make(0), ..., make(N - 1)}.
  template <class Make>
  CHAR3_NOINLINE static Coefficients made(const Make& make) {
    Coefficients result;
    for (std::size_t i = 0; i < N; ++i) result.of[i] = make(i);
    return result;
  }

  CHAR3_INLINE Coefficients operator+(const Coefficients& b) const {
    return made([&](std::size_t i) __attribute__((always_inline)) { return of[i] + b.of[i]; });
  }
  CHAR3_INLINE Coefficients operator-(const Coefficients& b) const {
    return made([&](std::size_t i) __attribute__((always_inline)) { return of[i] - b.of[i]; });
  }
};

template <unsigned Factor, class V, std::size_t N>
CHAR3_INLINE Coefficients<V, N> shifted_and_added(const Coefficients<V, N>& x) {
  return x.made([&](std::size_t i)
                    __attribute__((always_inline)) { return shifted_and_added<Factor>(x.of[i]); });
}

template <class V, std::size_t N, int P = 1, int M = 0, int S = 1>
using Extension = Bounded<Coefficients<V, N>, P, M, S>;

template <class V, std::size_t N, int P, int M, int S>
CHAR3_INLINE Bounded<V, P, M, S> coefficient(const Extension<V, N, P, M, S>& x, std::size_t i) {
  return {x.value.of[i]};
}

/// The element or sum whose coefficient i is make(i).
template <std::size_t N, class Make>
CHAR3_INLINE auto by_coefficients(const Make& make) {
  using T = decltype(make(0));
  using All = Coefficients<decltype(T::value), N>;
  return Bounded<All, T::plus, T::minus, T::size>{
      All::made([&](std::size_t i) __attribute__((always_inline)) { return make(i).value; })};
}

/// The products of the tower on bare values. Their callers keep the bounds.
template <class Narrow>
struct TowerRoutines {
  using Spec = typename Narrow::Field::Parameters;
  using Wide = typename Narrow::Wide;
  static constexpr std::size_t most_terms = 6 << (Spec::non_residues.size() - 1);

  /// Coefficient i of ξx, where x and ξ lie in the field that has N coefficients. Above F_{p^2}, ξ = ±g.
  template <std::size_t N, class V>
  CHAR3_INLINE static V of_times_xi(const V* x, std::size_t i) {
    constexpr NonResidue xi = Spec::non_residues[std::countr_zero(N) - 1];
    if constexpr (N == 2) {
      return signed_multiple<xi.c0>(x[i]) +
             (i == 0 ? signed_multiple<xi.c1 * Spec::i_squared>(x[1]) : signed_multiple<xi.c1>(x[0]));
    } else {
      static_assert(xi.c0 == 0 && xi.c1 * xi.c1 == 1);
      return signed_multiple<xi.c1>(i < N / 2 ? of_times_xi<N / 2>(x + N / 2, i) : x[i - N / 2]);
    }
  }

  /// out = factors[0] factors[1] + factors[2] factors[3] + ..., for operands of N coefficients.
  template <std::size_t N>
  CHAR3_NOINLINE static void dot(Wide* out, const Narrow* const* factors, std::size_t size) {
    if constexpr (N == 2) {
      Wide::dot_of_pairs(out, factors, size);
    } else {
      constexpr std::size_t half = N / 2;
      std::array<const Narrow*, 2 * most_terms> upper;
      std::array<const Narrow*, 2 * most_terms> mixed;
      for (std::size_t i = 0; i < size; ++i) {
        upper[i] = factors[i] + half;
        mixed[2 * i] = factors[i];
        mixed[2 * i + 1] = factors[i ^ 1] + half;
      }
      dot<half>(out, factors, size);
      dot<half>(out + half, upper.data(), size);
      CHAR3_UNROLL
      for (std::size_t i = 0; i < half; ++i) out[i] = out[i] + of_times_xi<half>(out + half, i);
      dot<half>(out + half, mixed.data(), 2 * size);
    }
  }
};

template <class V, std::size_t N, int P, int M, int S>
CHAR3_INLINE auto folded(const Extension<V, N, P, M, S>& x) {
  return by_coefficients<N>([&](std::size_t i)
                                __attribute__((always_inline)) { return folded(coefficient(x, i)); });
}

template <class V, std::size_t N, int P, int M, int S>
CHAR3_INLINE auto operand(const Extension<V, N, P, M, S>& x) {
  return by_coefficients<N>([&](std::size_t i)
                                __attribute__((always_inline)) { return operand(coefficient(x, i)); });
}

template <class V, std::size_t N, int P, int M, int S>
CHAR3_INLINE auto compacted(const Extension<V, N, P, M, S>& x) {
  return by_coefficients<N>([&](std::size_t i)
                                __attribute__((always_inline)) { return compacted(coefficient(x, i)); });
}

template <class V, std::size_t N>
CHAR3_NOINLINE Coefficients<V, N> times_xi(const Coefficients<V, N>& x) {
  using Routines = TowerRoutines<decltype(Element<typename V::Field>::value)>;
  Coefficients<V, N> result;
  CHAR3_UNROLL
  for (std::size_t i = 0; i < N; ++i) result.of[i] = Routines::template of_times_xi<N>(x.of.data(), i);
  return result;
}

template <class V, std::size_t N, int P, int M, int S>
CHAR3_INLINE auto times_xi(const Extension<V, N, P, M, S>& x) {
  constexpr int growth = growth_by_xi<typename V::Field::Parameters>;
  constexpr int units = growth * std::max(P, M);
  if constexpr (P + M + S > 2 && TooLarge<V, units, units, growth * S>) {
    return times_xi(compacted(x));
  } else {
    return Extension<V, N, units, units, growth * S>{times_xi(x.value)};
  }
}

/// The bounds of one sum of the products of these operands.
template <class V, std::size_t N, int... P, int... S>
constexpr auto bounds_of_dot(std::type_identity<Extension<V, N, P, 0, S>>... /*factors*/) {
  constexpr auto growth = static_cast<int>(growth_of_product<typename V::Field::Parameters>);
  return std::array{growth * bound_of_dot(std::array{P...}, std::array{P...}),
                    growth * bound_of_dot(std::array{S...}, std::array{S...})};
}

/// A sum that a reduction would not take is split, and a single product that it would not is of compacted
/// factors.
template <class V, std::size_t N, int P, int M, int S, class Y, class... Rest>
CHAR3_INLINE auto dot(const Extension<V, N, P, M, S>& x, const Y& y, const Rest&... rest) {
  constexpr auto bounds =
      bounds_of_dot(std::type_identity<decltype(operand(x))>(), std::type_identity<decltype(operand(y))>(),
                    std::type_identity<decltype(operand(rest))>()...);
  if constexpr (!TooLarge<V, bounds[0], bounds[0], bounds[1]>) {
    Extension<typename V::Wide, N, bounds[0], bounds[0], bounds[1]> sum;
    TowerRoutines<V>::template dot<N>(
        sum.value.of.data(),
        std::array<const V*, 2 + sizeof...(Rest)>{in_memory(x).value.of.data(), in_memory(y).value.of.data(),
                                                  in_memory(rest).value.of.data()...}
            .data(),
        2 + sizeof...(Rest));
    return sum;
  } else if constexpr (sizeof...(Rest) > 0) {
    return dot(x, y) + dot(rest...);
  } else {
    return dot(compacted(x), compacted(y));
  }
}

template <class V, std::size_t N, int P, int M, int S>
CHAR3_INLINE auto square(const Extension<V, N, P, M, S>& x) {
  return dot(x, x);
}

///@{
/// For a y in F_p.
template <class V, std::size_t N, int P, int M, int S, int P2, int M2, int S2>
CHAR3_INLINE auto operator*(const Extension<V, N, P, M, S>& x, const Bounded<V, P2, M2, S2>& y) {
  return by_coefficients<N>([&](std::size_t i)
                                __attribute__((always_inline)) { return coefficient(x, i) * y; });
}
template <class V, std::size_t N, int P, int M, int S, class X, class Y>
CHAR3_INLINE auto plus_product(const Extension<V, N, P, M, S>& sum, const X& x, const Y& y) {
  return by_coefficients<N>([&](std::size_t i) __attribute__((always_inline)) {
    return plus_product(coefficient(sum, i), coefficient(x, i), y);
  });
}
///@}

template <int Factor, class V, std::size_t N, int P, int M, int S, class X>
CHAR3_INLINE auto plus_linear(const Extension<V, N, P, M, S>& sum, const X& x) {
  return plus_product(sum, x, operand(times<Factor>(Holding<typename V::Field>::one())));
}

template <class V, std::size_t N>
struct Pending<Extension<V, N>> {
  std::array<Pending<Bounded<V, 1, 0, 1>>, N> of;

  Pending() = default;
  template <int P, int M, int S>
  CHAR3_NOINLINE Pending(const Extension<typename V::Wide, N, P, M, S>& sum) {
    for (std::size_t i = 0; i < N; ++i) of[i] = coefficient(sum, i);
  }
};

/// The product of all other conjugates over F_p. Each step takes the norm to the field below.
template <class V, std::size_t N>
CHAR3_NOINLINE Extension<V, N> adjugate(Extension<V, N> x) {
  using E = Extension<V, N>;
  const auto conjugate = [&](std::size_t half) __attribute__((always_inline)) {
    return by_coefficients<N>([&](std::size_t i) __attribute__((always_inline)) {
      return (i & half) == 0 ? coefficient(x, i) : folded(-coefficient(x, i));
    });
  };
  E last = conjugate(N / 2);
  E product = last;
  for (std::size_t half = N / 4; half > 0; half /= 2) {
    x = reduced<E>(x * last);
    last = conjugate(half);
    product = reduced<E>(product * last);
  }
  return product;
}

/// The norm down to F_p, from adjugate(x).
template <class V, std::size_t N>
CHAR3_INLINE auto norm(const Extension<V, N>& x, const Extension<V, N>& adjugate) {
  return coefficient(x * adjugate, 0);
}

/// A field of the tower above F_{p^2}.
template <class K>
concept AboveSecond = (Level<K>::height > 1);

template <AboveSecond K>
struct Over<K> {
  using F = PrimeOf<K>;
  static constexpr std::size_t count = std::size_t{1} << Level<K>::height;
  using Element = Extension<decltype(lazy::Element<F>::value), count>;

  CHAR3_NOINLINE static Element enter(const K& x) {
    return by_coefficients<count>(
        [&](std::size_t i) { return Holding<F>::enter(core::Parts<const F>::of(x)[i]); });
  }
  template <class At>
  CHAR3_INLINE static Element unscaled(const At& at) {
    return by_coefficients<count>([&](std::size_t i) {
      return Holding<F>::unscaled([&](std::size_t lane) { return &core::Parts<const F>::of(*at(lane))[i]; });
    });
  }
};

template <class V, std::size_t N>
CHAR3_NOINLINE auto leave(const Extension<V, N>& x) {
  using F = typename V::Field;
  typename Storey<F, std::countr_zero(N)>::type result;
  for (std::size_t i = 0; i < N; ++i) core::Parts<F>::of(result)[i] = leave(coefficient(x, i));
  return result;
}

/// The p-th power map of K permutes its coefficients in F_{p^2}, and multiplies their conjugates by
/// constants.
template <AboveSecond K>
class FrobeniusTimes<K> {
  using F = PrimeOf<K>;
  static constexpr std::size_t places = Over<K>::count / 2;
  using InPairs = std::array<Quadratic<F>, places>;

 public:
  FrobeniusTimes() = default;
  CHAR3_NOINLINE explicit FrobeniusTimes(const K& factor) {
    for (std::size_t place = 0; place < places; ++place) {
      InPairs unit;
      unit[place] = Quadratic<F>::one();
      const auto image = std::bit_cast<InPairs>(twisted_frobenius(std::bit_cast<K>(unit), 0) * factor);
      for (std::size_t to = 0; to < places; ++to) {
        if (image[to].is_zero()) continue;
        targets_[place] = to;
        factors_[place] = lazy::enter(image[to]);
      }
    }
  }

  CHAR3_NOINLINE Pending<ElementOver<K>> operator()(const ElementOver<K>& x) const {
    Pending<ElementOver<K>> result;
    for (std::size_t place = 0; place < places; ++place) {
      const auto product =
          pair_of(coefficient(x, 2 * place), -coefficient(x, 2 * place + 1)) * factors_[place];
      result.of[2 * targets_[place]] = product.re;
      result.of[2 * targets_[place] + 1] = product.im;
    }
    return result;
  }

 private:
  std::array<Element2<F>, places> factors_;
  std::array<std::size_t, places> targets_;
};

}  // namespace char3::prime::lazy
