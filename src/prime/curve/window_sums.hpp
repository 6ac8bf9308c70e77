// Multiples in G2 whose exponent has many parts, in constant time. The terms of each window are first summed
// in affine coordinates, all windows together, which takes six products a sum where the complete formula
// takes twelve.
#pragma once

#include "algo/fixed_windows.hpp"
#include "prime/curve/complete_group.hpp"

namespace char3::prime {

/// Two sums of terms d_j u^j with different j have the same x only if a polynomial in u with small
/// coefficients and a degree below that of r vanishes modulo r. For such a seed it cannot, unless all its
/// terms are zero.
template <class K>
concept SumsWindows = (Level<K>::height > 1) && (SpecOf<K>::u.magnitude().bit_length() > 5);

/// left[i] += right[i], with one inversion. Finite points must differ in x.
template <class K>
CHAR3_NOINLINE void add_distinct(std::span<AffinePoint<K>> left, std::span<const AffinePoint<K>> right) {
  algo::for_each_inverse<K>(
      left.size(), [&](std::size_t i) { return right[i].x - left[i].x; },
      [&](std::size_t i, const K& inverse) {
        const AffinePoint<K>& p = left[i];
        const AffinePoint<K>& q = right[i];
        const K slope = (q.y - p.y) * inverse;
        const K x = slope.square() - p.x - q.x;
        AffinePoint<K> sum{x, slope * (p.x - x) - p.y};
        core::assign_if(is_infinite(p), sum, q);
        core::assign_if(is_infinite(q), sum, p);
        left[i] = sum;
      });
}

/// Multiplies p, which is a Running CompleteGroup<K>, by k.
template <SumsWindows K>
CHAR3_NOINLINE void multiply_by_window_sums(algo::Product& p, const algo::Exponent& k) {
  using G = CompleteGroup<K>;
  using Affine = AffinePoint<K>;
  static constexpr algo::Windows windows{&G::Exponents::splitting, 4};
  constexpr std::size_t entries = windows.largest();
  std::array<algo::Digit, windows.places()> digits{};
  windows.recode(k, digits);
  const core::Room tables(sizeof(Affine), windows.parts * entries);
  algo::fill_window_tables(p.law, p.value(), entries, tables);

  core::Scratch<Affine, 0> terms(digits.size());
  for (std::size_t i = 0; i < digits.size(); ++i)
    algo::secret_lookup<G, Affine>(&terms[i], tables[i / windows.count() * entries], entries, &digits[i]);
  for (std::size_t half = digits.size() / 2; half >= windows.count(); half /= 2)
    add_distinct<K>(terms.span().first(half), terms.span().subspan(half, half));

  p.clear();
  for (std::size_t window = windows.count(); window-- > 0;) {
    p.raise(windows.width);
    p.multiply(p.law.entries, &terms[window]);
  }
}

}  // namespace char3::prime
