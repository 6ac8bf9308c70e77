/// \file
/// F_{q^3} = F_q[ρ]/(ρ^3 - ρ - b) and F_{q^6} = F_{q^3}[σ]/(σ^2 + 1). M is one product in F_q.
/// Elements are 0 by default. They also have the members that docs/api.md lists for all fields.
#pragma once

#include <char3/ternary/field.hpp>

#pragma GCC visibility push(default)

namespace char3::ternary {

/// a0 + a1 ρ + a2 ρ^2: `C::Fq3`.
template <class F>
struct Fq3 {
  F a0{};  ///< the coefficient of 1
  F a1{};  ///< of ρ
  F a2{};  ///< of ρ^2

  /// 1.
  static Fq3 one();

  ///@{
  /// Field operations. A product costs 6M.
  [[nodiscard]] bool is_zero() const;
  bool operator==(const Fq3& b) const;
  Fq3 operator+(const Fq3& b) const;
  Fq3 operator-(const Fq3& b) const;
  Fq3 operator-() const;
  Fq3 operator*(const Fq3& b) const;
  Fq3 operator*(const F& b) const;
  [[nodiscard]] Fq3 square() const;
  [[nodiscard]] Fq3 cube() const;
  [[nodiscard]] Fq3 inverse_or_zero() const;
  ///@}

  /// The q-th power.
  [[nodiscard]] Fq3 frobenius() const;

  /// Bytes in an encoding.
  static constexpr std::size_t size = packed_size(3 * F::Parameters::m);
  /// \cond
  using Subfield = F;
  CHAR3_FIELD_EXTENSION(Fq3)
  CHAR3_FIELD_BASICS(Fq3)
  /// \endcond
};

template <class F>
struct Fq6;

/// c + sσ + rρ - ρ^2, the shape of a factor in every pairing loop: `C::SparseFq6`.
template <class F>
struct SparseFq6 {
  F c{};  ///< the coefficient of 1
  F s{};  ///< of σ
  F r{};  ///< of ρ

  /// The same element, written out.
  [[nodiscard]] Fq6<F> dense() const;
  /// 6M.
  Fq6<F> operator*(const SparseFq6& b) const;
};

/// c0 + c1 σ: `C::Fq6`.
template <class F>
struct Fq6 {
  /// The half-degree subfield.
  using Half = Fq3<F>;

  Half c0{};  ///< the coefficient of 1
  Half c1{};  ///< of σ

  /// 1.
  static Fq6 one();

  ///@{
  /// Field operations. A product costs 15M, or 11M if one factor is sparse.
  [[nodiscard]] bool is_zero() const;
  bool operator==(const Fq6& b) const;
  Fq6 operator+(const Fq6& b) const;
  Fq6 operator-(const Fq6& b) const;
  Fq6 operator-() const;
  Fq6 operator*(const Fq6& b) const;
  Fq6 operator*(const SparseFq6<F>& b) const;
  [[nodiscard]] Fq6 square() const;
  [[nodiscard]] Fq6 cube() const;
  [[nodiscard]] Fq6 inverse_or_zero() const;
  ///@}

  /// The q-th power.
  [[nodiscard]] Fq6 frobenius() const;
  /// The 3^times-th power, for times >= 0.
  [[nodiscard]] Fq6 cubed(int times) const;
  /// The q^3-th power, c0 - c1 σ.
  [[nodiscard]] Fq6 conjugate() const;
  /// The norm to F_{q^3}.
  [[nodiscard]] Half norm() const;

  /// Bytes in an encoding.
  static constexpr std::size_t size = packed_size(6 * F::Parameters::m);
  /// \cond
  using Subfield = F;
  CHAR3_FIELD_EXTENSION(Fq6)
  CHAR3_FIELD_BASICS(Fq6)
  /// \endcond
};

}  // namespace char3::ternary

#pragma GCC visibility pop
