// Straus's interleaved product of powers: the terms share one chain of squarings or cubings.
#pragma once

#include <cstdlib>

#include "algo/small_exponents.hpp"

namespace char3::algo {

/// Not constant-time. Allocates only for more than one term.
template <class Term, class Element, class Scalar>
CHAR3_NOINLINE Element straus(std::span<const Element> bases, std::span<const Scalar> exponents) {
  core::Scratch<Term> terms(bases.size());
  Term::prepare(terms.span(), bases, exponents);
  Running<typename Term::Group> product;
  int owed = 0;  // steps are taken in runs, which a kernel can keep in its registers
  const auto catch_up = [&]() __attribute__((always_inline)) {
    if (owed > 0) Term::raise(product, owed);
    owed = 0;
  };
  for (std::size_t position = Term::positions; position-- > 0;) {
    ++owed;
    for (const Term& term : terms.span()) {
      if (!term.has_digit(position)) continue;
      catch_up();
      term.multiply_into(product, position);
    }
  }
  catch_up();
  return product.value();
}

/// straus() for one term.
template <class Term, class Element, class Scalar>
Element straus_power(const Element& g, const Scalar& k) {
  if (SignedExponent(k).bits <= small_exponent_bits)
    return small_product<typename Term::Group>(std::span(&g, 1), std::span(&k, 1));
  return straus<Term>(std::span(&g, 1), std::span(&k, 1));
}

/// For radix 2: each part of the split exponent in non-adjacent form, with a table of odd powers and its
/// Frobenius images. On a curve this is the method of Gallant, Lambert and Vanstone, or of Galbraith, Lin and
/// Scott. A short exponent takes fewer parts.
template <class G, std::size_t Width = 5>
class NafTerm {
  using Exponents = typename G::Exponents;
  using Element = typename G::Element;
  using Affine = typename G::Affine;
  static constexpr std::size_t entries = std::size_t{1} << (Width - 2);

 public:
  using Group = G;
  /// With room for an exponent that is just too long for one part, as 128 bits are in G1.
  static constexpr std::size_t positions = Exponents::length + 3;
  static constexpr std::size_t cost = Exponents::parts * positions / (Width + 1) + 2 * entries;

  static void raise(Running<G>& product, int steps) { product.raise(static_cast<std::size_t>(steps)); }

  [[nodiscard]] bool has_digit(std::size_t position) const {
    int any = 0;
    for (const auto& part : digits_) any |= part[position];
    return any != 0;
  }

  template <class Scalar>
  static void prepare(std::span<NafTerm> terms, std::span<const Element> bases,
                      std::span<const Scalar> exponents) {
    core::Scratch<Element, entries> powers(entries * terms.size());
    for (std::size_t i = 0; i < terms.size(); ++i) {
      const auto own = powers.span().subspan(i * entries, entries);
      terms[i].recode(exponents[i]);
      if constexpr (HasShortSplit<Exponents>) {
        if (terms[i].is_split_short_) {
          odd_powers(bases[i], own.first(entries / 2));
          odd_powers(power_mu<G>(bases[i]), own.last(entries / 2));
          continue;
        }
      }
      odd_powers(bases[i], own);
    }
    const auto fill_from = [&](std::span<Affine> affine) __attribute__((always_inline)) {
      for (std::size_t i = 0; i < terms.size(); ++i)
        terms[i].fill_tables(affine.subspan(i * entries, entries));
    };
    if constexpr (std::is_same_v<Affine, Element>) {
      fill_from(powers.span());
    } else {
      core::Scratch<Affine, entries> affine(entries * terms.size());
      G::normalize(powers.span(), affine.span());
      fill_from(affine.span());
    }
  }

  void multiply_into(Running<G>& product, std::size_t position) const {
    for (std::size_t part = 0; part < Exponents::parts; ++part) {
      const int digit = digits_[part][position];
      if (digit != 0)
        product.multiply(table_[part][static_cast<std::size_t>(std::abs(digit)) / 2], digit < 0);
    }
  }

 private:
  CHAR3_NOINLINE static void odd_powers(const Element& g, std::span<Element> out) {
    const Element square = G::square(g);
    out[0] = g;
    for (std::size_t j = 1; j < out.size(); ++j) out[j] = G::multiply(out[j - 1], square);
  }

  template <class Scalar>
  void recode(const Scalar& k) {
    if (const SignedExponent n(k); n.bits < positions) {
      std::array<Digit, positions> bits;
      to_bits(n.magnitude, bits);
      to_binary_naf(bits, Width, digits_[0]);
      if (n.is_negative) negate(digits_[0]);
      return;
    }
    if constexpr (HasShortSplit<Exponents>) {
      std::array<typename Exponents::Part, 2> halves;
      is_split_short_ = Exponents::split_short(k, halves);
      for (std::size_t i = 0; is_split_short_ && i < 2; ++i) to_binary_naf(halves[i], Width - 1, digits_[i]);
      if (is_split_short_) return;
    }
    const auto parts = Exponents::split(k);
    for (std::size_t part = 0; part < Exponents::parts; ++part)
      to_binary_naf(parts[part], Width, digits_[part]);
  }

  /// From the odd powers of the base, or from half as many of it and of its μ-th power.
  void fill_tables(std::span<const Affine> powers) {
    const std::size_t each = is_split_short_ ? entries / 2 : entries;
    for (std::size_t j = 0; j < entries; ++j) table_[j / each][j % each] = powers[j];
    std::size_t used = is_split_short_ ? 0 : Exponents::parts;
    while (used > 1 && is_zero(digits_[used - 1])) --used;
    for (std::size_t part = 1; part < used; ++part) {
      for (std::size_t j = 0; j < entries; ++j) table_[part][j] = G::frobenius(table_[part - 1][j]);
    }
  }

  std::array<std::array<Affine, entries>, Exponents::parts> table_;
  std::array<std::array<Digit, positions>, Exponents::parts> digits_{};
  bool is_split_short_ = false;
};

}  // namespace char3::algo
