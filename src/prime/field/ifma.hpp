// Eight elements of F_p side by side, in limbs of 52 bits on AVX-512 IFMA. See docs/kernels.md.
//
// An element is in Montgomery form for R' = 2^(52 L), has limbs in [0, 2^52) and is below 2p. A wide value
// has signed limbs that carry only when it is reduced or scaled, so its sums cost one operation a limb.
#pragma once

#include <immintrin.h>

#include "algo/batch_inverse.hpp"
#include "prime/field/fp.hpp"

namespace char3::prime {

using Vector [[gnu::vector_size(64)]] = std::int64_t;

namespace ifma {

inline constexpr std::int64_t limb_mask = (std::int64_t{1} << 52) - 1;

CHAR3_INLINE __m512i raw(const Vector& a) { return reinterpret_cast<__m512i>(a); }

/// sum plus the low, or the high, 52 bits of a b.
CHAR3_INLINE Vector plus_low(const Vector& sum, const Vector& a, const Vector& b) {
  return reinterpret_cast<Vector>(_mm512_madd52lo_epu64(raw(sum), raw(a), raw(b)));
}
CHAR3_INLINE Vector plus_high(const Vector& sum, const Vector& a, const Vector& b) {
  return reinterpret_cast<Vector>(_mm512_madd52hi_epu64(raw(sum), raw(a), raw(b)));
}

/// {make(0), ..., make(N - 1)}.
template <std::size_t N, class Make>
CHAR3_INLINE std::array<Vector, N> limbwise(const Make& make) {
  std::array<Vector, N> limbs;
  CHAR3_UNROLL
  for (std::size_t i = 0; i < N; ++i) limbs[i] = make(i);
  return limbs;
}

/// Brings all limbs but the top one into [0, 2^52).
template <std::size_t N>
CHAR3_INLINE void carry(std::array<Vector, N>& a) {
  CHAR3_UNROLL
  for (std::size_t i = 0; i + 1 < N; ++i) {
    a[i + 1] += a[i] >> 52;
    a[i] &= limb_mask;
  }
}

/// Whether every lane of every limb lies in [low, high).
template <std::size_t N>
CHAR3_INLINE bool is_within(const std::array<Vector, N>& a, std::int64_t low, std::int64_t high) {
  Vector outside{};
  for (const Vector& limb : a) outside |= (limb < low) | (limb >= high);
  return _mm512_test_epi64_mask(raw(outside), raw(outside)) == 0;
}

/// Limb i, of To bits, of the number whose N limbs of From bits are `a`.
template <std::size_t To, std::size_t From, class Limb, std::size_t N>
CHAR3_INLINE constexpr Limb regrouped(const std::array<Limb, N>& a, std::size_t i) {
  Limb limb{};
  for (std::size_t j = To * i / From; j < N && From * j < To * (i + 1); ++j) {
    limb |= From * j < To * i ? a[j] >> (To * i - From * j) : a[j] << (From * j - To * i);
  }
  return limb & (~std::uint64_t{0} >> (64 - To));
}

}  // namespace ifma

/// F is the scalar field that the lanes are loaded from.
template <class F>
struct FpLanes {
  using Parameters = typename F::Parameters;
  using Single = F;
  static constexpr std::size_t lanes = 8;
  static constexpr std::size_t count = (F::bits + 3 + 51) / 52;
  using Limbs = std::array<Vector, count>;
  using Constant = std::array<std::int64_t, count>;

  static constexpr Constant limbs_of(const core::Limbs<F::limb_count>& value) {
    Constant limbs{};
    for (std::size_t i = 0; i < count; ++i)
      limbs[i] = static_cast<std::int64_t>(ifma::regrouped<52, 64>(value, i));
    return limbs;
  }
  template <std::size_t Exponent>
  static constexpr Constant power_of_two = limbs_of(modulus<Parameters>.power_of_two(Exponent).limbs);
  static constexpr Constant p = limbs_of(modulus<Parameters>.p);
  static_assert(p.back() >= 16, "sums judge by the top limb, which must hold at least five bits of p");

  Limbs limbs{};

  CHAR3_INLINE static FpLanes from_constant(const Constant& value) {
    return {ifma::limbwise<count>([&](std::size_t i) { return Vector{} + value[i]; })};
  }
  static FpLanes one() { return from_constant(power_of_two<52 * count>); }

