// F_{p^k} over bounded elements, as six coefficients of powers of w. The formulas of the tower would reduce
// one coefficient at a time, and save products by sums; these take each as one sum of products.
#pragma once

#include "prime/lazy/extension.hpp"
#include "prime/pairing/cyclotomic.hpp"
#include "prime/pairing/lines.hpp"

namespace char3::prime::lazy {

/// The terms of a line in y, in x and in neither.
template <class K>
struct Line {
  ElementOver<K> of_y, of_x;
  decltype(operand(of_y - of_x)) constant;
};

/// A line whose term in y is 1.
template <class K>
struct NormalizedLine {
  ElementOver<K> of_x, constant;
};

/// The two parts of Factor (a + bσ)^2, where σ^2 = ξ.
template <int Factor>
struct QuarticSquare {
  template <class C>
  CHAR3_INLINE static auto even(const C& a, const C& b) {
    return times<Factor>(square(a) + times_xi(square(b)));
  }
  template <class A, class B>
  CHAR3_INLINE static auto odd(const A& a, const B& b) {
    return times<Factor>(a) * times<2>(b);
  }
};

/// K is the field of the twist, in the types of the tower.
template <class K>
struct Sextic {
  using F = PrimeOf<K>;
  using Coefficient = ElementOver<K>;
  std::array<Coefficient, 6> z;

  Sextic() {}  // NOLINT(modernize-use-equals-default): then Sextic() would clear kilobytes
  explicit Sextic(const prime::Sextic<K>& a) : z(entered(by_powers(a))) {}
  CHAR3_NOINLINE explicit operator prime::Sextic<K>() const {
    std::array<K, 6> coefficients;
    for (std::size_t j = 0; j < 6; ++j) coefficients[j] = leave(z[j]);
    return from_powers(coefficients);
  }

  CHAR3_NOINLINE static Sextic one() {
    Sextic f;
    f.z = {};
    f.z[0] = unit_of<K>();
    return f;
  }

  CHAR3_NOINLINE Sextic operator*(const Sextic& b) const {
    const Shifts<5> a(*this);
    return made([&]<int J>(Power<J> /*of_w*/) __attribute__((always_inline)) {
      return dot(b.z[0], a.template at<J>(), b.z[1], a.template at<J - 1>(), b.z[2], a.template at<J - 2>(),
                 b.z[3], a.template at<J - 3>(), b.z[4], a.template at<J - 4>(), b.z[5],
                 a.template at<J - 5>());
    });
  }

  CHAR3_NOINLINE Sextic operator*(const Line<K>& line) const {
    const Shifts<3> a(*this);
    return made([&]<int J>(Power<J> /*of_w*/) __attribute__((always_inline)) {
      return dot(line.of_y, a.template at<J - powers[0]>(), line.of_x, a.template at<J - powers[1]>(),
                 line.constant, a.template at<J - powers[2]>());
    });
  }

  CHAR3_NOINLINE Sextic operator*(const NormalizedLine<K>& line) const {
    const Shifts<3> a(*this);
    return made([&]<int J>(Power<J> /*of_w*/) __attribute__((always_inline)) {
      return plus_linear<1>(
          dot(line.of_x, a.template at<J - powers[1]>(), line.constant, a.template at<J - powers[2]>()),
          a.template at<J - powers[0]>());
    });
  }

  CHAR3_NOINLINE Sextic operator*(const Coefficient& scale) const {
    return made([&](std::size_t j) __attribute__((always_inline)) { return z[j] * scale; });
  }

  [[nodiscard]] CHAR3_NOINLINE Sextic square() const {
    const auto d = algo::array_of<5>([&](std::size_t j)
                                         __attribute__((always_inline)) { return operand(times<2>(z[j])); });
    const Shifts<3> shifts(*this);
    const auto& xi3 = shifts.wrapped[0];
    const auto& xi4 = shifts.wrapped[1];
    const auto& xi5 = shifts.wrapped[2];
    Sextic result;
    reduce_into(result.z, {CHAR3_APART(Sum(lazy::square(z[0]) + dot(d[1], xi5, d[2], xi4, z[3], xi3))),
                           dot(d[0], z[1], d[2], xi5, d[3], xi4),
                           CHAR3_APART(Sum(lazy::square(z[1]) + dot(d[0], z[2], d[3], xi5, z[4], xi4))),
                           dot(d[0], z[3], d[1], z[2], d[4], xi5),
                           CHAR3_APART(Sum(lazy::square(z[2]) + dot(d[0], z[4], d[1], z[3], z[5], xi5))),
                           dot(d[0], z[5], d[1], z[4], d[2], z[3])});
    return result;
  }

