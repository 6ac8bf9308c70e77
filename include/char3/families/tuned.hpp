/// \file
/// Between a tuned curve C of embedding degree 12 and `families::Curve::named(C::name)`, whose X is w. The
/// default pairing of the second is pair_exact() of the first.
#pragma once

#include <char3/bn/curve.hpp>
#include <char3/families/values.hpp>

#pragma GCC visibility push(default)

namespace char3::families {

/// \cond
namespace internal {

/// The numbers of z[0] + z[1] w + ... + z[5] w^5 in powers of w, highest first. Here w^6 = c0 + c1 i.
template <class C>
void append_in_powers_of_w(std::vector<std::uint8_t>& bytes, const std::array<typename C::Fp2, 6>& z) {
  constexpr prime::NonResidue xi = C::Parameters::non_residues[0];
  static_assert(xi.c1 == 1);
  for (std::size_t n = 12; n-- > 0;) {
    const auto& [re, im] = z[n % 6];
    const auto number = (n >= 6 ? im : re - im * C::Fp::constant(xi.c0)).encode();
    bytes.insert(bytes.end(), number.begin(), number.end());
  }
}

/// The encoding of the point over F_{p^12} that a point of the twist stands for.
template <class C>
std::vector<std::uint8_t> untwisted(const Point<C, 2>& q) {
  const auto [x, y] = q.coordinates();
  std::vector<std::uint8_t> bytes;
  if constexpr (C::Parameters::twist == prime::Twist::d_type) {
    append_in_powers_of_w<C>(bytes, {{{}, {}, x}});
    append_in_powers_of_w<C>(bytes, {{{}, {}, {}, y}});
  } else {
    const auto over_xi =
        typename C::Fp2{C::Fp::constant(C::Parameters::non_residues[0].c0), C::Fp::one()}.inverse();
    append_in_powers_of_w<C>(bytes, {{{}, {}, {}, {}, x * over_xi}});
    append_in_powers_of_w<C>(bytes, {{{}, {}, {}, y * over_xi}});
  }
  return bytes;
}

/// x and y, with zeros at infinity.
template <class C>
std::vector<std::uint8_t> unflagged(const Point<C, 1>& p) {
  auto bytes = p.encode(Form::long_point);
  bytes[0] &= 0xff ^ C::Parameters::Family::flags.mask;
  return bytes;
}

}  // namespace internal
/// \endcond

/// The same point of G1.
template <class Spec, template <class> class Type = BnCurve>
G1 from_tuned(const Point<Type<Spec>, 1>& p) {
  return G1::decode_unchecked(Curve::named(Spec::name), internal::unflagged(p));
}

/// The same point of G2.
template <class Spec, template <class> class Type = BnCurve>
G2 from_tuned(const Point<Type<Spec>, 2>& q) {
  return G2::decode_unchecked(Curve::named(Spec::name), internal::untwisted(q));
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
    return {number(n) + number(n + 6) * C::Fp::constant(C::Parameters::non_residues[0].c0), number(n + 6)};
  };
  return C::GT::from_field({{z(0), z(2), z(4)}, {z(1), z(3), z(5)}});
}

}  // namespace char3::families

#pragma GCC visibility pop
