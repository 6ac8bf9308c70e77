// Powers from one signed digit for each window of the split exponent. With a constant-time group in radix 2,
// neither the sequence of operations nor the memory that is read depends on the exponent.
#pragma once

#include <cstdlib>

#include "algo/bucket_filler.hpp"
#include "algo/digit_methods.hpp"
#include "algo/lanes.hpp"
#include "algo/recoding.hpp"

namespace char3::algo {

/// Sizes for windows of `width` digits, over the parts of split exponents or over short ones as a whole.
template <class Exponents>
struct Windows {
  std::size_t width;
  std::size_t parts = Exponents::parts;
  std::size_t length = Exponents::length;

  /// For exponents of at most this many bits, each as one part.
  CHAR3_INLINE static constexpr Windows whole(std::size_t bits) {
    return {1, 1, Exponents::radix == 2 ? bits + 1 : bits * 631 / 1000 + 2};
  }

  /// Windows in a part.
  [[nodiscard]] CHAR3_INLINE constexpr std::size_t count() const { return (length + width - 1) / width; }
  /// The largest absolute value of a digit.
  [[nodiscard]] constexpr std::size_t largest() const {
    return static_cast<std::size_t>(integer_power(Exponents::radix, width) / 2);
  }

  /// The same in one window: the top one may be narrower, but takes a carry.
  [[nodiscard]] CHAR3_INLINE constexpr std::size_t largest_in(std::size_t window) const {
    const std::size_t rest = length - window * width;
    return rest < width ? static_cast<std::size_t>(integer_power(Exponents::radix, rest) + 1) / 2 : largest();
  }

  /// The digits of part i go to out[i * count()] and on.
  template <class Scalar>
  CHAR3_INLINE void recode(const Scalar& k, std::span<Digit> out) const {
    if (parts != Exponents::parts) return recode_whole(SignedExponent(k), out.first(count()));
    if constexpr (Exponents::radix == 3) {
      recode_parts(Exponents::split(k), out);
    } else {
      const auto split = Exponents::split_to_limbs(k);
      for (std::size_t i = 0; i < parts; ++i)
        to_booth_windows(split[i], width, out.subspan(i * count(), count()));
    }
  }

  template <class Scalar>
  CHAR3_INLINE void recode_whole(const SignedExponent<Scalar>& n, std::span<Digit> out) const {
    if constexpr (Exponents::radix == 3) {
      to_signed_windows(trits_of(n.magnitude), 3, width, out);
    } else {
      const detail::Natural whole(n.magnitude);
      to_booth_windows(whole.template resized<sizeof whole / 8 + 1>().limbs, width, out);
    }
    if (n.is_negative) negate(out);
  }

