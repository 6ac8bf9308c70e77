// Eight elements of F_p side by side, in limbs of 52 bits on AVX-512 IFMA. See docs/kernels.md.
//
// An element is in Montgomery form for R' = 2^(52 L), has limbs in [0, 2^52) and is below 2p. A wide value
// has signed limbs that carry only when it is reduced or scaled, so its sums cost one operation a limb.
#pragma once

#include <immintrin.h>

#include "algo/batch_inverse.hpp"
#include "prime/field/fp.hpp"
#include "prime/field/regrouping.hpp"
#include "prime/field/transposition.hpp"

namespace char3::prime {

using Vector [[gnu::vector_size(64)]] = std::int64_t;

namespace ifma {

inline constexpr std::int64_t limb_mask = (std::int64_t{1} << 52) - 1;

CHAR3_INLINE __m512i raw(const Vector& a) { return __m512i(a); }

/// sum plus the low, or the high, 52 bits of a b.
CHAR3_INLINE Vector plus_low(const Vector& sum, const Vector& a, const Vector& b) {
  return Vector(_mm512_madd52lo_epu64(raw(sum), raw(a), raw(b)));
}
CHAR3_INLINE Vector plus_high(const Vector& sum, const Vector& a, const Vector& b) {
  return Vector(_mm512_madd52hi_epu64(raw(sum), raw(a), raw(b)));
}

/// Each lane from that of a (0 to 7) or b (8 to 15) which the low four bits of its index name.
CHAR3_INLINE Vector picked(const Vector& indices, const Vector& a, const Vector& b) {
  return Vector(_mm512_permutex2var_epi64(raw(a), raw(indices), raw(b)));
}

/// A constant of static storage in every lane. It is hidden from GCC, which would build it in a general
/// register and then take a slot of the vector unit to spread it, where a load takes none.
template <const auto& Table>
CHAR3_INLINE Vector constant(std::size_t i) {
  const std::int64_t* words = Table.data();
  __asm__("" : "+r"(words));
  return Vector{} + words[i];
}

CHAR3_INLINE Vector limb_masks() {
  static constexpr std::array mask{limb_mask};
  return constant<mask>(0);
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
    a[i] &= limb_masks();
  }
}

/// Adds the schoolbook columns of a b, each below 2 N 2^52. Only the low 52 bits of a limb count.
template <std::size_t N>
CHAR3_INLINE void accumulate(std::array<Vector, 2 * N>& columns, const std::array<Vector, N>& a,
                             const std::array<Vector, N>& b) {
  CHAR3_UNROLL
  for (std::size_t i = 0; i < N; ++i) {
    CHAR3_UNROLL
    for (std::size_t j = 0; j < N; ++j) {
      columns[i + j] = plus_low(columns[i + j], a[i], b[j]);
      columns[i + j + 1] = plus_high(columns[i + j + 1], a[i], b[j]);
    }
  }
}

/// Those of a^2, with each product of two different limbs taken once and doubled.
template <std::size_t N>
CHAR3_INLINE std::array<Vector, 2 * N> square_columns(const std::array<Vector, N>& a) {
  auto columns = limbwise<2 * N>([](std::size_t /*limb*/) { return Vector{}; });
  CHAR3_UNROLL
  for (std::size_t i = 0; i < N; ++i) {
    CHAR3_UNROLL
    for (std::size_t j = i + 1; j < N; ++j) {
      columns[i + j] = plus_low(columns[i + j], a[i], a[j]);
      columns[i + j + 1] = plus_high(columns[i + j + 1], a[i], a[j]);
    }
    columns[2 * i] = plus_low(columns[2 * i] + columns[2 * i], a[i], a[i]);
    columns[2 * i + 1] = plus_high(columns[2 * i + 1] + columns[2 * i + 1], a[i], a[i]);
  }
  return columns;
}

/// Whether every lane of every limb lies in [low, high).
template <std::size_t N>
CHAR3_INLINE bool is_within(const std::array<Vector, N>& a, std::int64_t low, std::int64_t high) {
  Vector outside{};
  for (const Vector& limb : a) outside |= (limb < low) | (limb >= high);
  return _mm512_test_epi64_mask(raw(outside), raw(outside)) == 0;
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
    for (std::size_t i = 0; i < count; ++i) limbs[i] = static_cast<std::int64_t>(regrouped<52, 64>(value, i));
    return limbs;
  }
  template <std::size_t Exponent>
  static constexpr Constant power_of_two = limbs_of(modulus<Parameters>.power_of_two(Exponent).limbs);
  /// 1/2^(52 limbs) modulo p.
  static constexpr Constant inverse_of_limbs(std::size_t limbs) {
    using Number = detail::Natural<F::limb_count + 1>;
    const Number odd = detail::Natural(modulus<Parameters>.p).template resized<F::limb_count + 1>();
    Number value = 1;
    for (; limbs != 0; --limbs) {
      const auto factor =
          static_cast<std::int64_t>(value.limbs[0] * modulus<Parameters>.minus_inverse) & ifma::limb_mask;
      value = (value + factor * odd).shifted_right(52);
    }
    return limbs_of(value.template resized<F::limb_count>().limbs);
  }
  static constexpr Constant p = limbs_of(modulus<Parameters>.p);

