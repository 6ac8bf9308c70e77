// Square roots in F_p and its quadratic steps, for one element or for lanes, without branches or inversions.
#pragma once

#include <char3/detail/tonelli_shanks.hpp>

#include "prime/tower/quadratic.hpp"

namespace char3::prime {

/// For a square a, value^2 a = 1. Otherwise value^2 aξ = 1. For 0, a square, the value is unspecified.
template <TestableField K>
struct InverseRoot {
  K value;
  decltype(where_zero(K())) is_non_square;
};

/// With p - 1 = 2^size odd, the powers g^(2^j) of g = ξ^odd.
template <class F>
struct TwoAdicUnits {
  static constexpr auto p = characteristic<SpecOf<F>>;
  static constexpr std::size_t size = [] {
    std::size_t twos = 1;
    while (!p.bit(twos)) ++twos;
    return twos;
  }();
  static constexpr auto half_of_odd = p.shifted_right(size + 1);

  F xi_to_half_of_odd = public_power(xi_of<F>(), half_of_odd);
  std::array<F, size> powers;

  CHAR3_NOINLINE TwoAdicUnits() {
    powers[0] = xi_to_half_of_odd.square() * xi_of<F>();
    for (std::size_t j = 1; j < size; ++j) powers[j] = powers[j - 1].square();
  }
};

/// The Search of detail::cancel_error().
template <class F>
struct TwoAdicSearch {
  const TwoAdicUnits<F>& units;
  std::array<decltype(where_zero(F())), TwoAdicUnits<F>::size> bits{};

  [[nodiscard]] std::size_t size() const { return bits.size(); }
  void record(std::size_t j, const F& sign) { bits.data()[j] = where_zero(sign + F::one()); }
  void multiply_if(std::size_t j, F& a, std::size_t power) const {
    core::assign_if(bits.data()[j], a, a * units.powers[power]);
  }
};

/// One power, and for p = 1 mod 4 the search of Tonelli and Shanks.
template <PrimeLevel F>
CHAR3_NOINLINE InverseRoot<F> inverse_root(const F& a) {
  const auto& units =
      detail::computed_once([] { return core::without_counting<F>([] { return TwoAdicUnits<F>(); }); });
  F value = public_power(a, units.half_of_odd);
  TwoAdicSearch<F> search{units};
  detail::cancel_error(value.square() * a, 0, units.size, search);
  for (std::size_t j = 1; j < units.size; ++j) search.multiply_if(j, value, j - 1);
  core::assign_if(search.bits[0], value, value * units.xi_to_half_of_odd);
  return {value, search.bits[0]};
}

/// A square root of ξ/z, for a non-square z. It turns an inverse root of aξ into one of az.
template <class K>
K root_of_xi_over(const K& z) {
  return inverse_root(z).value * xi_of<K>();
}

/// A square root of the square `a`, from one of its norm. The root x + yg has x^2 and ξy^2 among the two
/// (re ± norm_root)/2, of which exactly one is a square, and 2xy = im.
template <class K>
CHAR3_NOINLINE Quadratic<K> root_from_norm(const Quadratic<K>& a, const K& norm_root) {
  K either = (a.re + norm_root).half();
  core::assign_if(where_zero(either), either, a.re);  // then im = 0, and the other is re
  const auto [inverse, is_non_square] = inverse_root(either);
  Quadratic<K> root{either * inverse, (a.im * inverse).half()};
  core::assign_if(is_non_square, root, Quadratic<K>{xi_combination<K, 0, 1>(root.im, root.im), root.re});
  return root;
}

/// Two roots in the field below. An element is a square if its norm is.
template <class K>
CHAR3_NOINLINE InverseRoot<Quadratic<K>> inverse_root(const Quadratic<K>& a) {
  const K& correction = detail::computed_once([] { return root_of_xi_over(xi_of<Quadratic<K>>().norm()); });
  auto of_norm = inverse_root(a.norm());
  Quadratic<K> square = a;
  core::assign_if(of_norm.is_non_square, square, times_xi(a));
  core::assign_if(of_norm.is_non_square, of_norm.value, of_norm.value * correction);
  return {root_from_norm(square, square.norm() * of_norm.value).conjugate() * of_norm.value,
          of_norm.is_non_square};
}

/// The same from a square root of its norm down to F_p.
template <class K>
K root_from_absolute_norm([[maybe_unused]] const K& a, const PrimeOf<K>& norm_root) {
  if constexpr (PrimeLevel<K>) {
    return norm_root;
  } else {
    return root_from_norm(a, root_from_absolute_norm(a.norm(), norm_root));
  }
}

/// A square root of `a` if there is one; the caller squares it to see.
template <class K>
K candidate_root(const K& a) {
  const PrimeOf<K> norm = absolute_norm(a);
  return root_from_absolute_norm(a, norm * inverse_root(norm).value);
}

/// How a map to the curve takes the roots of many values. A kernel with lanes has its own.
struct RootsOneByOne {
  static constexpr bool has_lanes = false;

  template <class K>
  static void inverse_roots(std::span<const K> values, std::span<InverseRoot<K>> out) {
    for (std::size_t i = 0; i < values.size(); ++i) out[i] = inverse_root(values[i]);
  }
  /// In place.
  template <class K>
  static void roots_from_absolute_norms(std::span<K> values, std::span<const PrimeOf<K>> norm_roots) {
    for (std::size_t i = 0; i < values.size(); ++i)
      values[i] = root_from_absolute_norm(values[i], norm_roots[i]);
  }
};

template <class Spec, class K>
std::optional<Fp<Spec, K>> Fp<Spec, K>::sqrt() const {
  const auto [inverse, is_non_square] = inverse_root(*this);
  if (core::declassified(is_non_square)) return std::nullopt;
  return *this * inverse;
}

template <class K>
std::optional<Quadratic<K>> Quadratic<K>::sqrt() const {
  const std::optional<K> norm_root = norm().sqrt();
  if (!norm_root) return std::nullopt;
  return root_from_norm(*this, *norm_root);
}

}  // namespace char3::prime
