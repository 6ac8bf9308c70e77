/// \file
/// F_{p^2} = F_p[i], F_{p^6} = F_{p^2}[v]/(v^3 - ξ) and F_{p^12} = F_{p^6}[w]/(w^2 - v). Elements are 0 by
/// default, and the inverse of 0 is taken to be 0. All but sqrt() runs in constant time.
#pragma once

#include <optional>

namespace char3::bn {

/// re + im i: `C::Fp2`.
template <class F>
struct Fp2 {
  F re{};  ///< the coefficient of 1
  F im{};  ///< of i

  /// 1.
  static Fp2 one();

  ///@{
  /// Field operations.
  [[nodiscard]] bool is_zero() const;
  bool operator==(const Fp2& b) const;
  Fp2 operator+(const Fp2& b) const;
  Fp2 operator-(const Fp2& b) const;
  Fp2 operator-() const;
  Fp2 operator*(const Fp2& b) const;
  Fp2 operator*(const F& b) const;
  [[nodiscard]] Fp2 square() const;
  [[nodiscard]] Fp2 half() const;
  [[nodiscard]] Fp2 inverse() const;
  ///@}

  /// The p-th power.
  [[nodiscard]] Fp2 conjugate() const;
  /// The norm to F_p.
  [[nodiscard]] F norm() const;
  /// One of the square roots, if there is one.
  [[nodiscard]] std::optional<Fp2> sqrt() const;
};

/// a0 + a1 v + a2 v^2: `C::Fp6`.
template <class F>
struct Fp6 {
  Fp2<F> a0{};  ///< the coefficient of 1
  Fp2<F> a1{};  ///< of v
  Fp2<F> a2{};  ///< of v^2

  /// 1.
  static Fp6 one();

  ///@{
  /// Field operations.
  [[nodiscard]] bool is_zero() const;
  bool operator==(const Fp6& b) const;
  Fp6 operator+(const Fp6& b) const;
  Fp6 operator-(const Fp6& b) const;
  Fp6 operator-() const;
  Fp6 operator*(const Fp6& b) const;
  [[nodiscard]] Fp6 square() const;
  [[nodiscard]] Fp6 inverse() const;
  ///@}

  /// The p-th power.
  [[nodiscard]] Fp6 frobenius() const;
};

/// c0 + c1 w: `C::Fp12`. The σ of the torus is w^3.
template <class F>
struct Fp12 {
  /// The half-degree subfield.
  using Half = Fp6<F>;

  Half c0{};  ///< the coefficient of 1
  Half c1{};  ///< of w

  /// 1.
  static Fp12 one();

  ///@{
  /// Field operations.
  [[nodiscard]] bool is_zero() const;
  bool operator==(const Fp12& b) const;
  Fp12 operator+(const Fp12& b) const;
  Fp12 operator-(const Fp12& b) const;
  Fp12 operator-() const;
  Fp12 operator*(const Fp12& b) const;
  [[nodiscard]] Fp12 square() const;
  [[nodiscard]] Fp12 cube() const;
  [[nodiscard]] Fp12 inverse() const;
  ///@}

  /// The square, for an element of T6, whose order divides p^4 - p^2 + 1.
  [[nodiscard]] Fp12 cyclotomic_square() const;
  /// The p-th power.
  [[nodiscard]] Fp12 frobenius() const;
  /// The p^2-th power.
  [[nodiscard]] Fp12 frobenius_squared() const;
  /// The p^6-th power, c0 - c1 w.
  [[nodiscard]] Fp12 conjugate() const;
  /// The norm to F_{p^6}.
  [[nodiscard]] Half norm() const;
};

}  // namespace char3::bn
