// The definitions of what a curve's kernels share: its constants, its inversion and its split exponents.
#pragma once

#include "prime/curve/exponents.hpp"
#include "prime/curve/maps.hpp"
#include "prime/curve/point_codec.hpp"
#include "prime/tower/declared.hpp"

namespace char3::prime {

template <class Spec>
CHAR3_NOINLINE auto BaselineRoutines<Spec>::inverse(const Narrow& a) -> Narrow {
  return core::modular_quotient(modulus<Spec>.r2, a, modulus<Spec>);
}

template <class Spec>
CHAR3_NOINLINE auto BaselineRoutines<Spec>::residue(Bytes bytes) -> Narrow {
  return modulus<Spec>.multiply(modulus<Spec>.residue(bytes), modulus<Spec>.r2);
}

template <class K>
Constants<K> Constants<K>::derive() {
  using Spec = SpecOf<K>;
  static constexpr auto sixth_of_p = characteristic<Spec> / 6;
  const K xi = xi_of<K>();
  const K gamma = public_power(xi, sixth_of_p);
  Constants result;
  for (std::size_t j = 0; j < 6; ++j) {
    result.frobenius[j] = j == 0 ? K::one() : result.frobenius[j - 1] * gamma;
    result.relative_frobenius[j] = absolute_norm(result.frobenius[j]);
  }
  result.inverse_sigma_factor = result.frobenius[3].inverse();
  result.inverse_of_three_xi = times<3>(xi).inverse();

  const auto untwisted = [](const K& a) { return Spec::twist == Twist::d_type ? a : a.inverse(); };
  result.twist_b = scaled_by(untwisted(xi).inverse(), PrimeOf<K>::constant(Spec::b));
  result.three_twist_b = times<3>(result.twist_b);
  result.psi_x = untwisted(result.frobenius[2]);
  result.psi_y = untwisted(result.frobenius[3]);
  result.cube_root_of_unity = absolute_norm(result.psi_x);
  return result;
}

template <class Spec, int Index>
AffinePoint<typename CurveOf<Spec>::template PointField<Index>> declared_generator() {
  using K = typename CurveOf<Spec>::template PointField<Index>;
  constexpr std::string_view hex = Index == 1 ? Spec::g1 : Spec::g2;
  static_assert(hex.size() == 2 * PointCodec<K>::coordinate_size);
  AffinePoint<K> point;
  PointCodec<K>::read(declared_bytes<hex.size() / 2>(hex), Form::short_point, point);
  return point;
}

template <class Spec, int Index>
MapOver<typename CurveOf<Spec>::template PointField<Index>> derived_map() {
  return {};
}

template <std::size_t N>
void to_twos_complement(const detail::Natural<N>& value, std::span<algo::Digit> digits) {
  algo::to_bits(value.limbs, digits);
  digits.back() = static_cast<algo::Digit>(-digits.back());
}

// (k, 0, ...) less the nearest lattice vector. The parts are short, so they are computed modulo a few limbs.
template <class Spec, std::size_t Parts>
auto Exponents<Spec, Parts>::split(const Scalar<CurveOf<Spec>>& k) -> std::array<Part, Parts> {
  constexpr std::size_t n = detail::limbs_for(CurveOf<Spec>::order_bits());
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
  for (std::size_t i = 0; i < Parts; ++i) to_twos_complement(values[i], digits[i]);
  return digits;
}

template <class Spec, std::size_t Parts>
bool Exponents<Spec, Parts>::split_short(const Scalar<CurveOf<Spec>>& k, std::array<Part, 2>& halves) {
  if constexpr (algo::HasShortSplit<Exponents>) {
    using Long = Integer<Spec>;
    static constexpr Long loop = Spec::Family::loop_length(seed<Spec>);
    static constexpr Long half_loop = loop.magnitude() / 2;
    static_assert(half_loop.bit_length() < length);
    const Long whole = detail::Natural(k.limbs()).template resized<Long().limbs.size()>();
    if (whole.bit_length() > 2 * length) return false;
    const Long quotient = (whole + half_loop) / loop.magnitude();
    to_twos_complement(whole - quotient * loop.magnitude(), halves[0]);
    to_twos_complement(loop.is_negative() ? -quotient : quotient, halves[1]);
    return quotient.bit_length() < length;
  }
  return false;
}

}  // namespace char3::prime
