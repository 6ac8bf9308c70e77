// What serves every Group, and the two groups that hold GT.
#pragma once

#include "algo/concepts.hpp"
#include "algo/torus.hpp"

namespace char3::algo {

/// g^radix.
template <class G>
CHAR3_INLINE typename G::Element raise(const typename G::Element& g) {
  if constexpr (G::Exponents::radix == 3) {
    return G::cube(g);
  } else {
    return G::square(g);
  }
}

/// g^μ, by Horner's rule.
template <class G>
requires HasShortSplit<typename G::Exponents> CHAR3_NOINLINE typename G::Element power_mu(
    const typename G::Element& g) {
  constexpr auto mu = G::Exponents::mu;
  const auto term = [&](std::size_t j) { return mu[j] > 0 ? g : G::inverse(g); };
  auto result = term(mu.size() - 1);
  for (std::size_t j = mu.size() - 1; j-- > 0;) result = G::multiply(G::frobenius(result), term(j));
  return G::frobenius(result);
}

template <class G>
typename G::Affine normalized(const typename G::Element& g) {
  typename G::Affine affine;
  G::normalize({&g, 1}, {&affine, 1});
  return affine;
}

/// A product in progress, which spends nothing on the leading identity. Not for secret exponents.
template <class G>
class Running {
 public:
  using Element = typename G::Element;

  CHAR3_NOINLINE Running() : value_(G::identity()) {}

  /// Multiplies by an Element or an Affine, or by its inverse.
  template <class Factor>
  CHAR3_NOINLINE void multiply(const Factor& g, bool invert) {
    invert ? multiply(G::inverse(g)) : multiply(g);
  }
  template <class Factor>
  CHAR3_NOINLINE void multiply(const Factor& g) {
    if (started_) {
      value_ = G::multiply(value_, g);
    } else if constexpr (std::is_same_v<Factor, Element>) {
      value_ = g;
    } else {
      value_ = G::lift(g);
    }
    started_ = true;
  }

  /// Raises it to the radix, so many times.
  CHAR3_NOINLINE void raise(std::size_t times) {
    for (std::size_t i = 0; started_ && i < times; ++i) value_ = algo::raise<G>(value_);
  }

  /// Applies a map that fixes the identity.
  template <class Map>
  void apply(const Map& map) {
    if (started_) value_ = map(value_);
  }

  /// Makes it empty again. Its value() is then unspecified until the next product.
  void clear() { started_ = false; }

  [[nodiscard]] bool is_empty() const { return !started_; }
  [[nodiscard]] const Element& value() const { return value_; }
  Element& value() { return value_; }

 private:
  Element value_;
  bool started_ = false;
};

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
  static void normalize(std::span<const E> in, std::span<E> out) {
    for (std::size_t i = 0; i < in.size(); ++i) out[i] = in[i];
  }
};

/// The quotient group on any members of its classes, for a field type in which only whole products are fast.
template <class E, class ExponentsOfCurve>
struct ClassGroup : FieldGroup<E, ExponentsOfCurve> {
  static E square(const E& a) { return a.square(); }
  static E cube(const E& a) { return a.square() * a; }
};

/// out[i] = g^(i + 1). Constant-time if G is.
template <class G>
CHAR3_NOINLINE void consecutive_powers(const typename G::Element& g, std::span<typename G::Element> out) {
  constexpr auto radix = static_cast<std::size_t>(G::Exponents::radix);
  out[0] = g;
  for (std::size_t n = 2; n <= out.size(); ++n) {
    // In place, since over lanes an element takes kilobytes of stack.
    new (&out[n - 1]) typename G::Element(n % radix == 0 ? raise<G>(out[n / radix - 1])
                                          : n == 2       ? G::square(g)
                                                         : G::multiply(out[n - 2], g));
  }
}

}  // namespace char3::algo
