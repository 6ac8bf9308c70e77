// F_{p^k} = F_p[X]/(modulus), as one extension. Products skip zero coefficients, so one type serves F_p, the
// subfield of a twist and sparse lines, each at about its own cost (Enge and Milan, section 5.1).
#pragma once

#include "families/integers.hpp"
#include "families/lazy.hpp"

namespace char3::families::internal {

class Fpk;

class Field {
 public:
  /// The modulus is monic and irreducible.
  Field(ZZ prime, const ZZX& modulus);

  const ZZ p;
  const long k;

  /// The image of any polynomial or integer.
  [[nodiscard]] Fpk operator()(ZZX polynomial) const;
  [[nodiscard]] Fpk operator()(long n) const;

  /// Whether the modulus is a polynomial in X^n.
  [[nodiscard]] bool is_graded_by(long n) const;

 private:
  friend Fpk;

  /// Destroys its argument.
  [[nodiscard]] Fpk reduced(ZZX& wide) const;
  /// The p^n-th powers of 1, X, X^2, ..., with balanced coefficients. For a binomial each is a single term.
  [[nodiscard]] const std::vector<ZZX>& frobenius_images(long n) const;

  std::vector<std::pair<long, ZZ>> tail_;  // the terms of the modulus below X^k: one for a binomial
  bool has_small_tail_ = true;
  std::vector<Lazy<std::vector<ZZX>>> frobenius_;
};

class Fpk {
 public:
  [[nodiscard]] const Field& field() const { return *field_; }
  /// Each is in [0, p).
  [[nodiscard]] const ZZX& coefficients() const { return coefficients_; }

  [[nodiscard]] bool is_zero() const { return IsZero(coefficients_); }
  [[nodiscard]] bool is_one() const { return IsOne(coefficients_); }
  bool operator==(const Fpk& b) const { return coefficients_ == b.coefficients_; }

  Fpk& operator+=(const Fpk& b);
  Fpk& operator-=(const Fpk& b);
  friend Fpk operator+(Fpk a, const Fpk& b) { return std::move(a += b); }
  friend Fpk operator-(Fpk a, const Fpk& b) { return std::move(a -= b); }
  Fpk operator-() const { return (*field_)(0) - *this; }
  Fpk operator*(const Fpk& b) const;
  Fpk operator*(long n) const;
  Fpk& operator*=(const Fpk& b) { return *this = *this * b; }
  [[nodiscard]] Fpk square() const { return *this * *this; }
  /// The inverse of 0 is taken to be 0.
  [[nodiscard]] Fpk inverse() const;
  /// The p^n-th power.
  [[nodiscard]] Fpk frobenius(long n) const;
  /// The sum of the squares of the three parts whose exponents are 0, 1 and 2 modulo 3.
  [[nodiscard]] Fpk squares_of_thirds() const;

  /// The root whose lowest nonzero coefficient is below p/2, if there is one in the field of this degree, 1
  /// or k.
  [[nodiscard]] std::optional<Fpk> sqrt(long degree) const;

  [[nodiscard]] Fpk one() const { return (*field_)(1); }
  [[nodiscard]] static bool has_cheap_inverse() { return false; }

 private:
  friend Field;
  explicit Fpk(const Field& field) : field_(&field) {}

  /// The norm to F_p, and its quotient by this element; for an element of a subfield, the norm from there.
  [[nodiscard]] std::pair<ZZ, Fpk> norm_and_adjugate(bool from_least_subfield) const;
  [[nodiscard]] bool is_square(long degree) const;

  const Field* field_;
  ZZX coefficients_;
};

/// An element whose order divides Φ_k(p), as do all that have been through the easy part of a final
/// exponentiation.
struct Cyclotomic {
  Fpk value;

  bool operator==(const Cyclotomic& b) const = default;
  Cyclotomic operator*(const Cyclotomic& b) const { return {value * b.value}; }
  [[nodiscard]] Cyclotomic square() const;
  [[nodiscard]] Cyclotomic inverse() const;
  [[nodiscard]] Cyclotomic frobenius(long n) const { return {value.frobenius(n)}; }
  [[nodiscard]] Cyclotomic one() const { return {value.one()}; }
  [[nodiscard]] bool has_cheap_inverse() const { return value.field().k % 2 == 0; }
};

}  // namespace char3::families::internal
