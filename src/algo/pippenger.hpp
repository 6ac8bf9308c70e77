// Pippenger's bucket method for a product of many powers. Not constant-time.
#pragma once

#include "algo/fixed_windows.hpp"

namespace char3::algo {

/// Products for `terms` powers, counting one that sums the buckets as one and a half.
template <class Exponents>
CHAR3_INLINE constexpr std::size_t pippenger_cost(Windows<Exponents> windows, std::size_t terms) {
  return windows.count() * (terms * Exponents::parts + 3 * windows.largest());
}

template <class Exponents>
CHAR3_INLINE constexpr Windows<Exponents> best_windows(std::size_t terms) {
  constexpr std::size_t widest = Exponents::radix == 2 ? 15 : 10;  // a digit must fit a Digit
  Windows<Exponents> best{1};
  for (std::size_t width = 2; width <= widest; ++width) {
    if (pippenger_cost<Exponents>({width}, terms) < pippenger_cost(best, terms)) best = {width};
  }
  return best;
}

template <class G, class Scalar>
CHAR3_NOINLINE typename G::Element pippenger(std::span<const typename G::Element> bases,
                                             std::span<const Scalar> exponents) {
  constexpr std::size_t parts = G::Exponents::parts;
  const std::size_t terms = bases.size();
  const auto windows = best_windows<typename G::Exponents>(terms);

  // Factor part * terms + i is Frobenius image number `part` of base i.
  core::Scratch<typename G::Affine> factors(parts * terms);
  core::for_each_block(terms, core::block_size, [&](std::size_t begin, std::size_t size) {
    G::normalize(bases.subspan(begin, size), factors.span().subspan(begin, size));
  });
  for (std::size_t i = terms; i < parts * terms; ++i) factors[i] = G::frobenius(factors[i - terms]);

  core::Scratch<Digit> digits(windows.count() * parts * terms);  // by window, then by factor
  core::Scratch<Digit> of_term(parts * windows.count());
  for (std::size_t i = 0; i < terms; ++i) {
    windows.recode(exponents[i], of_term.span());
    for (std::size_t part = 0; part < parts; ++part) {
      for (std::size_t window = 0; window < windows.count(); ++window) {
        digits[(window * parts + part) * terms + i] = of_term[part * windows.count() + window];
      }
    }
  }

  Running<G> result;
  for (std::size_t window = windows.count(); window-- > 0;) {
    core::Scratch<Running<G>> buckets(windows.largest());
    BucketFiller<G> filler;
    for (std::size_t i = 0; i < parts * terms; ++i) {
      const int digit = digits[window * parts * terms + i];
      if (digit == 0) continue;
      filler.multiply(buckets[static_cast<std::size_t>(std::abs(digit)) - 1],
                      digit < 0 ? G::inverse(factors[i]) : factors[i]);
    }
    filler.flush();

    for (std::size_t i = 0; i < windows.width; ++i) result.apply(raise<G>);
    Running<G> suffix;  // bucket d is in d of the suffix products
    for (std::size_t d = windows.largest(); d-- > 0;) {
      if (!buckets[d].is_empty()) suffix.multiply(buckets[d].value());
      if (!suffix.is_empty()) result.multiply(suffix.value());
    }
  }
  return result.value();
}

}  // namespace char3::algo
