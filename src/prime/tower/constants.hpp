// The constants that a curve derives from its declaration on first use.
#pragma once

#include "algo/products.hpp"
#include "prime/tower/quadratic.hpp"

namespace char3::prime {

/// K is the field of the twist, of size q.
template <class K>
struct Constants {
  std::array<K, 6> frobenius;                    // (w^j)^p = frobenius[j] w^j
  std::array<PrimeOf<K>, 6> relative_frobenius;  // (w^j)^q likewise: sixth roots of unity
  K inverse_sigma_factor;                        // 1/frobenius[3]
  K inverse_of_three_xi;
  K twist_b;
  K three_twist_b;
  K psi_x;  // on the twist, the p-th power map is (psi_x x^p, psi_y y^p)
  K psi_y;
  PrimeOf<K> cube_root_of_unity;  // on G1, scaling x by it is multiplication by q^2

  /// Defined for the public field, in each curve's baseline object file.
  static Constants derive();
};

template <class K>
CHAR3_NOINLINE Constants<K> converted_constants() {
  using F = PrimeOf<K>;
  const auto portable = Constants<TwistField<Fp<SpecOf<K>>>>::derive();
  const auto each = [](const auto& values) {
    return algo::array_of<6>([&](std::size_t j) { return converted<F>(values.data()[j]); });
  };
  return {each(portable.frobenius),
          each(portable.relative_frobenius),
          converted<F>(portable.inverse_sigma_factor),
          converted<F>(portable.inverse_of_three_xi),
          converted<F>(portable.twist_b),
          converted<F>(portable.three_twist_b),
          converted<F>(portable.psi_x),
          converted<F>(portable.psi_y),
          converted<F>(portable.cube_root_of_unity)};
}

template <class K>
const Constants<K>& constants() {
  static const Constants<K> values = converted_constants<K>();
  return values;
}

}  // namespace char3::prime
