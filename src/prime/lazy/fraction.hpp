// An element of F_{p^k} over a denominator in F_p, so that a final exponentiation can use Karabina's
// compressed squares and still invert only once, at its end. docs/mathematics.md derives the formulas.
#pragma once

#include "prime/lazy/sextic.hpp"

namespace char3::prime::lazy {

/// numerator / 3ν. That 3 takes the other one out of the squares. Decompressing 1 gives 0/0, which then
/// stands for the result of the whole final exponentiation: 1.
template <class K>
struct Fraction {
  using F = PrimeOf<K>;
  using Coefficient = ElementOver<K>;
  Sextic<K> numerator;
  Element<F> nu;

  CHAR3_NOINLINE static Fraction of(const Sextic<K>& f) {
    const Element<F>& third =
        detail::computed_once([] { return enter(times<3>(F::one()).inverse_or_zero()); });
    return {f, third};
  }

  [[nodiscard]] CHAR3_NOINLINE Sextic<K> value() const {
    const F denominator = times<3>(leave(nu));
    Sextic<K> f = numerator * enter(scaled_by(K::one(), denominator.inverse_or_zero()));
    core::assign_if(where_zero(denominator), f.z[0], unit_of<K>());
    return f;
  }

  static Fraction one() { return of(Sextic<K>::one()); }

  CHAR3_NOINLINE Fraction operator*(const Fraction& b) const {
    return {numerator * b.numerator, reduced<Element<F>>(times<3>(nu) * b.nu)};
  }
  [[nodiscard]] Fraction conjugate() const { return {numerator.conjugate(), nu}; }
  [[nodiscard]] Fraction frobenius() const { return {numerator.frobenius(), nu}; }
  [[nodiscard]] Fraction relative_frobenius() const { return {numerator.relative_frobenius(), nu}; }

  [[nodiscard]] CHAR3_NOINLINE Fraction inverse_or_zero() const {
    Coefficient n;
    const Sextic<K> over_k = numerator.adjugate(n);
    const auto below = adjugate(n);
    return {over_k * reduced<Coefficient>(below * times<9>(nu)), reduced<Element<F>>(norm(n, below))};
  }

  [[nodiscard]] Fraction cyclotomic_square() const {
    Fraction g = *this;
    g.square_in_place(1);
    return g;
  }

  /// In T6.
  CHAR3_NOINLINE void square_in_place(std::size_t count) {
    auto& [z0, z1, z2, z3, z4, z5] = numerator.z;
    Compressed g{z1, z2, z4, z5, nu};
    std::array<Coefficient, 2> rest{z0, z3};
    const bool compresses = count >= shortest_compressed_run;
    for (std::size_t i = 0; i < count; ++i) {
      if (!compresses) square_rest(rest, g.nu);
      g.square();
    }
    if (compresses) return decompress(g);
    numerator.z = {rest[0], g.z1, g.z2, rest[1], g.z4, g.z5};
    nu = g.nu;
  }

 private:
  using Once = QuarticSquare<1>;
  using Sum = Pending<Coefficient>;

  /// A shorter one does not pay for its decompression.
  static constexpr std::size_t shortest_compressed_run = 8;

  /// The even part of (a + bσ)^2, plus `old` times a scale.
  template <class Scale>
  CHAR3_INLINE static Sum even(const Coefficient& a, const Coefficient& b, const Coefficient& old,
                               const Scale& scale) {
    return CHAR3_APART(Sum(plus_product(Once::even(a, b), old, scale)));
  }

  /// Karabina, "Squaring in cyclotomic subgroups".
  struct Compressed {
    Coefficient z1, z2, z4, z5;
    Element<F> nu;

    CHAR3_NOINLINE void square() {
      const auto plus = operand(times<2>(nu));
      const auto minus = operand(times<-2>(nu));
      const struct {
        Sum z1, z2, z4, z5;
        Pending<Element<F>> nu;
      } sums{plus_product(Once::odd(z2, times_xi(z5)), z1, plus), even(z1, z4, z2, minus),
             even(z2, z5, z4, minus), plus_product(Once::odd(z1, z4), z5, plus), lazy::square(nu)};
      reduce_aggregate<Element<F>>(*this, sums);
    }
  };

  /// The same step on z0 and z3.
  CHAR3_NOINLINE static void square_rest(std::array<Coefficient, 2>& rest, const Element<F>& scale) {
    const auto& [z0, z3] = rest;
    reduce_into(rest, {even(z0, z3, z0, operand(times<-2>(scale))),
                       plus_product(Once::odd(z0, z3), z3, operand(times<2>(scale)))});
  }

  /// With a, b, c = z_j + z_(j+3) σ for j = 0, 1, 2, an element of T6 has ab = σc^2 + conj(b). That gives a,
  /// when all is scaled by the norm d of b.
  CHAR3_NOINLINE void decompress(const Compressed& g) {
    const auto terms = CHAR3_APART(reduce_each<Coefficient>(
        {lazy::square(g.z1) - times_xi(lazy::square(g.z4)),
         plus_product(Once::odd(g.z2, times_xi(g.z5)), g.z1, operand(times<3>(g.nu))),
         even(g.z2, g.z5, g.z4, operand(times<-3>(g.nu)))}));
    divide_by_b(g, terms);
  }

  /// From the norm of b to K, and the two parts of ab.
  CHAR3_NOINLINE void divide_by_b(const Compressed& g, const std::array<Coefficient, 3>& terms) {
    const auto& [n, ab0, ab1] = terms;
    const auto below = adjugate(n);
    const auto [e0, e1] = reduce_each<Coefficient>({g.z1 * below, -g.z4 * below});  // d/b
    const auto d = reduced<Element<F>>(norm(n, below));
    reduce_into(numerator.z, {dot(ab0, e0, times_xi(ab1), e1), g.z1 * d, g.z2 * d, dot(ab0, e1, ab1, e0),
                              g.z4 * d, g.z5 * d});
    nu = reduced<Element<F>>(g.nu * d);
  }
};

}  // namespace char3::prime::lazy

template <class K>
struct char3::prime::CyclotomicGroup<char3::prime::lazy::Fraction<K>>
    : algo::FieldGroup<lazy::Fraction<K>, BinaryExponents> {
  static void square_in_place(lazy::Fraction<K>& g, std::size_t count) { g.square_in_place(count); }
};
