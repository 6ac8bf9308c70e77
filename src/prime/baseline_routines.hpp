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

// R is a square.
template <class Spec>
bool BaselineRoutines<Spec>::is_square(const Narrow& a) {
  return core::is_modular_square(a, modulus<Spec>);
}

template <class K>
Constants<K> Constants<K>::derive() {
  using Spec = SpecOf<K>;
  static constexpr auto sixth_of_p = characteristic<Spec> / 6;
  const K xi = xi_of<K>();
  const K gamma = public_power(xi, sixth_of_p);
  Constants result;

  using Plan = FrobeniusPlan<K>;
  const K gamma_cubed = gamma.square() * gamma;
  for (std::size_t place = 0; place < Plan::size; ++place) {
    typename Plan::Coefficients unit;
    unit[place] = Quadratic<PrimeOf<K>>::one();
    K image = std::bit_cast<K>(unit).frobenius() * gamma_cubed.inverse_or_zero();
    for (std::size_t i = 0; i < Plan::powers; ++i, image = image * gamma) {
      auto factors = std::bit_cast<typename Plan::Coefficients>(result.frobenius_factors[i]);
      factors[place] = std::bit_cast<typename Plan::Coefficients>(
          image)[Plan::target(Plan::lowest + static_cast<int>(i), place)];
      result.frobenius_factors[i] = std::bit_cast<K>(factors);
    }
  }
  for (std::size_t j = 0; j < 6; ++j)
    result.relative_frobenius[j] =
        j == 0 ? PrimeOf<K>::one() : result.relative_frobenius[j - 1] * absolute_norm(gamma);
  result.inverse_of_three_xi = times<3>(xi).inverse_or_zero();

  constexpr bool is_d_type = Spec::twist == Twist::d_type;
  result.twist_b = scaled_by(is_d_type ? xi.inverse_or_zero() : xi, PrimeOf<K>::constant(Spec::b));
  result.three_twist_b = times<3>(result.twist_b);
  result.cube_root_of_unity = result.relative_frobenius[is_d_type ? 2 : 4];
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

/// The low Out limbs of start + Σ a[j] constants[j] over j < Terms, in constant time. If it is Unrolled,
/// limbs of the constants that are 0 cost nothing.
template <bool Unrolled, std::size_t Terms, std::size_t Out, std::size_t N, std::size_t M>
CHAR3_INLINE Limbs<Out> plus_products(const Limbs<Out>& start, const Limbs<N>* a, const Limbs<M>* constants) {
  Limbs<Out> sum;
  detail::DoubleLimb column = 0;
  CHAR3_UNROLL
  for (std::size_t k = 0; k < Out; ++k) {
    column += start[k];
    detail::DoubleLimb next = 0;
    CHAR3_UNROLL
    for (std::size_t j = 0; j < Terms; ++j) {
      CHAR3_UNROLL
      for (std::size_t i = 0; i < N; ++i) {
        if (i > k || k - i >= M || (Unrolled && constants[j][k - i] == 0)) continue;
        const detail::DoubleLimb product = detail::DoubleLimb{a[j][i]} * constants[j][k - i];
        column += static_cast<std::uint64_t>(product);
        next += product >> 64;
      }
    }
    sum[k] = static_cast<std::uint64_t>(column);
    column = next + (column >> 64);
  }
  return sum;
}

// (k, 0, ...) less the nearest lattice vector. The parts are short, so they are computed modulo a few limbs.
template <class Spec, std::size_t Parts>
void Exponents<Spec, Parts>::to_limbs(const std::uint64_t* k, std::uint64_t* out) {
  constexpr std::size_t n = detail::limbs_for(CurveOf<Spec>::order_bits());
  constexpr std::size_t short_limbs = splitting.limbs_of_part();
  constexpr std::size_t fraction_limbs = n + 1;
  constexpr std::size_t fixed_limbs = fraction_limbs + short_limbs;

  // |dual| / r, with fraction_limbs limbs after the point.
  static constexpr auto ratios = algo::array_of<Parts>([](std::size_t j) {
    using Long = detail::Natural<2 * n + 2>;
    const Long scaled =
        lattice.dual[j].magnitude().template resized<2 * n + 2>() * Long::power_of_two(64 * fraction_limbs);
    return (scaled / group_order<Spec>.template resized<2 * n + 2>()).template resized<fixed_limbs>().limbs;
  });
  static constexpr auto one_half = detail::Natural<fixed_limbs>::power_of_two(64 * fraction_limbs - 1).limbs;
  // Minus the columns of the basis, with the signs of the dual.
  static constexpr auto columns = algo::array_of<Parts>([](std::size_t i) {
    return algo::array_of<Parts>([&](std::size_t j) {
      const auto entry = lattice.basis[j][i];
      return (lattice.dual[j].is_negative() ? entry : -entry).template resized<short_limbs>().limbs;
    });
  });

  Limbs<n> limbs;
  std::memcpy(&limbs, k, sizeof limbs);
  // With more parts, a term's products take so long that a loop over them does not show.
  constexpr bool is_unrolled = Parts <= 4;
  const auto each_part = [](const auto& make) __attribute__((always_inline)) {
    if constexpr (is_unrolled) {
      return algo::array_of<Parts>(make);
    } else {
      std::array<Limbs<short_limbs>, Parts> made;
      for (std::size_t i = 0; i < Parts; ++i) made[i] = make(i);
      return made;
    }
  };
  const auto rounded = each_part([&](std::size_t j) __attribute__((always_inline)) {
    const auto product = plus_products<is_unrolled, 1>(one_half, &limbs, &ratios[j]);
    return algo::array_of<short_limbs>([&](std::size_t i) { return product[fraction_limbs + i]; });
  });
  const auto whole = detail::Natural<n>(limbs).template resized<short_limbs>().limbs;
  const auto split = each_part([&](std::size_t i) __attribute__((always_inline)) {
    return plus_products<is_unrolled, Parts>(i == 0 ? whole : Limbs<short_limbs>{}, rounded.data(),
                                             columns[i].data());
  });
  std::memcpy(out, &split, sizeof split);
}

template <class Spec, std::size_t Parts>
bool Exponents<Spec, Parts>::to_short_limbs([[maybe_unused]] const std::uint64_t* k,
                                            [[maybe_unused]] std::uint64_t* halves) {
  if constexpr (has_short_split) {
    using Long = Integer<Spec>;
    static constexpr Long loop = Spec::Family::loop_length(seed<Spec>);
    static constexpr Long half_loop = loop.magnitude() / 2;
    static_assert(half_loop.bit_length() < length);
    Long whole;
    std::copy_n(k, algo::order_of<CurveOf<Spec>>.limbs.size(), whole.limbs.begin());
    if (whole.bit_length() > 2 * length) return false;
    const Long quotient = (whole + half_loop) / loop.magnitude();
    for (const Long& half : {whole - quotient * loop.magnitude(), loop.is_negative() ? -quotient : quotient})
      halves = std::copy_n(half.limbs.begin(), splitting.limbs_of_part(), halves);
    return quotient.bit_length() < length;
  }
  return false;
}

}  // namespace char3::prime