  /// The top limb, or more where that holds fewer than five bits of p.
  template <class Limb>
  CHAR3_INLINE static constexpr Limb leading(const std::array<Limb, count>& a) {
    return p.back() >= 16 ? a.back() : a.back() * 256 + (a[count - 2] >> 44);
  }

  Limbs limbs{};

  CHAR3_INLINE static Vector p_limb(std::size_t i) { return ifma::constant<p>(i); }

  CHAR3_INLINE static FpLanes from_constant(const Constant& value) {
    return {ifma::limbwise<count>([&](std::size_t i) { return Vector{} + value[i]; })};
  }
  static FpLanes one() { return from_constant(power_of_two<52 * count>); }

  /// Subtracts the multiple of p that leaves a number of signed limbs between p/4 and 7p/4. It must be below
  /// 1000p in absolute value. The quotient comes from the top bits, where p is about 2^16.
  CHAR3_INLINE static FpLanes settled(Limbs a) {
    constexpr int shift = static_cast<int>(F::bits) - 52 * static_cast<int>(count - 1) - 16;
    constexpr auto top_bits = [](const auto& number) {
      if constexpr (shift >= 0) {
        return number[count - 1] >> shift;
      } else {
        return number[count - 1] * (1 << -shift) + (number[count - 2] >> (52 + shift));
      }
    };
    static constexpr auto bias = algo::array_of<count>([](std::size_t i) {
      return (p[i] << 10 & (i + 1 < count ? ifma::limb_mask : -1)) + (i > 0 ? p[i - 1] >> 42 : 0);
    });
    static constexpr auto complement =
        algo::array_of<count>([](std::size_t i) { return ifma::limb_mask - p[i] + (i == 0 ? 1 : 0); });
    static constexpr std::array half_and_reciprocal{top_bits(p) / 2, ifma::limb_mask / top_bits(p)};
    // After 1024p is added, the quotient is positive. Its product by R' - p is taken modulo R'.
    CHAR3_UNROLL
    for (std::size_t i = 0; i < count; ++i) a[i] += ifma::constant<bias>(i);
    const Vector quotient = ifma::plus_high(Vector{}, top_bits(a) - ifma::constant<half_and_reciprocal>(0),
                                            ifma::constant<half_and_reciprocal>(1));
    assert(ifma::is_within(std::array{quotient}, 22, 2026));
    CHAR3_UNROLL
    for (std::size_t i = 0; i < count; ++i) {
      a[i] = ifma::plus_low(a[i], quotient, ifma::constant<complement>(i));
      if (i + 1 < count) a[i + 1] = ifma::plus_high(a[i + 1], quotient, ifma::constant<complement>(i));
    }
    ifma::carry(a);
    a.back() &= ifma::limb_masks();
    return {a};
  }