  /// Subtracts the multiple of p that leaves a number of signed limbs between p/4 and 7p/4. It must be below
  /// 1000p in absolute value. The quotient comes from the top bits, where p is about 2^16.
  CHAR3_INLINE static FpLanes settled(Limbs a) {
    constexpr int shift = F::bits - 52 * (count - 1) - 16;
    constexpr auto top_bits = [](const auto& number) {
      if constexpr (shift >= 0) {
        return number[count - 1] >> shift;
      } else {
        return number[count - 1] * (1 << -shift) + (number[count - 2] >> (52 + shift));
      }
    };
    constexpr std::int64_t reciprocal = (std::int64_t{1} << 32) / top_bits(p);
    const Vector scaled = reinterpret_cast<Vector>(
        _mm512_maskz_mul_epi32(0xff, ifma::raw(top_bits(a)), ifma::raw(Vector{} + reciprocal)));
    const Vector quotient = (scaled - (std::int64_t{1} << 31)) >> 32;
    assert(ifma::is_within(std::array{quotient}, -1000, 1000));
    CHAR3_UNROLL
    for (std::size_t i = 0; i < count; ++i) {
      a[i] -= reinterpret_cast<Vector>(_mm512_mullo_epi64(ifma::raw(quotient), ifma::raw(Vector{} + p[i])));
    }
    ifma::carry(a);
    return {a};
  }

  /// x a + y b, with a small integer x and y for each lane.
  CHAR3_NOINLINE static FpLanes linear(const Vector& x, const FpLanes& a, const Vector& y, const FpLanes& b) {
    return settled(ifma::limbwise<count>([&](std::size_t i) { return x * a.limbs[i] + y * b.limbs[i]; }));
  }
  template <int A, int B>
  CHAR3_NOINLINE static FpLanes combine(const FpLanes& a, const FpLanes& b) {
    return settled(ifma::limbwise<count>([&](std::size_t i) { return A * a.limbs[i] + B * b.limbs[i]; }));
  }

  // The top limb decides, roughly, on two corrections by p. The margins of p/2 absorb its error.
  CHAR3_NOINLINE FpLanes operator+(const FpLanes& b) const {
    const Vector top = limbs.back() + b.limbs.back();
    const Vector once = top > 3 * p.back() / 2;
    const Vector twice = top > 5 * p.back() / 2;
    return carried([&](std::size_t i) { return limbs[i] + b.limbs[i] - (once & p[i]) - (twice & p[i]); });
  }
  CHAR3_NOINLINE FpLanes operator-(const FpLanes& b) const {
    const Vector top = limbs.back() - b.limbs.back();
    const Vector once = top < p.back() / 2;
    const Vector twice = top < -p.back() / 2;
    return carried([&](std::size_t i) { return limbs[i] - b.limbs[i] + (once & p[i]) + (twice & p[i]); });
  }
  /// Below 4p, which only a wide product may take.
  [[nodiscard]] CHAR3_NOINLINE FpLanes plus_unreduced(const FpLanes& b) const {
    return carried([&](std::size_t i) { return limbs[i] + b.limbs[i]; });
  }
  FpLanes operator-() const { return FpLanes() - *this; }
  CHAR3_NOINLINE FpLanes operator*(const FpLanes& b) const {
    Limbs product = montgomery(wide_product(*this, b));  // below p + 4p^2/R'
    ifma::carry(product);
    return {product};
  }
  [[nodiscard]] FpLanes square() const { return *this * *this; }
  [[nodiscard]] CHAR3_NOINLINE FpLanes half() const {
    Limbs result = halved(limbs);
    ifma::carry(result);
    return {result};
  }

  /// One scalar inversion serves all lanes.
  [[nodiscard]] CHAR3_NOINLINE FpLanes inverse() const {
    std::array<F, lanes> values;
    store([&](std::size_t i) { return &values[i]; });
    std::array<F, lanes> inverses;
    algo::for_each_inverse<F>(
        lanes, [&](std::size_t i) -> const F& { return values[i]; },
        [&](std::size_t i, const F& a) { inverses[i] = a; });
    return load([&](std::size_t i) { return &inverses[i]; });
  }

  /// All ones in the lanes that hold 0, which is 0 or p.
  [[nodiscard]] Vector zero_lanes() const {
    Vector from_zero{};
    Vector from_p{};
    for (std::size_t i = 0; i < count; ++i) {
      from_zero |= limbs[i];
      from_p |= limbs[i] ^ p[i];
    }
    return (from_zero == 0) | (from_p == 0);
  }

