// Powers from one signed digit for each window of the split exponent. With a constant-time group in radix 2,
// neither the sequence of operations nor the memory that is read depends on the exponent.
#pragma once

#include <cstdlib>

#include "algo/group.hpp"
#include "algo/recoding.hpp"

namespace char3::algo {

/// Sizes for windows of `width` digits.
template <class Exponents>
struct Windows {
  std::size_t width;

  /// Windows in a part.
  [[nodiscard]] constexpr std::size_t count() const { return (Exponents::length + width - 1) / width; }
  /// The largest absolute value of a digit.
  [[nodiscard]] constexpr std::size_t largest() const {
    return static_cast<std::size_t>(integer_power(Exponents::radix, width) / 2);
  }

  /// The digits of part i go to out[i * count()] and on.
  template <class Scalar>
  CHAR3_INLINE void recode(const Scalar& k, std::span<Digit> out) const {
    const auto parts = Exponents::split(k);
    for (std::size_t i = 0; i < Exponents::parts; ++i) {
      to_signed_windows(parts[i], Exponents::radix, width, out.subspan(i * count(), count()));
    }
  }
};

/// g^digit from the table g, g^2, ..., in constant time. A default Entry must be the identity.
template <class G, class Entry>
CHAR3_NOINLINE Entry secret_lookup(std::span<const Entry> table, Digit digit, const Entry& identity) {
  const int sign = digit >> 15;
  const auto magnitude = static_cast<std::size_t>((digit ^ sign) - sign);
  Entry entry = identity;
  for (std::size_t i = 0; i < table.size(); ++i) core::assign_if(i + 1 == magnitude, entry, table[i]);
  core::assign_if(sign != 0, entry, G::inverse(entry));
  return entry;
}

/// g^k in constant time, with a product for every window of every part. Entry is G::Element or G::Affine.
template <class G, class Entry, std::size_t Width, class Scalar>
CHAR3_NOINLINE typename G::Element regular_power(const typename G::Element& g, const Scalar& k) {
  using Exponents = typename G::Exponents;
  constexpr Windows<Exponents> windows{Width};
  std::array<Digit, Exponents::parts * windows.count()> digits;
  windows.recode(k, digits);

  std::array<std::array<Entry, windows.largest()>, Exponents::parts> tables;
  Entry identity{};
  if constexpr (std::is_same_v<Entry, typename G::Element>) {
    identity = G::identity();
    consecutive_powers<G>(g, tables[0]);
  } else {
    std::array<typename G::Element, windows.largest()> powers;
    consecutive_powers<G>(g, powers);
    G::normalize(powers, tables[0]);
  }
  for (std::size_t part = 1; part < Exponents::parts; ++part) {
    for (std::size_t i = 0; i < windows.largest(); ++i) tables[part][i] = G::frobenius(tables[part - 1][i]);
  }

  Running<G> result;
  for (std::size_t window = windows.count(); window-- > 0;) {
    for (std::size_t i = 0; i < Width; ++i) result.apply(raise<G>);
    for (std::size_t part = 0; part < Exponents::parts; ++part) {
      result.multiply(
          secret_lookup<G, Entry>(tables[part], digits[part * windows.count() + window], identity));
    }
  }
  return result.value();
}

/// A table of g^(d radix^(Width j)) for every digit d > 0 and window j. The parts of an exponent share it.
template <class G, std::size_t Width>
struct FixedBaseTable {
  using Element = typename G::Element;
  using Entry = typename G::Affine;
  static constexpr Windows<typename G::Exponents> windows{Width};
  static constexpr std::size_t size = windows.count() * windows.largest();

  static void fill(Element g, std::span<Entry> table) {
    core::Scratch<Element> powers(windows.largest());
    for (std::size_t window = 0; window < windows.count(); ++window) {
      consecutive_powers<G>(g, powers.span());
      G::normalize(powers.span(), table.subspan(window * windows.largest(), windows.largest()));
      for (std::size_t i = 0; i < Width; ++i) g = raise<G>(g);
    }
  }

  /// One product a window and no squaring; the parts are joined by Horner's rule in the Frobenius map.
  template <class Scalar>
  static Element power(std::span<const Entry> table, const Scalar& k, bool is_secret) {
    std::array<Digit, G::Exponents::parts * windows.count()> digits;
    windows.recode(k, digits);
    Running<G> result;
    for (std::size_t part = G::Exponents::parts; part-- > 0;) {
      result.apply([](const Element& g) { return G::frobenius(g); });
      for (std::size_t window = 0; window < windows.count(); ++window) {
        const Digit digit = digits[part * windows.count() + window];
        const auto row = table.subspan(window * windows.largest(), windows.largest());
        if (is_secret) {
          result.multiply(secret_lookup<G, Entry>(row, digit, {}));
        } else if (digit != 0) {
          result.multiply(row[static_cast<std::size_t>(std::abs(digit)) - 1], digit < 0);
        }
      }
    }
    return result.value();
  }
};

}  // namespace char3::algo