  template <int A, int B>
  CHAR3_NOINLINE static FpLanes combine(const FpLanes& a, const FpLanes& b) {
    return settled(ifma::limbwise<count>([&](std::size_t i) { return A * a.limbs[i] + B * b.limbs[i]; }));
  }

  // The leading bits decide, roughly, on two corrections by p. The margins of p/2 absorb their error.
  static constexpr std::array thresholds{3 * leading(p) / 2, 5 * leading(p) / 2, leading(p) / 2,
                                         -leading(p) / 2};
  CHAR3_NOINLINE FpLanes operator+(const FpLanes& b) const {
    const Vector top = leading(limbs) + leading(b.limbs);
    const Vector once = top > ifma::constant<thresholds>(0);
    const Vector twice = top > ifma::constant<thresholds>(1);
    return carried(
        [&](std::size_t i) { return limbs[i] + b.limbs[i] - (once & p_limb(i)) - (twice & p_limb(i)); });
  }
  CHAR3_NOINLINE FpLanes operator-(const FpLanes& b) const {
    const Vector top = leading(limbs) - leading(b.limbs);
    const Vector once = top < ifma::constant<thresholds>(2);
    const Vector twice = top < ifma::constant<thresholds>(3);
    return carried(
        [&](std::size_t i) { return limbs[i] - b.limbs[i] + (once & p_limb(i)) + (twice & p_limb(i)); });
  }
  /// Only a wide product may take such a sum, of one element for each coefficient of the field of the twist.
  [[nodiscard]] CHAR3_NOINLINE FpLanes plus_unreduced(const FpLanes& b) const {
    return carried([&](std::size_t i) { return limbs[i] + b.limbs[i]; });
  }
  FpLanes operator-() const { return FpLanes() - *this; }
  CHAR3_NOINLINE FpLanes operator*(const FpLanes& b) const {
    Limbs product = montgomery(wide_product(*this, b));  // below p + 4p^2/R'
    ifma::carry(product);
    return {product};
  }
  [[nodiscard]] CHAR3_NOINLINE FpLanes square() const {
    Limbs product = montgomery(ifma::square_columns(limbs));
    ifma::carry(product);
    return {product};
  }
  [[nodiscard]] CHAR3_NOINLINE FpLanes half() const {
    Limbs result = halved(limbs);
    ifma::carry(result);
    return {result};
  }

