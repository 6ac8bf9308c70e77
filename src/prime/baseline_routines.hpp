// The definitions of what the kernels share: BaselineRoutines, Constants::derive() and Exponents::split().
#pragma once

#include "prime/curve/exponents.hpp"
#include "prime/tower/constants.hpp"

namespace char3::bn {

template <class Spec>
auto BaselineRoutines<Spec>::inverse(const Narrow& a) -> Narrow {
  return core::modular_quotient(modulus<Spec>.r2, a, modulus<Spec>);
}

template <class Spec>
auto BaselineRoutines<Spec>::residue(Bytes bytes) -> Narrow {
  return modulus<Spec>.multiply(modulus<Spec>.residue(bytes), modulus<Spec>.r2);
}

template <class F>
Constants<F> Constants<F>::derive() {
  using Spec = typename F::Parameters;
  const Fp2<F> xi{F::constant(Spec::xi_real), F::one()};
  const Fp2<F> gamma = public_power(xi, (characteristic<Spec> - 1) / 6);
  const Fp2<F> twist = xi.inverse() * F::constant(Spec::b);
  Constants result{{}, {}, twist, times<3>(twist), times<3>(xi).inverse()};
  for (std::size_t j = 0; j < 6; ++j) {
    result.frobenius[j] = j == 0 ? Fp2<F>::one() : result.frobenius[j - 1] * gamma;
    result.frobenius_squared[j] = result.frobenius[j].norm();
  }
  return result;
}

// (k, 0, ...) less the nearest lattice vector. The parts are short, so they are computed modulo a few limbs.
template <class Spec, std::size_t Parts>
auto Exponents<Spec, Parts>::split(const Scalar<BnCurve<Spec>>& k) -> std::array<Part, Parts> {
  constexpr std::size_t n = Fp<Spec>::limb_count;
  constexpr std::size_t short_limbs = length / 64 + 1;
  constexpr std::size_t fraction_limbs = n + 1;
  using Short = detail::Natural<short_limbs>;
  using Fixed = detail::Natural<fraction_limbs + short_limbs>;

  // dual / r, with fraction_limbs limbs after the point.
  static constexpr auto ratios = [] {
    using Long = detail::Natural<2 * n + 2>;
    std::array<Fixed, Parts> result;
    for (std::size_t j = 0; j < Parts; ++j) {
      const Long scaled =
          lattice.dual[j].magnitude().template resized<2 * n + 2>() * Long::power_of_two(64 * fraction_limbs);
      const auto ratio = (scaled / group_order<Spec>.template resized<2 * n + 2>())
                             .template resized<fraction_limbs + short_limbs>();
      result[j] = lattice.dual[j].is_negative() ? -ratio : ratio;
    }
    return result;
  }();
  static constexpr Fixed one_half = Fixed::power_of_two(64 * fraction_limbs - 1);

  const detail::Natural<n> whole(k.limbs());
  std::array<Short, Parts> values{whole.template resized<short_limbs>()};
  for (std::size_t j = 0; j < Parts; ++j) {
    const Fixed product = whole.template resized<fraction_limbs + short_limbs>() * ratios[j] + one_half;
    Short rounded;
    std::copy_n(&product.limbs[fraction_limbs], short_limbs, rounded.limbs.begin());
    for (std::size_t i = 0; i < Parts; ++i) {
      values[i] = values[i] - rounded * lattice.basis[j][i].template resized<short_limbs>();
    }
  }

  std::array<Part, Parts> digits;
  for (std::size_t i = 0; i < Parts; ++i) {
    for (std::size_t bit = 0; bit < length; ++bit) {
      digits[i][bit] = static_cast<algo::Digit>(values[i].limbs[bit / 64] >> (bit % 64) & 1);
    }
    digits[i].back() = static_cast<algo::Digit>(-digits[i].back());
  }
  return digits;
}

}  // namespace char3::bn
