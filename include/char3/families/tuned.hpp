/// \file
/// Between a tuned BN curve C and `families::Curve::named(C::name)`, whose X is w. The default pairing of the
/// second is pair_exact() of the first.
#pragma once

#include <char3/bn/curve.hpp>
#include <char3/families/values.hpp>

namespace char3::families {

/// \cond
namespace internal {

/// Appends the encoding of z[0] + z[1] w + ... + z[5] w^5, in which i = w^6 - xi_real.
template <class C>
void append_in_powers_of_w(std::vector<std::uint8_t>& bytes, const std::array<typename C::Fp2, 6>& z) {
  for (std::size_t n = 12; n-- > 0;) {
    const auto& [re, im] = z[n % 6];
    const auto number = (n >= 6 ? im : re - im * C::Fp::constant(C::Parameters::xi_real)).encode();
    bytes.insert(bytes.end(), number.begin(), number.end());
  }
}

}  // namespace internal
/// \endcond

/// The same point of G1.
template <class Spec>
G1 from_tuned(const Point<BnCurve<Spec>, 1>& p) {
  return G1::decode_unchecked(Curve::named(Spec::name), p.encode(Form::long_point));
}

/// The same point of G2.
template <class Spec>
G2 from_tuned(const Point<BnCurve<Spec>, 2>& q) {
  const auto [x, y] = q.coordinates();
  std::vector<std::uint8_t> bytes;
  internal::append_in_powers_of_w<BnCurve<Spec>>(bytes, {{{}, {}, x}});
  internal::append_in_powers_of_w<BnCurve<Spec>>(bytes, {{{}, {}, {}, y}});
  return G2::decode_unchecked(Curve::named(Spec::name), bytes);
}

/// The same element of GT on the tuned curve C. Throws std::invalid_argument for a value of another curve.
template <class C>
typename C::GT to_tuned(const GT& g) {
  if (g.curve() != Curve::named(C::name)) throw std::invalid_argument("the value is of another curve");
  const auto bytes = g.encode();
  const auto number = [&](std::size_t n) {
    return C::Fp::decode(Bytes(bytes).subspan((11 - n) * C::Fp::size, C::Fp::size));
  };
  const auto z = [&](std::size_t n) -> typename C::Fp2 {
    return {number(n) + number(n + 6) * C::Fp::constant(C::Parameters::xi_real), number(n + 6)};
  };
  return C::GT::from_field({{z(0), z(2), z(4)}, {z(1), z(3), z(5)}});
}

}  // namespace char3::families
