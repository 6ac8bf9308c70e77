/// \file
/// The tower of a curve over F_p. Quadratic steps lead from F_p to the field K of the twist, which for
/// embedding degree 12 is F_{p^2} = F_p[i]. Above it are K[v]/(v^3 - ξ) and K[w]/(w^6 - ξ), with v = w^2.
/// Elements are 0 by default. All but decimal text runs in constant time.
/// They also have the members that docs/api.md lists for all fields.
#pragma once

#include <char3/detail/field_basics.hpp>

#include <cstddef>
#include <optional>

#pragma GCC visibility push(default)

namespace char3::prime {

/// re + im g, where g is a square root of the non-residue that the curve declares for K: `C::Fp2`, with g =
/// i.
template <class K>
struct Quadratic {
  K re{};  ///< the coefficient of 1
  K im{};  ///< of g

  /// 1.
  static Quadratic one();

  ///@{
  /// Field operations.
  [[nodiscard]] bool is_zero() const;
  bool operator==(const Quadratic& b) const;
  Quadratic operator+(const Quadratic& b) const;
  Quadratic operator-(const Quadratic& b) const;
  Quadratic operator-() const;
  Quadratic operator*(const Quadratic& b) const;
  Quadratic operator*(const K& b) const;
  [[nodiscard]] Quadratic square() const;
  [[nodiscard]] Quadratic half() const;
  [[nodiscard]] Quadratic inverse_or_zero() const;
  ///@}

  /// re - im g, which in F_{p^2} is the p-th power.
  [[nodiscard]] Quadratic conjugate() const;
  /// The p-th power.
  [[nodiscard]] Quadratic frobenius() const;
  /// The norm to K.
  [[nodiscard]] K norm() const;
  /// One of the square roots, if there is one.
  [[nodiscard]] std::optional<Quadratic> sqrt() const;

  /// Bytes in an encoding.
  static constexpr std::size_t size = 2 * K::size;
  /// \cond
  using Subfield = K;
  CHAR3_FIELD_EXTENSION(Quadratic)
  CHAR3_FIELD_BASICS(Quadratic)
  /// \endcond
};

/// a0 + a1 v + a2 v^2: `C::Fp6`.
template <class K>
struct Cubic {
  K a0{};  ///< the coefficient of 1
  K a1{};  ///< of v
  K a2{};  ///< of v^2

  /// 1.
  static Cubic one();

  ///@{
  /// Field operations.
  [[nodiscard]] bool is_zero() const;
  bool operator==(const Cubic& b) const;
  Cubic operator+(const Cubic& b) const;
  Cubic operator-(const Cubic& b) const;
  Cubic operator-() const;
  Cubic operator*(const Cubic& b) const;
  [[nodiscard]] Cubic square() const;
  [[nodiscard]] Cubic inverse_or_zero() const;
  ///@}

  /// The p-th power.
  [[nodiscard]] Cubic frobenius() const;

  /// Bytes in an encoding.
  static constexpr std::size_t size = 3 * K::size;
  /// \cond
  using Subfield = K;
  CHAR3_FIELD_EXTENSION(Cubic)
  CHAR3_FIELD_BASICS(Cubic)
  /// \endcond
};

/// c0 + c1 w: `C::Fp12`. The σ of the torus is w^3.
template <class K>
struct Sextic {
  /// The half-degree subfield.
  using Half = Cubic<K>;

  Half c0{};  ///< the coefficient of 1
  Half c1{};  ///< of w

  /// 1.
  static Sextic one();

  ///@{
  /// Field operations.
  [[nodiscard]] bool is_zero() const;
  bool operator==(const Sextic& b) const;
  Sextic operator+(const Sextic& b) const;
  Sextic operator-(const Sextic& b) const;
  Sextic operator-() const;
  Sextic operator*(const Sextic& b) const;
  [[nodiscard]] Sextic square() const;
  [[nodiscard]] Sextic cube() const;
  [[nodiscard]] Sextic inverse_or_zero() const;
  ///@}

  /// The square, for an element of T6, whose order divides q^2 - q + 1 for the size q of K.
  [[nodiscard]] Sextic cyclotomic_square() const;
  /// The p-th power.
  [[nodiscard]] Sextic frobenius() const;
  /// The p^2-th power.
  [[nodiscard]] Sextic frobenius_squared() const;
  /// The q-th power, which fixes K.
  [[nodiscard]] Sextic relative_frobenius() const;
  /// The q^3-th power, c0 - c1 w.
  [[nodiscard]] Sextic conjugate() const;
  /// The norm to Half.
  [[nodiscard]] Half norm() const;

  /// Bytes in an encoding.
  static constexpr std::size_t size = 6 * K::size;
  /// \cond
  using Subfield = K;
  CHAR3_FIELD_EXTENSION(Sextic)
  CHAR3_FIELD_BASICS(Sextic)
  /// \endcond
};

/// \cond
/// Where a field stands in its tower.
template <class F>
struct Level {
  using Prime = F;
  static constexpr std::size_t height = 0;  // quadratic steps above F_p
};

template <class K>
struct Level<Quadratic<K>> {
  using Prime = typename Level<K>::Prime;
  static constexpr std::size_t height = Level<K>::height + 1;
};

template <class K>
using PrimeOf = typename Level<K>::Prime;

template <class K>
using SpecOf = typename PrimeOf<K>::Parameters;

template <class F, std::size_t Height>
struct Storey {
  using type = Quadratic<typename Storey<F, Height - 1>::type>;
};

template <class F>
struct Storey<F, 0> {
  using type = F;
};

/// The field of the twist, over the prime field type F.
template <class F>
using TwistField = typename Storey<F, F::Parameters::non_residues.size()>::type;
/// \endcond

}  // namespace char3::prime

#pragma GCC visibility pop
