// Powers from the split exponent k_0 + k_1 q, in any of the three groups.
#pragma once

#include "algo/fixed_windows.hpp"
#include "algo/straus.hpp"
#include "ternary/curve/exponents.hpp"
#include "ternary/curve/unit_windows.hpp"

namespace char3::ternary {

/// g^(q^unit), for an Element or an Affine.
template <class G, class T>
T times_unit(T g, int unit) {
  unit = (unit % 6 + 6) % 6;
  for (int i = 0; i < unit % 3; ++i) g = G::frobenius(g);
  return unit >= 3 ? G::inverse(g) : g;
}

/// Algorithm 1 of Granger, Page and Stam: g^(i + jq) for |i|, |j| <= 2, in affine form. The paper's five
/// inversions are shared here.
template <class G>
class PairTable {
 public:
  CHAR3_NOINLINE explicit PairTable(const typename G::Element& g) {
    const typename G::Element g20 = G::square(g);
    const typename G::Element g11 = G::multiply(g, G::frobenius(g));
    const std::array seeds{
        g, g20, g11, G::multiply(g11, G::frobenius(g)), G::multiply(g11, g), G::square(g11)};
    constexpr std::array<std::array<int, 2>, 6> exponents{{{1, 0}, {2, 0}, {1, 1}, {1, 2}, {2, 1}, {2, 2}}};
    std::array<typename G::Affine, 6> affine;
    G::normalize(seeds, affine);

    for (std::size_t seed = 0; seed < 6; ++seed) {
      int i = exponents[seed][0];
      int j = exponents[seed][1];
      for (int turn = 0; turn < 6; ++turn) {
        if (std::abs(i) <= 2 && std::abs(j) <= 2) entries_[index(i, j)] = affine[seed];
        affine[seed] = G::frobenius(affine[seed]);  // (i, j)^q = (-j, i + j)
        j += i;
        i -= j;
      }
    }
  }

  /// Not for (0, 0).
  const typename G::Affine& operator()(int i, int j) const { return entries_[index(i, j)]; }

 private:
  static std::size_t index(int i, int j) {
    const int position = 5 * (i + 2) + j + 2;
    return static_cast<std::size_t>(position);
  }

  std::array<typename G::Affine, 25> entries_;
};

/// Method 4: both halves in generalised non-adjacent form, so 3m/8 mixed products on average.
template <class G, class Scalar>
CHAR3_NOINLINE typename G::Element power_by_frobenius(const typename G::Element& g, const Scalar& k) {
  const PairTable<G> table(g);
  auto [k0, k1] = G::Exponents::split(k);
  algo::to_generalized_naf(k0, 1);
  algo::to_generalized_naf(k1, 1);
  algo::Running<G> result;
  for (std::size_t i = k0.size(); i-- > 0;) {
    result.apply(G::cube);
    if (k0[i] != 0 || k1[i] != 0) result.multiply(table(k0[i], k1[i]));
  }
  return result.value();
}

/// Cube-and-multiply-always on balanced trits: where both are zero, the product is computed and dropped.
/// The sequence of group operations is fixed, but the field arithmetic does not run in constant time.
template <class G, class Scalar>
CHAR3_NOINLINE typename G::Element power_always(const typename G::Element& g, const Scalar& k) {
  const PairTable<G> table(g);
  constexpr algo::Windows<typename G::Exponents> windows{1};
  std::array<algo::Digit, 2 * windows.count()> digits;
  windows.recode(k, digits);
  typename G::Element result = G::identity();
  for (std::size_t i = windows.count(); i-- > 0;) {
    const int d0 = digits[i];
    const int d1 = digits[windows.count() + i];
    const bool is_zero = d0 == 0 && d1 == 0;
    result = G::cube(result);
    core::assign_if(!is_zero, result, G::multiply(result, table(is_zero ? 1 : d0, d1)));
  }
  return result;
}

/// A term of Straus's method with the digits of unit_windows.hpp. Its table stays projective, because an
/// inversion costs more than mixed products would save.
///
/// With Tau it is Koblitz's expansion: on the curve, τ is θ times a unit. Otherwise two positions are one
/// cubing, and the table also holds θ times each entry.
template <class G, bool Tau = false>
class UnitTerm {
  using Element = typename G::Element;
  using Spec = typename G::Exponents::Parameters;
  static constexpr std::size_t width = Spec::m < (Tau ? 90 : 190) ? 3 : 4;
  static constexpr auto orbits = static_cast<std::size_t>(algo::integer_power(3, width - 2));
  static constexpr std::size_t digit_count = 2 * (G::Exponents::length + 1) + UnitWindows::max_width + 1;
  static constexpr std::size_t entries = Tau ? orbits : 2 * orbits;
  // τ = -b(1 + q^∓1) for m = ±1 modulo 3, which is θ ζ^tau_unit.
  static constexpr int tau_unit = (Spec::b == 1 ? 3 : 0) - (Spec::m % 3 == 1 ? 2 : 1);

