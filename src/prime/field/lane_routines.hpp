// The sums of products and the reductions of lazy_lanes.hpp, on bare limbs. Their callers keep the bounds.
#pragma once

#include "prime/field/ifma.hpp"
#include "prime/lazy/bounded.hpp"

namespace char3::prime::lazy {

template <class V>
struct LaneRoutines {
  static constexpr std::size_t count = V::count;
  using Narrow = typename V::Limbs;
  using Columns = std::array<Vector, 2 * count>;

  /// With few limbs, a sum of products waits for its own results. Two at a time do not, and then still fit
  /// the registers.
  static constexpr std::size_t at_once = count <= 5 ? 2 : 1;

  CHAR3_NOINLINE static void settle(Narrow& out, const Narrow& a) { out = V::settled(a).limbs; }
  CHAR3_NOINLINE static void square(Columns& out, const Narrow& a) { out = ifma::square_columns(a); }

  /// factors[0] factors[1] + factors[2] factors[3] + ...
  CHAR3_NOINLINE static void dot(Columns& out, const void* const* factors, std::size_t size) {
    out = summed<1>(
        factors, size,
        [](const Narrow* x, std::size_t /*sum*/) __attribute__((always_inline)) { return *x; })[0];
  }

  /// The same for pairs. Karatsuba's three products are each summed over all terms before they are combined.
  CHAR3_NOINLINE static void dot_of_pairs(Columns& re, Columns& im, const void* const* factors,
                                          std::size_t size) {
    if constexpr (at_once == 1) dot(re, factors, size);
    const auto parts = summed<at_once>(
        factors, size,
        [](const Narrow* x, std::size_t n) __attribute__((always_inline)) { return x[2 - at_once + n]; });
    CHAR3_UNROLL
    for (std::size_t i = 0; i < 2 * count; ++i) {
      constexpr int i_squared = V::Parameters::i_squared;
      const Vector real = at_once == 1 ? re[i] : parts[0][i];
      const Vector imaginary = parts[at_once - 1][i];
      const Vector multiple = shifted_and_added<static_cast<unsigned>(magnitude(i_squared))>(imaginary);
      im[i] = real + imaginary;
      re[i] = i_squared < 0 ? real - multiple : real + multiple;
    }
    const auto cross = summed<1>(
        factors, size, [](const Narrow* x, std::size_t /*sum*/) __attribute__((always_inline)) {
          // A product reads 52 bits, so the carries need not be cleared.
          Narrow both;
          CHAR3_UNROLL
          for (std::size_t i = 0; i < count; ++i)
            both[i] = x[0][i] + x[1][i] + (i > 0 ? both[i - 1] >> 52 : Vector{});
          return both;
        });
    CHAR3_UNROLL
    for (std::size_t i = 0; i < 2 * count; ++i) im[i] = cross[0][i] - im[i];
  }

  CHAR3_NOINLINE static void reduce(Narrow& out, const Columns& sum) {
    out = V::settled(V::montgomery(sum)).limbs;
  }

  /// For a sum within pR'/2 of 0. Adding that much leaves a result between 0 and 2p.
  CHAR3_NOINLINE static void reduce_small(Narrow& out, const Columns& sum) {
    Narrow result =
        V::montgomery(ifma::limbwise<2 * count>([&](std::size_t i) __attribute__((always_inline)) {
          return i + 1 < count ? sum[i] : sum[i] + ifma::constant<half_of_p>(i + 1 - count);
        }));
    ifma::carry(result);
    out = result;
  }

  /// Carries, and reduces modulo pR'.
  CHAR3_NOINLINE static void compact(Columns& out, const Columns& sum) {
    Columns carried = sum;
    ifma::carry(carried);
    const V top = V::settled(ifma::limbwise<count>([&](std::size_t i) { return carried[count + i]; }));
    out = ifma::limbwise<2 * count>(
        [&](std::size_t i) { return i < count ? carried[i] : top.limbs[i - count]; });
  }

 private:
  /// With one limb after the point.
  static constexpr auto half_of_p = algo::array_of<count + 1>(
      [](std::size_t i) { return (i > 0 ? V::p[i - 1] >> 1 : 0) + (i < count ? (V::p[i] & 1) << 51 : 0); });

  /// Sum n is that of the products of part(factor, n).
  template <std::size_t N, class Part>
  CHAR3_INLINE static std::array<Columns, N> summed(const void* const* factors, std::size_t size,
                                                    const Part& part) {
    auto sums = algo::array_of<N>([](std::size_t /*sum*/) __attribute__((always_inline)) {
      return ifma::limbwise<2 * count>([](std::size_t /*limb*/) { return Vector{}; });
    });
    const void* const* const end = factors + size;
    do {
      CHAR3_UNROLL
      for (std::size_t n = 0; n < N; ++n)
        ifma::accumulate(sums[n], part(static_cast<const Narrow*>(factors[0]), n),
                         part(static_cast<const Narrow*>(factors[1]), n));
      factors += 2;
    } while (factors != end);
    return sums;
  }
};

}  // namespace char3::prime::lazy
