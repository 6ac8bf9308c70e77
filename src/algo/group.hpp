// What serves every Group, and the two groups that hold GT.
#pragma once

#include "algo/law.hpp"
#include "algo/torus.hpp"

namespace char3::algo {

template <class G>
typename G::Affine normalized(const typename G::Element& g) {
  typename G::Affine affine;
  G::normalize({&g, 1}, {&affine, 1});
  return affine;
}

/// The quotient group E*/K*.
template <class E, class ExponentsOfCurve>
struct TorusGroup {
  using Exponents = ExponentsOfCurve;
  using Element = TorusProjective<E>;
  using Affine = TorusAffine<E>;

  static Element identity() { return {}; }
  static Element multiply(const Element& a, const Element& b) { return a * b; }
  static Element multiply(const Element& a, const Affine& b) { return a * b; }
  static Element square(const Element& a) { return a.square(); }
  static Element cube(const Element& a) { return a.cube(); }
  static Element cubed(const Element& a, int times) { return {a.representative.cubed(times)}; }
  static bool equal(const Element& a, const Element& b) { return a == b; }
  static Element inverse(const Element& a) { return a.inverse(); }
  static Affine inverse(const Affine& a) { return a.inverse(); }
  static Element frobenius(const Element& a) { return a.frobenius(); }
  static Affine frobenius(const Affine& a) { return a.frobenius(); }
  static Element lift(const Affine& a) { return a.projective(); }
  static void normalize(std::span<const Element> in, std::span<Affine> out) { to_affine<E>(in, out); }
};

/// The torus T6 inside E itself. It has no cheaper form for tables.
template <class E, class ExponentsOfCurve>
struct FieldGroup {
  using Exponents = ExponentsOfCurve;
  using Element = E;
  using Affine = E;

  static E identity() { return E::one(); }
  static E multiply(const E& a, const E& b) { return a * b; }
  static E square(const E& a) {
    if constexpr (Exponents::radix == 2) {
      return a.cyclotomic_square();
    } else {
      return a.square();
    }
  }
  static E cube(const E& a) {
    if constexpr (Exponents::radix == 3) {
      return a.cube();
    } else {
      return square(a) * a;
    }
  }
  static E cubed(const E& a, int times) { return a.cubed(times); }
  static bool equal(const E& a, const E& b) { return a == b; }
  static E inverse(const E& a) { return a.conjugate(); }
  static E frobenius(const E& a) { return a.frobenius(); }
  static E lift(const E& a) { return a; }
};

/// The quotient group on any members of its classes, for a field type in which only whole products are fast.
template <class E, class ExponentsOfCurve>
struct ClassGroup : FieldGroup<E, ExponentsOfCurve> {
  static E square(const E& a) { return a.square(); }
  static E cube(const E& a) = delete;  // that of the base is cyclotomic
};

}  // namespace char3::algo
