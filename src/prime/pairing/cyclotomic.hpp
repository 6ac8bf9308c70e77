// Powers by u in the cyclotomic subgroup T6, in constant time.
#pragma once

#include "prime/family/public_digits.hpp"
#include "prime/tower/sextic.hpp"

namespace char3::prime {

/// The whole elements, with one inversion. Karabina's Theorem 3.1; for the identity both denominators are
/// zero, and the zero that the inversion then returns is right.
template <class K>
CHAR3_NOINLINE void decompress(std::span<const KarabinaForm<K>> in, std::span<Sextic<K>> out) {
  const auto denominator = [&](std::size_t i) {
    return core::select(in[i].z1.is_zero(), in[i].z4, times<4>(in[i].z1));
  };
  algo::for_each_inverse<K>(in.size(), denominator, [&](std::size_t i, const K& inverse) {
    const auto& [z1, z2, z4, z5] = in[i];
    const K usual = times_xi(z5.square()) + thrice_less_twice(z2.square(), z4);
    const K z3 = core::select(z1.is_zero(), times<2>(z2 * z5), usual) * inverse;
    const K z0 =
        times_xi(reduce(times<2>(square_wide(z3)) + multiply_wide(z1, z5) - multiply_wide(times<3>(z4), z2)));
    out[i] = {{z0 + K::one(), z2, z4}, {z1, z3, z5}};
  });
}

/// g^u for a sparse u: one chain of compressed squarings, from which the powers that u needs are
/// decompressed.
template <class K>
CHAR3_NOINLINE Sextic<K> sparse_power_u(const Sextic<K>& g) {
  static constexpr PublicDigits u(SpecOf<K>::u, 2);
  constexpr std::size_t count = u.weight - (u.digits[0] != 0 ? 1 : 0);
  std::array<KarabinaForm<K>, count> kept;
  auto power = KarabinaForm<K>::of(g);
  for (std::size_t i = 1, next = 0; i < u.length; ++i) {
    power = power.square();
    if (u.digits[i] != 0) kept[next++] = power;
  }
  std::array<Sextic<K>, count> whole;
  decompress<K>(kept, whole);

  // The powers that the digits name, from the lowest.
  const auto kept_power = [&](std::size_t n) -> const Sextic<K>& {
    return n + count < u.weight ? g : whole.data()[n + count - u.weight];
  };
  const Sextic<K>& top = kept_power(u.weight - 1);
  Sextic<K> result = u.digits[u.length - 1] < 0 ? top.conjugate() : top;
  for (std::size_t i = 0, next = 0; i + 1 < u.length; ++i) {
    if (u.digits[i] != 0)
      multiply_signed<CyclotomicGroup<Sextic<K>>>(result, kept_power(next++), u.digits[i] < 0);
  }
  return result;
}

/// A field of single elements, which can be compared without a mask.
template <class K>
concept HoldsOneElement = requires(const K a) {
  { where_zero(absolute_norm(a)) } -> std::same_as<bool>;
};

/// Compressed squarings pay for a seed of few nonzero digits.
template <class Spec>
inline constexpr bool has_sparse_seed = PublicDigits(Spec::u, 2).weight <= 6;

/// T6 with power_u(), in a type E that holds an element of the full field.
template <class Spec, class E>
struct SeededTorus : Seeded<Spec, CyclotomicGroup<E>> {};

template <class Spec, HoldsOneElement K>
requires has_sparse_seed<Spec>
struct SeededTorus<Spec, Sextic<K>> : CyclotomicGroup<Sextic<K>> {
  static Sextic<K> power_u(const Sextic<K>& g) { return sparse_power_u(g); }
};

}  // namespace char3::prime