  /// Granger and Scott's three squarings in K[σ], of z_j + z_(j+3) σ. Their linear terms are reduced too:
  /// left out, they would double the bounds at each step.
  CHAR3_NOINLINE void assign_cyclotomic_square(const Sextic& g) {
    using Thrice = QuarticSquare<3>;
    const auto& [z0, z1, z2, z3, z4, z5] = g.z;
    reduce_into(z, {CHAR3_APART(Sum(plus_linear<-2>(Thrice::even(g.z[0], g.z[3]), g.z[0]))),
                    plus_linear<2>(Thrice::odd(z2, times_xi(z5)), z1),
                    CHAR3_APART(Sum(plus_linear<-2>(Thrice::even(g.z[1], g.z[4]), g.z[2]))),
                    plus_linear<2>(Thrice::odd(z0, z3), z3),
                    CHAR3_APART(Sum(plus_linear<-2>(Thrice::even(g.z[2], g.z[5]), g.z[4]))),
                    plus_linear<2>(Thrice::odd(z1, z4), z5)});
  }

  [[nodiscard]] Sextic cyclotomic_square() const {
    Sextic result;
    result.assign_cyclotomic_square(*this);
    return result;
  }

  [[nodiscard]] CHAR3_NOINLINE Sextic conjugate() const {
    Sextic result;
    for (std::size_t j = 0; j < 6; j += 2) {
      result.z[j] = z[j];
      result.z[j + 1] = folded(-z[j + 1]);
    }
    return result;
  }

  /// The product of the five other conjugates over K, and the norm to K.
  [[nodiscard]] CHAR3_NOINLINE Sextic adjugate(Coefficient& norm) const {
    Sextic f = conjugate();
    Sextic even = *this * f;
    for (int i = 0; i < 2; ++i) f.multiply_by_next_image(even);
    norm = (*this * f).z[0];
    return f;
  }

  [[nodiscard]] CHAR3_NOINLINE Sextic inverse_or_zero() const {
    Coefficient norm;
    const Sextic f = adjugate(norm);
    return f * enter(leave(norm).inverse_or_zero());
  }

  [[nodiscard]] CHAR3_NOINLINE Sextic frobenius() const {
    const auto& images = detail::computed_once(
        [] { return each(powers_of_gamma<K>(), [](const K& c) { return FrobeniusTimes<K>(c); }); });
    return made([&](std::size_t j) __attribute__((always_inline)) { return images[j](z[j]); });
  }

  [[nodiscard]] CHAR3_NOINLINE Sextic relative_frobenius() const {
    const auto& gamma = detail::computed_once([] { return entered(constants<K>().relative_frobenius); });
    return made([&](std::size_t j) __attribute__((always_inline)) { return z[j] * gamma[j]; });
  }

 private:
  using Sum = Pending<Coefficient>;
  static constexpr auto powers = line_powers<SpecOf<K>>;

  template <int J>
  using Power = std::integral_constant<int, J>;

  /// The coefficients as operands, and the Count below w^0 as well, which are ξ times the top ones.
  template <int Count>
  struct Shifts {
    const Sextic& f;
    std::array<decltype(operand(times_xi(Coefficient()))), Count> wrapped;

    CHAR3_INLINE explicit Shifts(const Sextic& of)
        : f(of), wrapped(algo::array_of<Count>([&](std::size_t j) __attribute__((always_inline)) {
            return operand(times_xi(of.z[6 - Count + j]));
          })) {}

    template <int J>
    [[nodiscard]] CHAR3_INLINE const auto& at() const {
      if constexpr (J >= 0) {
        return f.z[J];
      } else {
        return wrapped[Count + J];
      }
    }
  };

  /// From the sum for each power of w.
  template <class SumAt>
  CHAR3_INLINE static Sextic made(const SumAt& sum) {
    Sextic result;
    reduce_into(result.z, {sum(Power<0>()), sum(Power<1>()), sum(Power<2>()), sum(Power<3>()),
                           sum(Power<4>()), sum(Power<5>())});
    return result;
  }

  template <class T, class Convert>
  CHAR3_NOINLINE static auto each(const std::array<T, 6>& values, const Convert& convert) {
    std::array<decltype(convert(values[0])), 6> result;
    for (std::size_t j = 0; j < 6; ++j) result[j] = convert(values[j]);
    return result;
  }
  template <class T>
  CHAR3_INLINE static auto entered(const std::array<T, 6>& values) {
    return each(
        values, [](const T& x) __attribute__((always_inline)) { return enter(x); });
  }

  CHAR3_NOINLINE void multiply_by_next_image(Sextic& image) {
    image = image.relative_frobenius();
    *this = *this * image;
  }
};

template <class K>
CHAR3_NOINLINE auto where_equal(const Sextic<K>& a, const Sextic<K>& b) {
  const auto at = [&](std::size_t j) { return where_zero(leave(a.z[j]) - leave(b.z[j])); };
  auto all = at(0);
  for (std::size_t j = 1; j < 6; ++j) all = core::both(all, at(j));
  return all;
}

}  // namespace char3::prime::lazy

template <class K>
struct char3::prime::CyclotomicGroup<char3::prime::lazy::Sextic<K>>
    : algo::FieldGroup<lazy::Sextic<K>, BinaryExponents> {
  static void square_in_place(lazy::Sextic<K>& g, std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) g.assign_cyclotomic_square(g);
  }
};
