// The constants that a curve derives from its declaration on first use.
#pragma once

#include "algo/products.hpp"
#include "prime/tower/quadratic.hpp"

namespace char3::prime {

/// The field K of the twist has a basis of powers of ξ over F_{p^2}. With γ = w^(p - 1), the map a -> a^p γ^j
/// sends each to a multiple of another, so it takes one product in F_{p^2} for each coefficient.
template <class K>
struct FrobeniusPlan {
  static constexpr int lowest = -3;  // the least j that a formula needs
  static constexpr std::size_t powers = 9;
  static constexpr std::size_t steps = Level<K>::height - 1;
  static constexpr std::size_t size = std::size_t{1} << steps;
  using Coefficients = std::array<Quadratic<PrimeOf<K>>, size>;

  /// The power of ξ that goes with a place among the coefficients, and the reverse: its bits, backwards.
  CHAR3_INLINE static constexpr std::size_t power_at(std::size_t place) {
    std::size_t power = 0;
    for (std::size_t i = 0; i < steps; ++i) power = 2 * power + (place >> i & 1);
    return power;
  }

  /// Where a coefficient goes. Here γ = ξ^((p - 1)/6).
  CHAR3_INLINE static constexpr std::size_t target(int j, std::size_t place) {
    constexpr std::size_t sixth = (characteristic<SpecOf<K>> / 6).limbs[0] % size;
    return power_at((power_at(place) * (6 * sixth + 1) + static_cast<std::size_t>(j) * sixth) % size);
  }
};

/// K is the field of the twist, of size q.
template <class K>
struct Constants {
  std::array<K, FrobeniusPlan<K>::powers> frobenius_factors;  // for each j, what multiplies each coefficient
  std::array<PrimeOf<K>, 6> relative_frobenius;               // (w^j)^q / w^j: sixth roots of unity
  K inverse_of_three_xi;
  K twist_b;
  K three_twist_b;
  PrimeOf<K> cube_root_of_unity;  // on G1, scaling x by it is multiplication by q^2

  /// Defined for the public field, in each curve's baseline object file.
  static Constants derive();
};

template <class K>
CHAR3_NOINLINE Constants<K> converted_constants() {
  using F = PrimeOf<K>;
  const auto portable = Constants<TwistField<Fp<SpecOf<K>>>>::derive();
  const auto each = []<class T, std::size_t N>(const std::array<T, N>& values) {
    return algo::array_of<N>([&](std::size_t j) { return converted<F>(values.data()[j]); });
  };
  return {each(portable.frobenius_factors),           each(portable.relative_frobenius),
          converted<F>(portable.inverse_of_three_xi), converted<F>(portable.twist_b),
          converted<F>(portable.three_twist_b),       converted<F>(portable.cube_root_of_unity)};
}

template <class K>
const Constants<K>& constants() {
  return detail::computed_once([] { return converted_constants<K>(); });
}

/// a^p γ^j: what the p-th power map does to the coefficient of w^j.
template <class K>
CHAR3_NOINLINE K twisted_frobenius(const K& a, int j) {
  using Plan = FrobeniusPlan<K>;
  const K& factors = constants<K>().frobenius_factors.data()[j - Plan::lowest];
  if constexpr (Plan::size == 1) {
    return j == 0 ? a.conjugate() : a.conjugate() * factors;
  } else {
    const auto from = std::bit_cast<typename Plan::Coefficients>(a);
    const auto by = std::bit_cast<typename Plan::Coefficients>(factors);
    typename Plan::Coefficients to;
    to[0] = from[0].conjugate();
    for (std::size_t place = j == 0 ? 1 : 0; place < Plan::size; ++place)
      to[Plan::target(j, place)] = from[place].conjugate() * by[place];
    return std::bit_cast<K>(to);
  }
}

/// 1, γ, ..., γ^5.
template <class K>
CHAR3_NOINLINE std::array<K, 6> powers_of_gamma() {
  return algo::array_of<6>([](std::size_t j) { return twisted_frobenius(K::one(), static_cast<int>(j)); });
}

}  // namespace char3::prime
