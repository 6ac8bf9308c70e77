// Straus's interleaved product of powers: the terms share one chain of squarings or cubings.
#pragma once

#include <cstdlib>

#include "algo/group.hpp"
#include "algo/recoding.hpp"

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

/// The same for one term.
template <class Term, class Element, class Scalar>
Element straus_power(const Element& g, const Scalar& k) {
  return straus<Term>(std::span(&g, 1), std::span(&k, 1));
}

/// For radix 2: each part of the split exponent in non-adjacent form, with a table of odd powers and its
/// Frobenius images. On a curve this is the method of Gallant, Lambert and Vanstone, or of Galbraith, Lin and
/// Scott.
template <class G, std::size_t Width = 5>
class NafTerm {
  using Exponents = typename G::Exponents;
  using Element = typename G::Element;
  static constexpr std::size_t entries = std::size_t{1} << (Width - 2);

 public:
  using Group = G;
  static constexpr std::size_t positions = Exponents::length + 1;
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
      const Element square = G::square(bases[i]);
      powers[i * entries] = bases[i];
      for (std::size_t j = i * entries + 1; j < (i + 1) * entries; ++j)
        powers[j] = G::multiply(powers[j - 1], square);
    }
    core::Scratch<typename G::Affine, entries> affine(entries * terms.size());
    G::normalize(powers.span(), affine.span());

    for (std::size_t i = 0; i < terms.size(); ++i) {
      NafTerm& term = terms[i];
      const auto parts = Exponents::split(exponents[i]);
      for (std::size_t part = 0; part < Exponents::parts; ++part) {
        to_binary_naf(parts[part], Width, term.digits_[part]);
        for (std::size_t j = 0; j < entries; ++j) {
          term.table_[part][j] = part == 0 ? affine[i * entries + j] : G::frobenius(term.table_[part - 1][j]);
        }
      }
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
  std::array<std::array<typename G::Affine, entries>, Exponents::parts> table_;
  std::array<std::array<Digit, positions>, Exponents::parts> digits_;
};

}  // namespace char3::algo