  /// One scalar inversion serves all lanes.
  [[nodiscard]] CHAR3_NOINLINE FpLanes inverse_or_zero() const {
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
      from_p |= limbs[i] ^ p_limb(i);
    }
    return (from_zero == 0) | (from_p == 0);
  }

  /// Lane i is the element whose bytes are at[i], times R/R'.
  CHAR3_NOINLINE static FpLanes load_unscaled(const std::array<const void*, lanes>& at) {
    return from_words([&](std::size_t lane) __attribute__((always_inline)) { return at[lane]; });
  }
  /// The same numbers as the words at each at(lane).
  template <class At>
  CHAR3_INLINE static FpLanes from_words(const At& at) {
    const auto words = ifma::read_transposed<F::limb_count>(at);
    return {ifma::limbwise<count>([&](std::size_t i) __attribute__((always_inline)) {
      return Vector(regrouped<52, 64>(words, i));
    })};
  }
  template <class At>
  CHAR3_INLINE void to_words(const At& at) const {
    const auto words = algo::array_of<count>([&](std::size_t i) __attribute__((always_inline)) {
      return ifma::Words(limbs[i]);
    });
    ifma::write_transposed<F::limb_count>(
        [&](std::size_t j) __attribute__((always_inline)) { return regrouped<64, 52>(words, j); }, at);
  }
  /// Times R'/R.
  [[nodiscard]] FpLanes rescaled() const {
    return *this * from_constant(power_of_two<104 * count - 64 * F::limb_count>);
  }

  /// Lane i is *at(i).
  template <class At>
  CHAR3_INLINE static FpLanes load(const At& at) {
    return load_unscaled(algo::array_of<lanes>([&](std::size_t lane) -> const void* { return at(lane); }))
        .rescaled();
  }
  CHAR3_NOINLINE static FpLanes broadcast(const F& a) {
    return load([&](std::size_t /*lane*/) { return &a; });
  }

  /// *at(i) is lane i.
  template <class At>
  CHAR3_INLINE void store(const At& at) const {
    store_to(algo::array_of<lanes>([&](std::size_t lane) -> void* { return at(lane); }),
             power_of_two<64 * F::limb_count>);
  }

  /// Eight products of consecutive elements. One constant makes up for the scales of both factors.
  CHAR3_INLINE static void multiply_stored(const Fp<Parameters>* a, const Fp<Parameters>* b,
                                           Fp<Parameters>* out) {
    const auto eight = []<class T>(T* first) {
      using Address = std::conditional_t<std::is_const_v<T>, const void*, void*>;
      return algo::array_of<lanes>([&](std::size_t i) -> Address { return first + i; });
    };
    (load_unscaled(eight(a)) * load_unscaled(eight(b)))
        .store_to(eight(out), power_of_two<104 * count - 64 * F::limb_count>);
  }

  CHAR3_INLINE static std::array<Vector, 2 * count> wide_product(const FpLanes& a, const FpLanes& b) {
    auto columns = ifma::limbwise<2 * count>([](std::size_t /*limb*/) { return Vector{}; });
    accumulate(columns, a, b);
    return columns;
  }

  /// Adds the schoolbook columns of a b, each below 2 L 2^52.
  CHAR3_INLINE static void accumulate(std::array<Vector, 2 * count>& columns, const FpLanes& a,
                                      const FpLanes& b) {
    assert(a.is_operand() && b.is_operand());
    ifma::accumulate(columns, a.limbs, b.limbs);
  }

  /// a / R' modulo p, with limbs that have not carried. It exceeds the true quotient by at most p, and a
  /// trifle. All rows but the last two move a limb up by a constant power of 1/2^52, and so need not wait for
  /// each other.
  CHAR3_INLINE static Limbs montgomery(std::array<Vector, 2 * count> a) {
    constexpr std::size_t moved = count - 2;
    static constexpr auto weights = std::bit_cast<std::array<std::int64_t, moved * count>>(
        algo::array_of<moved>([](std::size_t i) { return inverse_of_limbs(moved - i); }));
    CHAR3_UNROLL
    for (std::size_t i = 0; i < moved; ++i) {
      a[i + 1] += a[i] >> 52;
      CHAR3_UNROLL
      for (std::size_t j = 0; j < count; ++j) {
        a[moved + j] = ifma::plus_low(a[moved + j], a[i], ifma::constant<weights>(i * count + j));
        a[moved + j + 1] = ifma::plus_high(a[moved + j + 1], a[i], ifma::constant<weights>(i * count + j));
      }
    }
    static constexpr std::array minus_inverse{
        static_cast<std::int64_t>(modulus<Parameters>.minus_inverse & ifma::limb_mask)};
    CHAR3_UNROLL
    for (std::size_t i = moved; i < count; ++i) {
      const Vector factor = ifma::plus_low(Vector{}, a[i], ifma::constant<minus_inverse>(0));
      a[i + 1] +=
          (a[i] + ifma::limb_masks()) >> 52;  // the low product would round a[i] up to a multiple of 2^52
      CHAR3_UNROLL
      for (std::size_t j = 0; j < count; ++j) {
        if (j > 0) a[i + j] = ifma::plus_low(a[i + j], factor, p_limb(j));
        a[i + j + 1] = ifma::plus_high(a[i + j + 1], factor, p_limb(j));
      }
    }
    return ifma::limbwise<count>([&](std::size_t i) { return a[count + i]; });
  }

  /// Adds p to an odd number, and halves it, without carries.
  template <std::size_t N>
  CHAR3_INLINE static std::array<Vector, N> halved(std::array<Vector, N> a) {
    const Vector is_odd = -(a[0] & 1);
    CHAR3_UNROLL
    for (std::size_t i = 0; i < count; ++i) a[i] += is_odd & p_limb(i);
    return ifma::limbwise<N>(
        [&](std::size_t i) { return (a[i] >> 1) + (i + 1 < N ? (a[i + 1] & 1) << 51 : Vector{}); });
  }

 private:
  [[nodiscard]] bool is_operand() const {
    constexpr std::int64_t most = (p.back() + 1) * (2 << Parameters::non_residues.size());
    static_assert(F::bits + 1 + Parameters::non_residues.size() <= 52 * count);
    return ifma::is_within(limbs, 0, ifma::limb_mask + 1) &&
           ifma::is_within(std::array{limbs.back()}, 0, most);
  }

  template <class Limb>
  CHAR3_INLINE static FpLanes carried(const Limb& limb) {
    FpLanes result{ifma::limbwise<count>(limb)};
    ifma::carry(result.limbs);
    return result;
  }

  /// The product by `scale`, below p.
  CHAR3_NOINLINE void store_to(const std::array<void*, lanes>& at, const Constant& scale) const {
    const Limbs value = (*this * from_constant(scale)).limbs;
    Limbs less = ifma::limbwise<count>([&](std::size_t i) { return value[i] - p_limb(i); });
    ifma::carry(less);
    const Vector keep = less[count - 1] >> 63;
    const FpLanes least{
        ifma::limbwise<count>([&](std::size_t i) { return (value[i] & keep) | (less[i] & ~keep); })};
    least.to_words([&](std::size_t lane) __attribute__((always_inline)) { return at[lane]; });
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

  /// Scaling is what would overflow a limb, so it carries. Where R' is under 64p, or the factors are above
  /// 10, it also reduces modulo pR'.
  template <int A, int B>
  CHAR3_NOINLINE static Wide combine(const Wide& a, const Wide& b) {
    Wide result = unsettled<A, B>(a, b);
    ifma::carry(result.limbs);
    if constexpr (F::bits + 6 > 52 * V::count || magnitude(A) + magnitude(B) > 10) {
      const V top =
          V::settled(ifma::limbwise<V::count>([&](std::size_t i) { return result.limbs[V::count + i]; }));
      for (std::size_t i = 0; i < V::count; ++i) result.limbs[V::count + i] = top.limbs[i];
    }
    return result;
  }

 private:
  template <int A, int B>
  CHAR3_INLINE static Wide unsettled(const Wide& a, const Wide& b) {
    [[maybe_unused]] constexpr std::int64_t limit = INT64_MAX / std::max(magnitude(A) + magnitude(B), 1);
    assert(ifma::is_within(a.limbs, -limit, limit) && ifma::is_within(b.limbs, -limit, limit));
    return {ifma::limbwise<count>([&](std::size_t i) { return A * a.limbs[i] + B * b.limbs[i]; })};
  }
};

template <class F>
CHAR3_NOINLINE Wide<FpLanes<F>> multiply_wide(const FpLanes<F>& a, const FpLanes<F>& b) {
  return {FpLanes<F>::wide_product(a, b)};
}

template <class F>
CHAR3_NOINLINE Wide<FpLanes<F>> square_wide(const FpLanes<F>& a) {
  return {ifma::square_columns(a.limbs)};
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
  static constexpr bool takes = magnitude(A) > 1 || magnitude(B) > 1;

  template <int A, int B, class T>
  CHAR3_INLINE static T combine(const T& a, const T& b) {
    if constexpr (magnitude(A) + magnitude(B) <= 32) {
      return T::template combine<A, B>(a, b);
    } else {  // by Horner's rule, so that no limb overflows
      return T::template combine<16, 1>(combine<A / 16, B / 16>(a, b), combine<A % 16, B % 16>(a, b));
    }
  }
};

}  // namespace char3::prime
