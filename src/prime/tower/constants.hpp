// The constants that a curve derives from its declaration on first use.
#pragma once

#include "prime/tower/quadratic.hpp"

namespace char3::bn {

template <class F>
struct Constants {
  std::array<Fp2<F>, 6> frobenius;  // (w^j)^p = frobenius[j] w^j
  std::array<F, 6> frobenius_squared;
  Fp2<F> twist_b;  // b/ξ
  Fp2<F> three_twist_b;
  Fp2<F> inverse_of_three_xi;

  /// Defined for the portable field, in each curve's baseline object file.
  static Constants derive();
};

template <class F>
const Constants<F>& constants() {
  static const Constants<F> values = [] {
    const auto portable = Constants<Fp<typename F::Parameters>>::derive();
    Constants<F> result{{},
                        {},
                        converted<F>(portable.twist_b),
                        converted<F>(portable.three_twist_b),
                        converted<F>(portable.inverse_of_three_xi)};
    for (std::size_t j = 0; j < 6; ++j) {
      result.frobenius[j] = converted<F>(portable.frobenius[j]);
      result.frobenius_squared[j] = converted<F>(portable.frobenius_squared[j]);
    }
    return result;
  }();
  return values;
}

}  // namespace char3::bn
