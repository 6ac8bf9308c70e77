// F_p and F_{p^2} in floating point, as field types for the shared tower. Numbers::Single is a number, and
// Numbers::Pair two of them side by side.
//
// A product leaves no room for an unreduced operand, so an element is always reduced, and so is a product. A
// Wide value is a sum of such products that still waits for its short reduction.
#pragma once

#include "prime/field/float_coefficients.hpp"
#include "prime/tower/quadratic.hpp"

namespace char3::prime {

template <class Spec, class Numbers>
struct FloatFp {
  using Parameters = Spec;
  using Single = typename Numbers::Single;
  using Digits = Coefficients<Single, Spec::v>;

  Digits digits;

  FloatFp() = default;
  explicit FloatFp(const Digits& reduced) : digits(reduced) {}

  /// The sum of the pieces of the Montgomery form, each times its weight.
  template <class K>
  explicit FloatFp(const Fp<Spec, K>& a) {
    const auto& weights = detail::computed_once([] { return piece_weights(); });
    for (std::size_t i = 0; i < weights.size(); ++i) {
      const auto piece = static_cast<std::uint16_t>(a.limbs[i / 4] >> 16 * (i % 4));
      digits = digits + weights[i] * Numbers::from_piece(piece);
    }
    digits = digits.coefficients_reduced();
  }

  template <class K>
  explicit operator Fp<Spec, K>() const {
    using F = Fp<Spec, K>;
    const auto& radices = detail::computed_once([] {
      return std::array{F::constant(6 * Spec::v), F::constant(Spec::v)};
    });
    F value;
    for (std::size_t i = 12; i-- > 0;) {
      value = value * radices[i % 6 == 0 ? 0 : 1] + F::constant(static_cast<std::int64_t>(digits.f[i]));
    }
    return value;
  }

  static FloatFp one() { return FloatFp(Digits{{Single(1.0)}}); }

  FloatFp operator+(const FloatFp& b) const { return FloatFp((digits + b.digits).short_reduced()); }
  FloatFp operator-() const { return FloatFp(digits * -1.0); }
  FloatFp operator*(const FloatFp& b) const { return FloatFp(Digits::reduced(digits.product(b.digits))); }
  [[nodiscard]] FloatFp square() const { return *this * *this; }
  /// By Fermat's little theorem; 0 for 0.
  [[nodiscard]] FloatFp inverse_or_zero() const {
    static constexpr auto exponent = characteristic<Spec> - 2;
    return public_power(*this, exponent);
  }

 private:
  /// 2^(16 i) / R.
  static auto piece_weights() {
    std::array<Digits, (Fp<Spec>::bits + 15) / 16> weights;
    Digits weight = one().digits;
    for (std::size_t i = 0; i < 64 * Fp<Spec>::limb_count; ++i) weight = weight.half().short_reduced();
    for (Digits& each : weights) each = std::exchange(weight, (weight * 65536.0).coefficients_reduced());
    return weights;
  }
};

template <class Spec, class Numbers>
struct Conversion<FloatFp<Spec, Numbers>> {
  static FloatFp<Spec, Numbers> of(const Fp<Spec>& a) { return FloatFp<Spec, Numbers>(a); }
};

/// The real and imaginary coefficients are interleaved, so each operation works on both.
template <class Spec, class Numbers>
struct Quadratic<FloatFp<Spec, Numbers>> {
  using F = FloatFp<Spec, Numbers>;
  using Pair = typename Numbers::Pair;
  using Digits = Coefficients<Pair, Spec::v>;

  Digits digits;

  Quadratic() = default;
  explicit Quadratic(const Digits& reduced) : digits(reduced) {}
  Quadratic(const F& re, const F& im)
      : digits(Digits::from([&](std::size_t i) {
          return Pair{re.digits.f[i], im.digits.f[i]};
        })) {}
  template <class K>
  explicit Quadratic(const Quadratic<Fp<Spec, K>>& a) : Quadratic(F(a.re), F(a.im)) {}
  template <class K>
  explicit operator Quadratic<Fp<Spec, K>>() const {
    return {static_cast<Fp<Spec, K>>(part(0)), static_cast<Fp<Spec, K>>(part(1))};
  }

  static Quadratic one() { return {F::one(), {}}; }

  CHAR3_NOINLINE Quadratic operator+(const Quadratic& b) const {
    return Quadratic((digits + b.digits).short_reduced());
  }
  CHAR3_NOINLINE Quadratic operator-(const Quadratic& b) const {
    return Quadratic((digits - b.digits).short_reduced());
  }
  Quadratic operator-() const { return Quadratic(digits * -1.0); }
  [[nodiscard]] Quadratic half() const { return Quadratic(digits.half().short_reduced()); }
  [[nodiscard]] Quadratic conjugate() const { return Quadratic(digits * constant_pair(1, -1)); }