  /// Lane i is *at(i), times R/R'.
  template <class At>
  CHAR3_INLINE static FpLanes load_unscaled(const At& at) {
    const auto words = algo::array_of<F::limb_count>([&](std::size_t j) {
      return Unsigned{at(0)->limbs[j], at(1)->limbs[j], at(2)->limbs[j], at(3)->limbs[j],
                      at(4)->limbs[j], at(5)->limbs[j], at(6)->limbs[j], at(7)->limbs[j]};
    });
    return {ifma::limbwise<count>([&](std::size_t i) __attribute__((always_inline)) {
      return reinterpret_cast<Vector>(ifma::regrouped<52, 64>(words, i));
    })};
  }
  /// Times R'/R.
  [[nodiscard]] FpLanes rescaled() const {
    return *this * from_constant(power_of_two<104 * count - 64 * F::limb_count>);
  }

  /// Lane i is *at(i).
  template <class At>
  CHAR3_INLINE static FpLanes load(const At& at) {
    return load_unscaled(at).rescaled();
  }
  CHAR3_NOINLINE static FpLanes broadcast(const F& a) {
    return load([&](std::size_t /*lane*/) { return &a; });
  }

  /// *at(i) is lane i.
  template <class At>
  CHAR3_INLINE void store(const At& at) const {
    const auto words = stored_words();
    for (std::size_t i = 0; i < lanes; ++i) {
      for (std::size_t j = 0; j < F::limb_count; ++j) at(i)->limbs[j] = words[j][i];
    }
  }

  CHAR3_INLINE static std::array<Vector, 2 * count> wide_product(const FpLanes& a, const FpLanes& b) {
    auto columns = ifma::limbwise<2 * count>([](std::size_t /*limb*/) { return Vector{}; });
    accumulate(columns, a, b);
    return columns;
  }

  /// Adds the schoolbook columns of a b, each below 2 L 2^52.
  CHAR3_INLINE static void accumulate(std::array<Vector, 2 * count>& columns, const FpLanes& a,
                                      const FpLanes& b) {
    assert(ifma::is_within(a.limbs, 0, ifma::limb_mask + 1) &&
           ifma::is_within(std::array{a.limbs.back()}, 0, 4 * p.back() + 4));
    assert(ifma::is_within(b.limbs, 0, ifma::limb_mask + 1) &&
           ifma::is_within(std::array{b.limbs.back()}, 0, 4 * p.back() + 4));
    CHAR3_UNROLL
    for (std::size_t i = 0; i < count; ++i) {
      CHAR3_UNROLL
      for (std::size_t j = 0; j < count; ++j) {
        columns[i + j] = ifma::plus_low(columns[i + j], a.limbs[i], b.limbs[j]);
        columns[i + j + 1] = ifma::plus_high(columns[i + j + 1], a.limbs[i], b.limbs[j]);
      }
    }
  }

  /// a / R' modulo p, with limbs that have not carried. It exceeds the true quotient by less than p.
  CHAR3_INLINE static Limbs montgomery(std::array<Vector, 2 * count> a) {
    const Vector minus_inverse =
        Vector{} + static_cast<std::int64_t>(modulus<Parameters>.minus_inverse & ifma::limb_mask);
    CHAR3_UNROLL
    for (std::size_t i = 0; i < count; ++i) {
      const Vector factor = ifma::plus_low(Vector{}, a[i], minus_inverse);
      a[i + 1] +=
          (a[i] + ifma::limb_mask) >> 52;  // the low product would round a[i] up to a multiple of 2^52
      CHAR3_UNROLL
      for (std::size_t j = 0; j < count; ++j) {
        if (j > 0) a[i + j] = ifma::plus_low(a[i + j], factor, Vector{} + p[j]);
        a[i + j + 1] = ifma::plus_high(a[i + j + 1], factor, Vector{} + p[j]);
      }
    }
    return ifma::limbwise<count>([&](std::size_t i) { return a[count + i]; });
  }

  /// Adds p to an odd number, and halves it, without carries.
  template <std::size_t N>
  CHAR3_INLINE static std::array<Vector, N> halved(std::array<Vector, N> a) {
    const Vector is_odd = -(a[0] & 1);
    CHAR3_UNROLL
    for (std::size_t i = 0; i < count; ++i) a[i] += is_odd & p[i];
    return ifma::limbwise<N>(
        [&](std::size_t i) { return (a[i] >> 1) + (i + 1 < N ? (a[i + 1] & 1) << 51 : Vector{}); });
  }