 public:
  using Group = G;
  static constexpr std::size_t positions = Tau ? digit_count : digit_count / 2;
  static constexpr std::size_t cost = 5 * (2 * Spec::m / (2 * width + 1) + entries) / 4;

  CHAR3_NOINLINE static void raise(algo::Running<G>& product, int steps) {
    if constexpr (Tau) {
      product.apply([&](const Element& g) { return G::tau(g, steps); });
    } else {
      product.apply([&](const Element& g) { return G::cubed(g, steps); });
    }
  }

  [[nodiscard]] bool has_digit(std::size_t position) const {
    return Tau ? digits_[position].orbit >= 0
               : digits_[2 * position].orbit >= 0 || digits_[2 * position + 1].orbit >= 0;
  }

  template <class Scalar>
  static void prepare(std::span<UnitTerm> terms, std::span<const Element> bases,
                      std::span<const Scalar> exponents) {
    const UnitWindows& windows = UnitWindows::of_width(width);
    for (std::size_t i = 0; i < terms.size(); ++i) {
      UnitTerm& term = terms[i];
      const auto [k0, k1] = G::Exponents::split(exponents[i]);
      windows.recode(k0, k1, term.digits_);
      term.table_[0] = bases[i];
      for (std::size_t orbit = 1; orbit < orbits; ++orbit) {
        const auto [left, right] = windows.summands(orbit);
        term.table_[orbit] = G::multiply(term.entry(left), term.entry(right));
      }
      for (std::size_t j = orbits; j < entries; ++j) {
        const Element times_zeta = G::frobenius(term.table_[j - orbits]);
        term.table_[j] = G::multiply(times_zeta, G::frobenius(times_zeta));
      }
    }
  }

  void multiply_into(algo::Running<G>& product, std::size_t position) const {
    const auto steps = static_cast<int>(position);
    if constexpr (Tau) {
      product.multiply(entry(digits_[position], -tau_unit * steps));
    } else {
      const std::size_t odd = digits_[2 * position].orbit >= 0 ? 0 : 1;
      const UnitDigit digit = digits_[2 * position + odd];
      product.multiply(entry(digit, 3 * steps, odd * orbits));  // θ^2 = ζ^3 3
    }
  }

 private:
  [[nodiscard]] CHAR3_NOINLINE Element entry(UnitDigit digit, int unit = 0, std::size_t offset = 0) const {
    return times_unit<G>(table_[offset + static_cast<std::uint8_t>(digit.orbit)], digit.unit + unit);
  }

  std::array<Element, entries> table_;
  std::array<UnitDigit, digit_count> digits_;
};

/// g^k by Method::frobenius, always, or else units.
template <class G, class Scalar>
typename G::Element split_power(const typename G::Element& g, const Scalar& k, Method method) {
  if (method == Method::frobenius) return power_by_frobenius<G>(g, k);
  if (method == Method::always) return power_always<G>(g, k);
  return algo::straus_power<UnitTerm<G>>(g, k);
}

/// The window of a fixed-base table, in trits.
inline constexpr std::size_t table_width = 7;

}  // namespace char3::ternary
