// Powers by u in the cyclotomic subgroup T6, in constant time.
#pragma once

#include "prime/curve/public_digits.hpp"
#include "prime/tower/sextic.hpp"

namespace char3::bn {

/// The whole elements, with one inversion. Karabina's Theorem 3.1; for the identity both denominators are
/// zero, and the zero that the inversion then returns is right.
template <class F>
CHAR3_NOINLINE void decompress(std::span<const KarabinaForm<F>> in, std::span<Fp12<F>> out) {
  const auto denominator = [&](std::size_t i) {
    return core::select(in[i].z1.is_zero(), in[i].z4, times<4>(in[i].z1));
  };
  algo::for_each_inverse<Fp2<F>>(in.size(), denominator, [&](std::size_t i, const Fp2<F>& inverse) {
    const auto& [z1, z2, z4, z5] = in[i];
    const Fp2<F> usual = times_xi(z5.square()) + thrice_less_twice(z2.square(), z4);
    const Fp2<F> z3 = core::select(z1.is_zero(), times<2>(z2 * z5), usual) * inverse;
    const Fp2<F> z0 =
        times_xi(reduce(times<2>(square_wide(z3)) + multiply_wide(z1, z5) - multiply_wide(times<3>(z4), z2)));
    out[i] = {{z0 + Fp2<F>::one(), z2, z4}, {z1, z3, z5}};
  });
}

/// g^u for a sparse u: one chain of compressed squarings, from which the powers that u needs are
/// decompressed.
template <class F>
CHAR3_NOINLINE Fp12<F> sparse_power_u(const Fp12<F>& g) {
  static constexpr PublicDigits u(F::Parameters::u, 2);
  constexpr std::size_t count = u.weight - (u.digits[0] != 0 ? 1 : 0);
  std::array<KarabinaForm<F>, count> kept;
  auto power = KarabinaForm<F>::of(g);
  for (std::size_t i = 1, next = 0; i < u.length; ++i) {
    power = power.square();
    if (u.digits[i] != 0) kept[next++] = power;
  }
  std::array<Fp12<F>, count> whole;
  decompress<F>(kept, whole);

  algo::Running<CyclotomicGroup<Fp12<F>>> result;
  for (std::size_t i = 0, next = 0; i < u.length; ++i) {
    if (u.digits[i] != 0) result.multiply(i == 0 ? g : whole[next++], u.digits[i] < 0);
  }
  return result.value();
}

/// Decompression tests for zero, which field types with lanes do not offer.
template <template <class> class Extension, class F>
Extension<F> power_u(const Extension<F>& g) {
  if constexpr (requires(F a) { a.is_zero(); } && PublicDigits(F::Parameters::u, 2).weight <= 6) {
    return sparse_power_u(g);
  } else {
    return public_multiple<CyclotomicGroup<Extension<F>>, digits_of_u<typename F::Parameters>>(g);
  }
}

}  // namespace char3::bn