  /// re b + im (i b): two products of pairs.
  CHAR3_NOINLINE Quadratic operator*(const Quadratic& b) const {
    auto h = picked<0, 0>(digits).product(b.digits);
    const auto by_im = picked<1, 1>(digits).product(b.digits);
    for (std::size_t k = 0; k < h.size(); ++k) h[k] = h[k] + times_i(by_im[k]);
    return Quadratic(Digits::reduced(h));
  }

  CHAR3_NOINLINE Quadratic operator*(const F& b) const {
    return Quadratic(Digits::reduced(digits.product(Quadratic(b, b).digits)));
  }

  /// One product of pairs gives (re + i^2 im)(re + im) and re im.
  [[nodiscard]] CHAR3_NOINLINE Quadratic square() const {
    const Digits re = picked<0, 0>(digits);
    const Digits im = picked<1, 1>(digits);
    auto h =
        (re + im * constant_pair(Spec::i_squared, 0)).short_reduced().product(re * constant_pair(1, 0) + im);
    for (Pair& both : h) both = both + Pair{both[1], both[1]} * constant_pair(-Spec::i_squared - 1, 1);
    return Quadratic(Digits::reduced(h));
  }

  [[nodiscard]] Quadratic frobenius() const { return conjugate(); }
  [[nodiscard]] F norm() const { return (*this * conjugate()).part(0); }
  [[nodiscard]] Quadratic inverse_or_zero() const { return conjugate() * norm().inverse_or_zero(); }

  /// Not reduced.
  CHAR3_NOINLINE static Digits times_xi(const Digits& a) {
    return Digits::from(
        [&](std::size_t i) { return a.f[i] * double{Spec::non_residues[0].c0} + times_i(a.f[i]); });
  }

 private:
  CHAR3_INLINE static Pair constant_pair(double re, double im) {
    return Pair{typename F::Single(re), typename F::Single(im)};
  }
  CHAR3_INLINE static Pair times_i(const Pair& a) {
    return Pair{a[1], a[0]} * constant_pair(Spec::i_squared, 1);
  }

  template <std::size_t Low, std::size_t High>
  CHAR3_INLINE static Digits picked(const Digits& a) {
    return Digits::from([&](std::size_t i) { return Pair{a.f[i][Low], a.f[i][High]}; });
  }

  [[nodiscard]] F part(std::size_t which) const {
    return F(F::Digits::from([&](std::size_t i) -> typename F::Single { return digits.f[i][which]; }));
  }
};

template <class Spec, class Numbers>
using FloatFp2 = Quadratic<FloatFp<Spec, Numbers>>;

template <class Spec, class Numbers>
struct Wide<FloatFp2<Spec, Numbers>> {
  typename FloatFp2<Spec, Numbers>::Digits digits;

  CHAR3_NOINLINE Wide operator+(const Wide& b) const { return {digits + b.digits}; }
  CHAR3_NOINLINE Wide operator-(const Wide& b) const { return {digits - b.digits}; }
  [[nodiscard]] Wide half() const { return {digits.half()}; }
};

template <class Spec, class Numbers>
Wide<FloatFp2<Spec, Numbers>> multiply_wide(const FloatFp2<Spec, Numbers>& a,
                                            const FloatFp2<Spec, Numbers>& b) {
  return {(a * b).digits};
}

template <class Spec, class Numbers>
Wide<FloatFp2<Spec, Numbers>> square_wide(const FloatFp2<Spec, Numbers>& a) {
  return {a.square().digits};
}

template <class Spec, class Numbers>
FloatFp2<Spec, Numbers> reduce(const Wide<FloatFp2<Spec, Numbers>>& a) {
  return FloatFp2<Spec, Numbers>(a.digits.short_reduced());
}

template <class Spec, class Numbers>
Wide<FloatFp2<Spec, Numbers>> times_xi(const Wide<FloatFp2<Spec, Numbers>>& a) {
  return {FloatFp2<Spec, Numbers>::times_xi(a.digits)};
}

template <class Spec, class Numbers>
FloatFp2<Spec, Numbers> times_xi(const FloatFp2<Spec, Numbers>& a) {
  return reduce(times_xi(Wide<FloatFp2<Spec, Numbers>>{a.digits}));
}

}  // namespace char3::prime
