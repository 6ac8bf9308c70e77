// The members of Fq3. Granger, Page and Stam, section 5.2.
#pragma once

#include <char3/ternary/tower.hpp>

#include "ternary/field/fq.hpp"

namespace char3::ternary {

/// a(ρ + Shift). The 3^n-th power takes ρ to ρ + nb.
template <int Shift, class F>
CHAR3_INLINE Fq3<F> with_shifted_rho(const Fq3<F>& a) {
  return {plus_multiple<Shift * Shift>(plus_multiple<Shift>(a.a0, a.a1), a.a2),
          plus_multiple<-Shift>(a.a1, a.a2), a.a2};
}

/// Karatsuba's six products for each pair, all handed to the kernel at once.
template <class F, std::size_t N>
CHAR3_NOINLINE std::array<Fq3<F>, N> products(const std::array<Fq3<F>, N>& left,
                                              const std::array<Fq3<F>, N>& right) {
  constexpr int b = F::Parameters::b;
  const auto expand = [](const std::array<Fq3<F>, N>& factors) {
    return array_of<6 * N>([&](std::size_t i) __attribute__((always_inline))->F {
      const Fq3<F>& a = factors[i / 6];
      const auto coefficient = [&](std::size_t j) -> const F& {
        return j % 3 == 0 ? a.a0 : j % 3 == 1 ? a.a1 : a.a2;
      };
      return i % 6 < 3 ? coefficient(i) : coefficient(i) + coefficient(i + 1);
    });
  };
  auto all = expand(left);
  multiply_each(all, expand(right));
  return array_of<N>([&](std::size_t i) -> Fq3<F> {
    const F* t = &all[6 * i];
    const F &t00 = t[0], &t11 = t[1], &t22 = t[2], &t01 = t[3], &t12 = t[4], &t20 = t[5];
    const F of_rho3 = t12 - t11 - t22;
    const F common = t11 - t00;
    return {plus_multiple<b>(t00, of_rho3), plus_multiple<b - 1>(t01 + common + t12, t22), t20 + common};
  });
}

template <class F>
Fq3<F> Fq3<F>::one() {
  return {F::one(), {}, {}};
}

template <class F>
bool Fq3<F>::is_zero() const {
  return *this == Fq3();
}

template <class F>
bool Fq3<F>::operator==(const Fq3& b) const {
  return a0 == b.a0 && a1 == b.a1 && a2 == b.a2;
}

template <class F>
Fq3<F> Fq3<F>::operator+(const Fq3& b) const {
  return {a0 + b.a0, a1 + b.a1, a2 + b.a2};
}

template <class F>
Fq3<F> Fq3<F>::operator-(const Fq3& b) const {
  return {a0 - b.a0, a1 - b.a1, a2 - b.a2};
}

template <class F>
Fq3<F> Fq3<F>::operator-() const {
  return {-a0, -a1, -a2};
}

template <class F>
Fq3<F> Fq3<F>::operator*(const Fq3& b) const {
  return products(std::array{*this}, std::array{b})[0];
}

template <class F>
Fq3<F> Fq3<F>::operator*(const F& b) const {
  const auto [b0, b1, b2] = products(std::array{a0, a1, a2}, std::array{b, b, b});
  return {b0, b1, b2};
}

template <class F>
Fq3<F> Fq3<F>::square() const {
  return *this * *this;
}

template <class F>
Fq3<F> Fq3<F>::cube() const {
  return with_shifted_rho<F::Parameters::b>(with_cubed_coefficients<F>(*this, 1));
}

template <class F>
Fq3<F> Fq3<F>::frobenius() const {
  return with_shifted_rho<F::Parameters::m % 3 * F::Parameters::b>(*this);
}

// The adjugate over the norm, which is the constant term of their product.
template <class F>
CHAR3_NOINLINE Fq3<F> Fq3<F>::inverse_or_zero() const {
  constexpr int b = F::Parameters::b;
  const auto [t00, t11, t22, t01, t12, t20] =
      products(std::array{a0, a1, a2, a0, a1, a2}, std::array{a0, a1, a2, a1, a2, a0});
  const Fq3 adjugate{plus_multiple<-b>(t00 - t20 + t22 - t11, t12), with_sign<b>(t22) - t01, t11 - t20 - t22};
  const auto [n0, n1, n2] =
      products(std::array{a0, a1, a2}, std::array{adjugate.a0, adjugate.a2, adjugate.a1});
  return adjugate * plus_multiple<b>(n0, n1 + n2).inverse_or_zero();
}

}  // namespace char3::ternary
