// Powers through traces, after Scott and Barreto, "Compressed pairings". For g = a + bw of norm 1, the ladder
// keeps x_n and x_(n+1), the halved traces of g^n and g^(n+1). They obey x_(n-1) + x_(n+1) = 2a x_n.
#pragma once

#include <char3/detail/natural.hpp>

#include "algo/products.hpp"
#include "algo/recoding.hpp"

namespace char3::algo {

template <class K>
struct TracePair {
  K low;
  K high;
};

/// Two products a bit: x_2n = 2 x_n^2 - 1 and x_(2n+1) = 2 x_n x_(n+1) - a.
template <class K, std::size_t N>
TracePair<K> binary_trace_ladder(const K& a, const detail::Limbs<N>& k) {
  TracePair<K> x{K::one(), a};
  for (std::size_t i = 64 * N; i-- > 0;) {
    const bool bit = (k[i / 64] >> (i % 64) & 1) != 0;
    const K square = (bit ? x.high : x.low).square();
    const K product = x.low * x.high;
    const K even = square + square - K::one();
    const K odd = product + product - a;
    x = bit ? TracePair<K>{odd, even} : TracePair<K>{even, odd};
  }
  return x;
}

/// Two products a trit, in characteristic three: x_3n and x_(3n+3) are cubes, and the recurrence gives the
/// sum and the difference of the two values between them.
template <class K, std::size_t N>
TracePair<K> ternary_trace_ladder(const K& a, const detail::Limbs<N>& k) {
  const std::array factors{(a + a - K::one()).inverse_or_zero(), (a + a + K::one()).inverse_or_zero()};
  std::array<Digit, trits_for(64 * N)> trits;
  to_trits(k, trits);
  std::size_t length = trits.size();
  while (length > 0 && trits[length - 1] == 0) --length;

  TracePair<K> x{K::one(), a};
  for (std::size_t i = length; i-- > 0;) {
    const K first = x.low.cube();
    const K last = x.high.cube();
    const auto [sum, difference] = products(factors, std::array{first + last, first - last});
    const std::array next{first, -(sum + difference), difference - sum, last};
    const auto trit = static_cast<std::size_t>(trits[i]);
    x = {next[trit], next[trit + 1]};
  }
  return x;
}

/// g^k for g in GT. Not constant-time.
template <int Radix, class E, std::size_t N>
CHAR3_NOINLINE E power_by_traces(const E& g, const detail::Limbs<N>& k) {
  using K = typename E::Half;
  const K& a = g.c0;
  TracePair<K> x;
  if constexpr (Radix == 3) {
    x = ternary_trace_ladder(a, k);
  } else {
    x = binary_trace_ladder(a, k);
  }
  return {x.low, g.c1 * (x.high - a * x.low) * (a.square() - K::one()).inverse_or_zero()};
}

}  // namespace char3::algo
