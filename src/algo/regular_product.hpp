// A product of powers in constant time. Each window of each part of the exponents has its own product, so a
// term takes one small table and no squaring.
#pragma once

#include "algo/fixed_windows.hpp"

namespace char3::algo {

/// Entry, Width and F are as for regular_power(). load(terms) gives the bases of a Vectorful of them. With
/// lanes, each has the product of its own terms.
template <class G, class Entry, std::size_t Width, class F = NoLanes, class Scalar, class Load>
CHAR3_NOINLINE typename G::Element regular_product(std::span<const Scalar> ks, const Load& load) {
  constexpr Windows<typename G::Exponents> windows{Width};
  constexpr std::size_t parts = G::Exponents::parts;
  constexpr std::size_t places = parts * windows.count();
  core::Scratch<Running<G>, 0> columns(places);
  core::Scratch<Entry, 0> table(windows.largest());
  core::for_each_block(ks.size(), lanes_of<F>, [&](std::size_t begin, std::size_t size) {
    std::array<std::array<Digit, places>, lanes_of<F>> digits{};
    for (std::size_t lane = 0; lane < size; ++lane) windows.recode(ks[begin + lane], digits[lane]);
    fill_window_tables<G, windows.largest()>(load(Vectorful{begin, size}), table.span());
    for (std::size_t place = 0; place < places; ++place) {
      columns[place].multiply(secret_lookup<G, Entry, F>(
          table.span(), array_of<lanes_of<F>>([&](std::size_t lane) { return digits[lane][place]; })));
    }
  });

  // Horner's rule along the windows, and within each along the parts.
  Running<G> result;
  for (std::size_t window = windows.count(); window-- > 0;) {
    auto& column = columns[(parts - 1) * windows.count() + window].value();
    for (std::size_t part = parts - 1; part-- > 0;)
      column = G::multiply(G::frobenius(column), columns[part * windows.count() + window].value());
    result.raise(Width);
    result.multiply(column);
  }
  return result.value();
}

/// The same on public values, in the View V.
template <class V, class Entry, std::size_t Width, class T>
T regular_multi_power(std::span<const T> bases, std::span<const typename T::Curve::Scalar> ks) {
  return V::store(regular_product<typename V::Group, Entry, Width>(
      ks, [&](Vectorful term) { return V::load(bases[term.begin]); }));
}

}  // namespace char3::algo