 private:
  using Unsigned [[gnu::vector_size(64)]] = std::uint64_t;

  template <class Limb>
  CHAR3_INLINE static FpLanes carried(const Limb& limb) {
    FpLanes result{ifma::limbwise<count>(limb)};
    ifma::carry(result.limbs);
    return result;
  }

  /// The limbs of F: Montgomery form for R, below p.
  [[nodiscard]] CHAR3_NOINLINE std::array<Unsigned, F::limb_count> stored_words() const {
    const Limbs value = (*this * from_constant(power_of_two<64 * F::limb_count>)).limbs;
    Limbs less = ifma::limbwise<count>([&](std::size_t i) { return value[i] - p[i]; });
    ifma::carry(less);
    const Vector keep = less[count - 1] >> 63;
    const auto reduced = algo::array_of<count>(
        [&](std::size_t i) { return reinterpret_cast<Unsigned>((value[i] & keep) | (less[i] & ~keep)); });
    return algo::array_of<F::limb_count>([&](std::size_t j) __attribute__((always_inline)) {
      return ifma::regrouped<64, 52>(reduced, j);
    });
  }
};

template <class F>
struct Wide<FpLanes<F>> {
  using V = FpLanes<F>;
  static constexpr std::size_t count = 2 * V::count;
  std::array<Vector, count> limbs;

  CHAR3_NOINLINE Wide operator+(const Wide& b) const { return unsettled<1, 1>(*this, b); }
  CHAR3_NOINLINE Wide operator-(const Wide& b) const { return unsettled<1, -1>(*this, b); }
  [[nodiscard]] CHAR3_NOINLINE Wide half() const { return {V::halved(limbs)}; }

  /// Scaling is what would overflow a limb, so it carries. Where R' is under 64p it also reduces modulo pR'.
  template <int A, int B>
  CHAR3_NOINLINE static Wide combine(const Wide& a, const Wide& b) {
    Wide result = unsettled<A, B>(a, b);
    ifma::carry(result.limbs);
    if constexpr (F::bits + 6 > 52 * V::count) {
      const V top =
          V::settled(ifma::limbwise<V::count>([&](std::size_t i) { return result.limbs[V::count + i]; }));
      for (std::size_t i = 0; i < V::count; ++i) result.limbs[V::count + i] = top.limbs[i];
    }
    return result;
  }

 private:
  template <int A, int B>
  CHAR3_INLINE static Wide unsettled(const Wide& a, const Wide& b) {
    [[maybe_unused]] constexpr std::int64_t limit = INT64_MAX / ((A < 0 ? -A : A) + (B < 0 ? -B : B));
    assert(ifma::is_within(a.limbs, -limit, limit) && ifma::is_within(b.limbs, -limit, limit));
    return {ifma::limbwise<count>([&](std::size_t i) { return A * a.limbs[i] + B * b.limbs[i]; })};
  }
};

template <class F>
CHAR3_NOINLINE Wide<FpLanes<F>> multiply_wide(const FpLanes<F>& a, const FpLanes<F>& b) {
  return {FpLanes<F>::wide_product(a, b)};
}

template <class F>
CHAR3_INLINE Wide<FpLanes<F>> square_wide(const FpLanes<F>& a) {
  return multiply_wide(a, a);
}

template <class F>
CHAR3_NOINLINE FpLanes<F> reduce(const Wide<FpLanes<F>>& a) {
  return FpLanes<F>::settled(FpLanes<F>::montgomery(a.limbs));
}

template <class F>
CHAR3_INLINE Vector where_zero(const FpLanes<F>& a) {
  return a.zero_lanes();
}

template <class F>
struct Conversion<FpLanes<F>> {
  static FpLanes<F> of(const Fp<typename F::Parameters>& a) { return FpLanes<F>::broadcast(converted<F>(a)); }
};

template <class F>
struct Combiner<FpLanes<F>> {
  template <int A, int B>
  static constexpr bool takes = A* A > 1 || B* B > 1;

  template <int A, int B, class T>
  CHAR3_INLINE static T combine(const T& a, const T& b) {
    return T::template combine<A, B>(a, b);
  }
};

}  // namespace char3::prime
