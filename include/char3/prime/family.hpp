/// \file
/// The families of curves over prime fields, and the terms in which a curve of one is declared.
///
/// A declaration has `Family`, `name`, the seed `u`, `b` of y^2 = x^3 + b, `i_squared`, `non_residues`,
/// `twist`, `map`, `security`, and the generators `g1` and `g2` in the short form. The rest is derived.
#pragma once

#include <char3/detail/natural.hpp>

#pragma GCC visibility push(default)

namespace char3::prime {

/// Holds a curve's seed, in two's complement.
using Seed = detail::Natural<8>;

/// c0 + c1 g, where g generates a quadratic step of the tower. The next step adjoins its root.
struct NonResidue {
  int c0;  ///< the coefficient of 1
  int c1;  ///< of g
};

/// \cond
constexpr int magnitude(int n) { return n < 0 ? -n : n; }
/// \endcond

/// Which sextic twist holds G2.
enum class Twist : std::uint8_t {
  d_type,  ///< y^2 = x^3 + b/ξ, where (x, y) stands for (x w^2, y w^3)
  m_type,  ///< y^2 = x^3 + bξ, where (x, y) stands for (x/w^2, y/w^3)
};

/// How a field element becomes a point: the maps of RFC 9380.
enum class Map : std::uint8_t {
  svdw,  ///< that of Shallue and van de Woestijne
  sswu,  ///< the simplified SWU map and an isogeny
};

/// What the top bits of an encoded point say.
struct PointFlags {
  std::uint8_t mask;            ///< the bits
  std::uint8_t long_infinity;   ///< in the long form, where a finite point has none of them
  std::uint8_t short_infinity;  ///< in the short form
  std::uint8_t smaller;         ///< in the short form: y encodes below -y
  std::uint8_t larger;          ///< or above
};

/// Barreto and Naehrig, "Pairing-friendly elliptic curves of prime order".
struct Bn {
  /// As char3::families knows it.
  static constexpr std::string_view name = "bn";
  /// k.
  static constexpr int embedding_degree = 12;
  /// The degree of p in the seed.
  static constexpr std::size_t degree = 4;
  /// The k of RFC 9380.
  static constexpr std::size_t hash_strength = 128;
  /// Those of gnark-crypto.
  static constexpr PointFlags flags{0xc0, 0x00, 0x40, 0x80, 0xc0};
  /// The optimal ate pairing has the vector that starts with loop_length() and goes on with these.
  static constexpr std::array<int, 3> loop_tail{1, -1, 1};

  /// r.
  template <class Integer>
  static constexpr Integer order(const Integer& u) {
    return (((36 * u + 36) * u + 18) * u + 6) * u + 1;
  }
  /// p.
  template <class Integer>
  static constexpr Integer characteristic(const Integer& u) {
    return order(u) + trace(u) - 1;
  }
  /// The trace of Frobenius.
  template <class Integer>
  static constexpr Integer trace(const Integer& u) {
    return 6 * u * u + 1;
  }
  /// The multiple that the Miller loop walks to.
  template <class Integer>
  static constexpr Integer loop_length(const Integer& u) {
    return 6 * u + 2;
  }
  /// The default pairing is this power of the exact one.
  template <class Integer>
  static constexpr Integer default_power(const Integer& u) {
    return 2 * u * (6 * u * u + 3 * u + 1);
  }
};

/// Barreto, Lynn and Scott, "Constructing elliptic curves with prescribed embedding degrees". The members are
/// as in Bn.
template <int K>
struct Bls {
  static_assert(K == 12 || K == 24 || K == 48);

  /// \cond
  static constexpr std::string_view name = K == 12 ? "bls12" : K == 24 ? "bls24" : "bls48";
  static constexpr int embedding_degree = K;
  static constexpr std::size_t degree = K / 3 + 2;
  static constexpr std::size_t hash_strength = K == 12 ? 128 : K == 24 ? 192 : 256;
  static constexpr PointFlags flags{0xe0, 0x40, 0xc0, 0x80, 0xa0};  // those of Zcash
  static constexpr std::array<int, 1> loop_tail{-1};

  template <class Integer>
  static constexpr Integer order(const Integer& u) {
    return u.pow(K / 3) - u.pow(K / 6) + 1;
  }
  template <class Integer>
  static constexpr Integer characteristic(const Integer& u) {
    return (u - 1) * (u - 1) / 3 * order(u) + u;
  }
  template <class Integer>
  static constexpr Integer trace(const Integer& u) {
    return u + 1;
  }
  template <class Integer>
  static constexpr Integer loop_length(const Integer& u) {
    return u;
  }
  template <class Integer>
  static constexpr Integer default_power(const Integer& /*u*/) {
    return 3;
  }
  /// \endcond
};

/// \cond
/// Wide enough for the curve's polynomials in u, whose coefficients add up to less than 2^8, and a sign.
template <class Spec>
using Integer = detail::Natural<(Spec::Family::degree * Spec::u.magnitude().bit_length() + 8) / 64 + 1>;

template <class Spec>
inline constexpr auto seed = Spec::u.template sign_extended<Integer<Spec>().limbs.size()>();

template <class Spec>
inline constexpr Integer<Spec> group_order = Spec::Family::order(seed<Spec>);

template <class Spec>
inline constexpr Integer<Spec> characteristic = Spec::Family::characteristic(seed<Spec>);
/// \endcond

}  // namespace char3::prime

#pragma GCC visibility pop
