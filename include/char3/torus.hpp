/// \file
/// The quotient group E*/K* of a field E = K(σ) by its half-degree subfield K, after Granger, Page and
/// Stam, "On small characteristic algebraic tori in pairing-based cryptography", section 3.
/// The class of e stands for the element conj(e)/e of the torus T2.
#pragma once

#include <char3/detail/backend.hpp>

#include <cstdint>

#pragma GCC visibility push(default)

namespace char3 {

template <class E>
struct TorusProjective;

/// The class of X + σ, or the identity, which is the default. Costs are in products M and inversions I
/// of K. The products that end in affine form are `(a * b).affine()`, which adds M + I.
template <class E>
struct TorusAffine {
  /// K.
  using Half = typename E::Half;

  Half x{};                       ///< X; 0 for the identity
  std::uint64_t is_infinite = 1;  ///< 1 for the identity, else 0

  /// The class of X + σ.
  static TorusAffine from_coordinate(const Half& coordinate) { return {coordinate, 0}; }

  /// The same class; free.
  [[nodiscard]] TorusProjective<E> projective() const;
  /// The inverse; free.
  [[nodiscard]] TorusAffine inverse() const;
  /// The q-th power on ternary curves, the p-th on prime curves.
  [[nodiscard]] TorusAffine frobenius() const;
  /// 1M.
  TorusProjective<E> operator*(const TorusAffine& b) const;
  /// The mixed product: 2M.
  TorusProjective<E> operator*(const TorusProjective<E>& b) const;
  /// Equality of classes.
  bool operator==(const TorusAffine& b) const;
};

/// The class of a nonzero x + yσ; the identity by default.
template <class E>
struct TorusProjective {
  E representative = E::one();  ///< any member of the class

  /// The identity.
  static TorusProjective one() { return {}; }
  /// The class that stands for g. Throws DecodeError unless g has norm 1.
  template <class = void>
  static TorusProjective from_field(const E& g) {
    if (!detail::revealed(g.norm() == E::Half::one())) throw DecodeError(DecodeFailure::not_in_t2);
    return from_field_unchecked(g);
  }
  /// The same for a g that is known to have norm 1; free.
  static TorusProjective from_field_unchecked(const E& g);

  /// conj(e)/e.
  [[nodiscard]] E to_field() const;
  /// The same class; M + I.
  [[nodiscard]] TorusAffine<E> affine() const;
  /// The inverse; free.
  [[nodiscard]] TorusProjective inverse() const;
  /// The square.
  [[nodiscard]] TorusProjective square() const;
  /// The cube; no product in characteristic three.
  [[nodiscard]] TorusProjective cube() const;
  /// The q-th power on ternary curves, the p-th on prime curves.
  [[nodiscard]] TorusProjective frobenius() const;
  /// One product in E: at most 3M.
  TorusProjective operator*(const TorusProjective& b) const;
  /// The mixed product: 2M.
  TorusProjective operator*(const TorusAffine<E>& b) const;
  /// Equality of classes: 2M. A representative of 0 is in no class, and equals nothing.
  bool operator==(const TorusProjective& b) const;
};

namespace detail {

/// What a GT holds on a prime curve. `is_class` follows from the calls that made the value, and never from a
/// secret.
template <class E>
struct ElementOrClass {
  E value;                 // the element, or any member of the class that stands for it
  std::uint64_t is_class;  // 1 or 0

  ElementOrClass(const E& held, bool as_class) : value(held), is_class(as_class ? 1 : 0) {}
  explicit ElementOrClass(const TorusProjective<E>& e) : value(e.representative), is_class(1) {}
  static ElementOrClass one() { return {E::one(), false}; }
};

}  // namespace detail
}  // namespace char3

#pragma GCC visibility pop