  template <class Part, std::size_t N>
  CHAR3_INLINE void recode_parts(const std::array<Part, N>& split, std::span<Digit> out) const {
    for (std::size_t i = 0; i < N; ++i)
      to_signed_windows(split[i], Exponents::radix, width, out.subspan(i * count(), count()));
  }
};

/// The identity, as a table holds it.
template <class G, class Entry>
CHAR3_INLINE Entry neutral_entry() {
  if constexpr (std::is_same_v<Entry, typename G::Element>) {
    return G::identity();
  } else {
    return {};
  }
}

/// g^digit from the table g, g^2, ..., in constant time.
template <class G, class Entry, class F = NoLanes>
CHAR3_NOINLINE Entry secret_lookup(std::span<const Entry> table, const std::array<Digit, 1>& digit) {
  const auto& neutral = detail::computed_once([] { return neutral_entry<G, Entry>(); });
  const auto sign = static_cast<int>(core::mask_of(digit[0] < 0));
  Entry entry;
  core::look_up(entry, table.data(), table.size(), static_cast<std::size_t>((digit[0] ^ sign) - sign - 1));
  core::assign_if(digit[0] == 0, entry, neutral);
  core::assign_if(digit[0] < 0, entry, G::inverse(entry));
  return entry;
}

/// The same over the lanes of F, each with its own digit.
template <class G, class Entry, HasLanes F>
CHAR3_NOINLINE Entry secret_lookup(std::span<const Entry> table,
                                   const std::array<Digit, lanes_of<F>>& digits) {
  auto entry = neutral_entry<G, Entry>();
  const auto assign_where = [&](const auto& holds, const Entry& value) {
    typename Lanes<F>::Mask mask;
    for (std::size_t i = 0; i < lanes_of<F>; ++i)
      mask[i] = static_cast<decltype(+mask[i])>(core::mask_of(holds(digits[i])));
    core::assign_if(mask, entry, value);
  };
  for (std::size_t i = 0; i < table.size(); ++i) {
    const int n = static_cast<int>(i) + 1;
    assign_where([&](int digit) { return digit * digit == n * n; }, table[i]);
  }
  assign_where([](int digit) { return digit < 0; }, G::inverse(entry));
  return entry;
}

/// g, g^2, ..., g^Entries, and then their Frobenius images for each further part of an exponent.
template <class G, std::size_t Entries, class Entry>
CHAR3_NOINLINE void fill_window_tables(const typename G::Element& g, std::span<Entry> tables) {
  if constexpr (std::is_same_v<Entry, typename G::Element>) {
    consecutive_powers<G>(g, tables.first(Entries));
  } else {
    std::array<typename G::Element, Entries> powers;
    consecutive_powers<G>(g, powers);
    G::normalize(powers, tables.first(Entries));
  }
  for (std::size_t i = Entries; i < tables.size(); ++i)
    new (&tables[i]) Entry(G::frobenius(tables[i - Entries]));
}

/// g^k in constant time, with a product for every window of every part. Entry is G::Element or G::Affine. If
/// G is over the lanes of F, `ks` has an exponent for each, and the tables are on the heap. Unless IsSecret,
/// a window that is 0 in all of them is skipped.
template <class G, class Entry, std::size_t Width, class F = NoLanes, bool IsSecret = true, class Scalar>
CHAR3_NOINLINE typename G::Element regular_power(const typename G::Element& g, std::span<const Scalar> ks) {
  using Exponents = typename G::Exponents;
  constexpr Windows<Exponents> windows{Width};
  constexpr std::size_t entries = windows.largest();
  std::array<std::array<Digit, Exponents::parts * windows.count()>, lanes_of<F>> digits{};
  for (std::size_t lane = 0; lane < ks.size(); ++lane) windows.recode(ks[lane], digits[lane]);

  core::Scratch<Entry, HasLanes<F> ? 0 : Exponents::parts * entries> tables(Exponents::parts * entries);
  fill_window_tables<G, entries>(g, tables.span());

  Running<G> result;
  for (std::size_t window = windows.count(); window-- > 0;) {
    result.raise(Width);
    for (std::size_t part = 0; part < Exponents::parts; ++part) {
      const auto chosen = array_of<lanes_of<F>>(
          [&](std::size_t lane) { return digits[lane][part * windows.count() + window]; });
      if (!IsSecret && is_zero(chosen)) continue;
      result.multiply(secret_lookup<G, Entry, F>(tables.span().subspan(part * entries, entries), chosen));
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

  /// One product a window, and no squaring. With lanes, each gathers a product of its own.
  template <bool IsSecret, class Scalar>
  static Element power(std::span<const Entry> table, const Scalar& k) {
    std::array<Digit, G::Exponents::parts * windows.count()> digits;
    if constexpr (!IsSecret && HasShortSplit<typename G::Exponents>) {
      if (std::array<typename G::Exponents::Part, 2> halves; G::Exponents::split_short(k, halves)) {
        windows.recode_parts(halves, digits);
        const auto half = [&](std::size_t i) {
          return product<false>(table, Digits(digits).subspan(i * windows.count(), windows.count()));
        };
        return G::multiply(half(0), power_mu<G>(half(1)));
      }
    }
    windows.recode(k, digits);
    return product<IsSecret>(table, digits);
  }

 private:
  /// From the digits of one or more parts.
  template <bool IsSecret>
  CHAR3_NOINLINE static Element product(std::span<const Entry> table, Digits digits) {
    std::array<Running<G>, BucketFiller<G>::lanes> partial;
    BucketFiller<G> filler;
    std::size_t taken = 0;
    for (std::size_t part = digits.size() / windows.count(); part-- > 0;) {
      if (partial.size() == 1)
        partial[0].apply([](const Element& g) { return G::frobenius(g); });  // Horner's rule
      for (std::size_t window = 0; window < windows.count(); ++window) {
        const Digit digit = digits[part * windows.count() + window];
        if (!IsSecret && digit == 0) continue;
        const auto row = table.subspan(window * windows.largest(), windows.largest());
        Entry entry = IsSecret ? secret_lookup<G, Entry>(row, std::array{digit})
                               : row[static_cast<std::size_t>(std::abs(digit)) - 1];
        if (!IsSecret && digit < 0) entry = G::inverse(entry);
        for (std::size_t i = 0; partial.size() > 1 && i < part; ++i) entry = G::frobenius(entry);
        filler.multiply(partial[taken++ % partial.size()], entry);
      }
    }
    filler.flush();
    for (std::size_t i = 1; i < partial.size() && i < taken; ++i) partial[0].multiply(partial[i].value());
    return partial[0].value();
  }
};

}  // namespace char3::algo
