// The members of Fq6 and SparseFq6. Products see F_{q^6} as polynomials in ρ over F_{q^2} = F_q(σ).
#pragma once

#include <char3/ternary/curve.hpp>

#include "algo/torus.hpp"
#include "ternary/field/fq3.hpp"
#include "ternary/field/sliced.hpp"

namespace char3::ternary {

/// re + im σ.
template <class F>
struct Fq2 {
  F re;
  F im;

  Fq2 operator+(const Fq2& b) const { return {re + b.re, im + b.im}; }
  Fq2 operator-(const Fq2& b) const { return {re - b.re, im - b.im}; }
  [[nodiscard]] Fq2 plus_sigma_times(const Fq2& b) const { return {re - b.im, im + b.re}; }
  [[nodiscard]] Fq2 minus_sigma_times(const Fq2& b) const { return {re + b.im, im - b.re}; }

  /// A product, from Karatsuba's three: of the re, of the im, and of their sums.
  static Fq2 collected(const F* t) { return {t[0] - t[1], t[2] - t[0] - t[1]}; }
};

/// Slices multiply in F_{q^2} as a whole, which splits further than Karatsuba's three products would. Both
/// factors must come from by_sums().
template <IsSliced V>
CHAR3_NOINLINE Fq2<V> operator*(const Fq2<V>& a, const Fq2<V>& b) {
  assert(!a.re.handle.is_negated() && !a.im.handle.is_negated() && !b.re.handle.is_negated() &&
         !b.im.handle.is_negated());
  const auto [re, im] = V::Batch::current().product(std::array{&a.re.handle.buffer(), &a.im.handle.buffer()},
                                                    std::array{&b.re.handle.buffer(), &b.im.handle.buffer()});
  return {{{re, false}}, {{im, false}}};
}

/// The coefficients of 1, ρ and ρ^2.
template <class F>
CHAR3_INLINE std::array<Fq2<F>, 3> rho_coefficients(const Fq6<F>& a) {
  return {{{a.c0.a0, a.c1.a0}, {a.c0.a1, a.c1.a1}, {a.c0.a2, a.c1.a2}}};
}

template <class F>
CHAR3_INLINE Fq6<F> from_rho_coefficients(const Fq2<F>& z0, const Fq2<F>& z1, const Fq2<F>& z2) {
  return {{z0.re, z1.re, z2.re}, {z0.im, z1.im, z2.im}};
}

/// d0 + d1 ρ + ... + d4 ρ^4, by ρ^3 = ρ + b.
template <class F>
CHAR3_INLINE Fq6<F> reduce_rho(const Fq2<F>& d0, const Fq2<F>& d1, const Fq2<F>& d2, const Fq2<F>& d3,
                               const Fq2<F>& d4) {
  constexpr int b = F::Parameters::b;
  return from_rho_coefficients(plus_multiple<b>(d0, d3), plus_multiple<b>(d1 + d3, d4), d2 + d4);
}

// It takes ρ to ρ + times b, and σ to ±σ.
template <class F>
CHAR3_NOINLINE Fq6<F> Fq6<F>::cubed(int times) const {
  const Fq6 a = with_cubed_coefficients<F>(*this, times);
  const int shift = modulo_three(times * F::Parameters::b);
  const auto shifted = [&](const Fq3<F>& c) {
    return shift == 0 ? c : shift == 1 ? with_shifted_rho<1>(c) : with_shifted_rho<2>(c);
  };
  return {shifted(a.c0), times % 2 == 0 ? shifted(a.c1) : -shifted(a.c1)};
}

template <class F>
Fq6<F> SparseFq6<F>::dense() const {
  return {{c, r, F::constant(-1)}, {s, {}, {}}};
}

/// The product of two sparse elements, with z = c + sσ in each, from low = z z', middle = z r' + z' r and top
/// = r r'.
template <class F>
CHAR3_INLINE Fq6<F> sparse_product(const SparseFq6<F>& a, const SparseFq6<F>& b, const Fq2<F>& low,
                                   const Fq2<F>& middle, const F& top, const F& one) {
  constexpr int curve_b = F::Parameters::b;
  const F r_sum = a.r + b.r;  // the product has -r_sum ρ^3 + ρ^4
  return {{plus_multiple<-curve_b>(low.re, r_sum), plus_multiple<curve_b>(middle.re - r_sum, one),
           top - a.c - b.c + one},
          {low.im, middle.im, -(a.s + b.s)}};
}

/// All that those sums read in slices. Each part has three elements, as coefficient() needs.
template <class F>
struct SparseTerms {
  struct Products {
    std::array<F, 3> real;       // the parts in 1 of z z' and (z + r)(z' + r'), and r r'
    std::array<F, 3> imaginary;  // those in σ, and the constant 1
  } products;
  std::array<SparseFq6<F>, 2> factors;
};

/// The values z and z + r.
template <class F>
using SparseValues = std::array<Fq2<F>, 2>;

template <class F>
CHAR3_NOINLINE Fq6<F> SparseFq6<F>::operator*(const SparseFq6& b) const {
  if constexpr (IsSliced<F>) {
    const auto values = []<class C>(const SparseFq6<C>& a) {
      return SparseValues<C>{{{a.c, a.s}, {a.c + a.r, a.s}}};
    };
    const auto left = by_sums<ternary::SparseFq6, SparseValues, F>(*this, values);
    const auto right = by_sums<ternary::SparseFq6, SparseValues, F>(b, values);
    const Fq2<F> low = left[0] * right[0];
    const Fq2<F> whole = left[1] * right[1];
    return by_sums<SparseTerms, Fq6, F>(
        {{{low.re, whole.re, r * b.r}, {low.im, whole.im, F::one()}}, {*this, b}},
        []<class C>(const SparseTerms<C>& terms) {
          const auto& [low_re, whole_re, top] = terms.products.real;
          const auto& [low_im, whole_im, one] = terms.products.imaginary;
          return sparse_product<C>(terms.factors[0], terms.factors[1], {low_re, low_im},
                                   {whole_re - low_re - top, whole_im - low_im}, top, one);
        });
  } else {
    // The six pairwise products of (c, s, r), as in Algorithm 3 of Granger, Page and Stam.
    const auto expand = [](const SparseFq6& a) {
      return std::array{a.c, a.s, a.r, a.c + a.s, a.c + a.r, a.s + a.r};
    };
    const auto collect = [&](const std::array<F, 6>& products) {
      const auto& [cc, ss, rr, cs, cr, sr] = products;
      return sparse_product<F>(*this, b, {cc - ss, cs - cc - ss}, {cr - cc - rr, sr - ss - rr}, rr, F::one());
    };
    auto t = expand(*this);
    multiply_each(t, expand(b));
    return CHAR3_APART(collect(t));
  }
}

template <class F>
Fq6<F> Fq6<F>::one() {
  return {Half::one(), {}};
}

template <class F>
bool Fq6<F>::is_zero() const {
  return *this == Fq6();
}

template <class F>
bool Fq6<F>::operator==(const Fq6& b) const {
  return c0 == b.c0 && c1 == b.c1;
}

template <class F>
Fq6<F> Fq6<F>::operator+(const Fq6& b) const {
  return {c0 + b.c0, c1 + b.c1};
}

template <class F>
Fq6<F> Fq6<F>::operator-(const Fq6& b) const {
  return {c0 - b.c0, c1 - b.c1};
}

template <class F>
Fq6<F> Fq6<F>::operator-() const {
  return {-c0, -c1};
}

/// At ρ = 1, -1, σ, -σ and infinity.
template <class F>
using RhoValues = std::array<Fq2<F>, 5>;

template <class F>
CHAR3_INLINE RhoValues<F> values_of(const Fq6<F>& a) {
  const auto& [re, im] = a;
  const Fq2<F> sum{re.a0 + re.a2, im.a0 + im.a2};
  const Fq2<F> difference{re.a0 - re.a2, im.a0 - im.a2};
  const Fq2<F> z1{re.a1, im.a1};
  return {
      sum + z1, sum - z1, difference.plus_sigma_times(z1), difference.minus_sigma_times(z1), {re.a2, im.a2}};
}

/// The product that has these values. Gorla, Puttmann and Shokrollahi, "Explicit formulas for efficient
/// multiplication in F_{3^{6m}}": an inverse Fourier transform on the fourth roots of unity, in which 1/4
/// = 1.
template <class F>
CHAR3_INLINE Fq6<F> interpolated(const RhoValues<F>& values) {
  constexpr int b = F::Parameters::b;
  const auto& [at_one, at_minus_one, at_sigma, at_minus_sigma, d4] = values;
  const Fq2<F> real_sum = at_one + at_minus_one;
  const Fq2<F> imaginary_sum = at_sigma + at_minus_sigma;
  const Fq2<F> d1_plus_d3 = at_minus_one - at_one;
  const Fq2<F> minus_d3 = d1_plus_d3.plus_sigma_times(at_minus_sigma - at_sigma);
  return from_rho_coefficients(plus_multiple<-b>(real_sum + imaginary_sum - d4, minus_d3),
                               plus_multiple<b>(d1_plus_d3, d4), real_sum - imaginary_sum + d4);
}

/// Karatsuba's three operands for each value.
template <class F>
CHAR3_NOINLINE std::array<F, 15> evaluations(const Fq6<F>& a) {
  const auto [v0, v1, v2, v3, v4] = values_of(a);
  return {v0.re,         v0.im, v0.re + v0.im, v1.re,         v1.im, v1.re + v1.im, v2.re,        v2.im,
          v2.re + v2.im, v3.re, v3.im,         v3.re + v3.im, v4.re, v4.im,         v4.re + v4.im};
}

template <class F>
CHAR3_NOINLINE Fq6<F> Fq6<F>::operator*(const Fq6& b) const {
  if constexpr (IsPublic<F>) {
    using GT = typename TernaryCurve<typename F::Parameters>::GT;  // which holds any element, as its class
    const auto& gt = F::KernelType::template engine<typename F::Parameters>().gt;
    return std::bit_cast<Fq6>(gt.multiply(std::bit_cast<GT>(*this), std::bit_cast<GT>(b)));
  } else if constexpr (IsSliced<F>) {
    const auto evaluate = [](const auto& a) { return values_of(a); };
    auto values = by_sums<ternary::Fq6, RhoValues, F>(*this, evaluate);
    const auto of_b = by_sums<ternary::Fq6, RhoValues, F>(b, evaluate);
    for (std::size_t i = 0; i < values.size(); ++i) values[i] = values[i] * of_b[i];
    return by_sums<RhoValues, ternary::Fq6, F>(values,
                                               [](const auto& products) { return interpolated(products); });
  } else {
    auto t = evaluations(*this);
    multiply_each(t, evaluations(b));
    return CHAR3_APART(
        interpolated(array_of<5>([&](std::size_t i) { return Fq2<F>::collected(&t[3 * i]); })));
  }
}

/// The 11 operands for the values x, y and z at ρ = 0, 1 and -1, and the leading coefficient.
template <class F>
CHAR3_INLINE std::array<F, 11> sparse_operands(const Fq2<F>& x, const Fq2<F>& y, const Fq2<F>& z,
                                               const Fq2<F>& last) {
  return {x.re, x.im, x.re + x.im, y.re, y.im, y.re + y.im, z.re, z.im, z.re + z.im, last.re, last.im};
}

template <class F>
CHAR3_INLINE std::array<F, 11> sparse_operands(const Fq6<F>& a) {
  const auto [z0, z1, z2] = rho_coefficients(a);
  const Fq2<F> sum = z0 + z2;
  return sparse_operands(z0, sum + z1, sum - z1, z2);
}

/// a (c + sσ + rρ - ρ^2), from the 11 products `t` of sparse_operands(). The product by ρ^2 is free.
template <class F>
CHAR3_INLINE Fq6<F> sparse_interpolated(const std::array<F, 11>& t, const Fq6<F>& a) {
  const auto [z0, z1, z2] = rho_coefficients(a);
  const auto [d0, at_one, at_minus_one] =
      array_of<3>([&](std::size_t i) { return Fq2<F>::collected(&t[3 * i]); });
  const Fq2<F> d3{t[9], t[10]};
  const Fq2<F> zero{};
  return reduce_rho(d0, at_minus_one - at_one - d3, zero - at_one - at_minus_one - d0 - z0, d3 - z1,
                    zero - z2);
}

template <class F>
CHAR3_NOINLINE Fq6<F> Fq6<F>::operator*(const SparseFq6<F>& b) const {
  auto t = CHAR3_APART(sparse_operands(*this));
  multiply_each(t,
                CHAR3_APART(sparse_operands<F>({b.c, b.s}, {b.c + b.r, b.s}, {b.c - b.r, b.s}, {b.r, b.r})));
  return CHAR3_APART(sparse_interpolated(t, *this));
}

template <class F>
CHAR3_NOINLINE Fq6<F> Fq6<F>::square() const {
  const auto [real, cross] = products(std::array{c0 + c1, c0}, std::array{c0 - c1, c1});
  return {real, -cross};
}

template <class F>
Fq6<F> Fq6<F>::cube() const {
  return cubed(1);
}

template <class F>
CHAR3_NOINLINE Fq3<F> Fq6<F>::norm() const {
  const auto [first, second] = products(std::array{c0, c1}, std::array{c0, c1});
  return first + second;
}

template <class F>
Fq6<F> Fq6<F>::inverse_or_zero() const {
  return algo::scaled(conjugate(), norm().inverse_or_zero());
}

template <class F>
CHAR3_NOINLINE Fq6<F> Fq6<F>::frobenius() const {
  return {c0.frobenius(), -c1.frobenius()};
}

template <class F>
CHAR3_NOINLINE Fq6<F> Fq6<F>::conjugate() const {
  return {c0, -c1};
}

}  // namespace char3::ternary

template <class F>
struct char3::algo::Sigma<char3::ternary::Fq6<F>> {
  using E = ternary::Fq6<F>;
  using K = ternary::Fq3<F>;
  static constexpr bool is_constant_time = false;

  static E times_sigma(const E& e) { return {-e.c1, e.c0}; }
  static const K& numerator(const E& e) { return e.c0; }
  static K frobenius_coordinate(const K& x) { return -x.frobenius(); }
};
