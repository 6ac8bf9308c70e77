// The values of line functions at a point P of G1, and the sparse products that take them.
//
// A line has a term in y_P, one in x_P and a constant. On a D-type twist they go with 1, w and w^3. On an
// M-type twist they go with 1, 1/w and 1/w^3; the line is then scaled by w^3, which the final exponentiation
// takes to 1.
#pragma once

#include "prime/tower/sextic.hpp"

namespace char3::prime {

template <class K>
inline constexpr bool is_d_type = SpecOf<K>::twist == Twist::d_type;

/// The powers of w that go with the three terms.
template <class Spec>
inline constexpr std::array<int, 3> line_powers =
    Spec::twist == Twist::d_type ? std::array{0, 1, 3} : std::array{3, 2, 0};

/// The product of two lines from its terms in y^2, x^2, xy, y and x. Those in y^2 and in 1 differ by w^6, so
/// `outer` stands for both.
template <class K>
CHAR3_INLINE Sextic<K> from_terms(const K& outer, const K& xx, const K& xy, const K& y, const K& x) {
  if constexpr (is_d_type<K>) {
    return {{outer, xx, x}, {xy, y, {}}};
  } else {
    return {{outer, x, xx}, {{}, y, xy}};
  }
}

template <class K>
struct Line {
  K of_y, of_x, constant;

  [[nodiscard]] Sextic<K> dense() const {
    if constexpr (is_d_type<K>) {
      return {{of_y, {}, {}}, {of_x, constant, {}}};
    } else {
      return {{constant, of_x, {}}, {{}, of_y, {}}};
    }
  }

  /// The sparser product: six products in K.
  CHAR3_NOINLINE Sextic<K> operator*(const Line& b) const {
    const auto yy = multiply_wide(of_y, b.of_y);
    const auto xx = multiply_wide(of_x, b.of_x);
    const auto cc = multiply_wide(constant, b.constant);
    return from_terms(CHAR3_APART(reduce(is_d_type<K> ? yy + times_xi(cc) : cc + times_xi(yy))), reduce(xx),
                      CHAR3_APART(reduce(multiply_wide(of_y + of_x, b.of_y + b.of_x) - yy - xx)),
                      CHAR3_APART(reduce(multiply_wide(of_y + constant, b.of_y + b.constant) - yy - cc)),
                      CHAR3_APART(reduce(multiply_wide(of_x + constant, b.of_x + b.constant) - xx - cc)));
  }
};

/// A line whose term in y is 1.
template <class K>
struct NormalizedLine {
  K of_x, constant;

  [[nodiscard]] Sextic<K> dense() const { return Line<K>{K::one(), of_x, constant}.dense(); }

  /// The sparser product: three products in K.
  CHAR3_NOINLINE Sextic<K> operator*(const NormalizedLine& b) const {
    const auto xx = multiply_wide(of_x, b.of_x);
    const auto cc = multiply_wide(constant, b.constant);
    return from_terms(is_d_type<K> ? K::one() + times_xi(reduce(cc)) : reduce(cc) + times_xi(K::one()),
                      reduce(xx), of_x + b.of_x, constant + b.constant,
                      reduce(multiply_wide(of_x + constant, b.of_x + b.constant) - xx - cc));
  }
};

/// The sparse product: 13 products in K.
template <class K>
CHAR3_NOINLINE Sextic<K> operator*(const Sextic<K>& f, const Line<K>& l) {
  if constexpr (is_d_type<K>) {
    return karatsuba_join<K>(
        {multiply_wide(f.c0.a0, l.of_y), multiply_wide(f.c0.a1, l.of_y), multiply_wide(f.c0.a2, l.of_y)},
        multiply_wide(f.c1, l.of_x, l.constant), multiply_wide(f.c0 + f.c1, l.of_y + l.of_x, l.constant));
  } else {
    return karatsuba_join<K>(multiply_wide(f.c0, l.constant, l.of_x),
                             {multiply_wide(times_xi(f.c1.a2), l.of_y), multiply_wide(f.c1.a0, l.of_y),
                              multiply_wide(f.c1.a1, l.of_y)},
                             multiply_wide(f.c0 + f.c1, l.constant, l.of_x + l.of_y));
  }
}

/// 10 products.
template <class K>
CHAR3_NOINLINE Sextic<K> operator*(const Sextic<K>& f, const NormalizedLine<K>& l) {
  if constexpr (is_d_type<K>) {
    return {plus_v_times(f.c0, reduce(multiply_wide(f.c1, l.of_x, l.constant))),
            f.c1 + reduce(multiply_wide(f.c0, l.of_x, l.constant))};
  } else {
    return {plus_v_times(reduce(multiply_wide(f.c0, l.constant, l.of_x)), times_v(f.c1)),
            plus_v_times(reduce(multiply_wide(f.c1, l.constant, l.of_x)), f.c0)};
  }
}

}  // namespace char3::prime
