// Powers from one signed digit for each window of the split exponent. With a constant-time group in radix 2,
// neither the sequence of operations nor the memory that is read depends on the exponent.
#pragma once

#include "algo/lanes.hpp"
#include "algo/law.hpp"
#include "core/select.hpp"

namespace char3::algo {

/// g^digit from the table g, g^2, ..., g^size, in constant time. Over lanes, each has its own digit.
using LookUp = void (*)(void* out, const void* table, std::size_t size, const Digit* digits);

/// The identity, as a table holds it.
template <class G, class Entry>
CHAR3_INLINE Entry neutral_entry() {
  if constexpr (std::is_same_v<Entry, typename G::Element>) {
    return G::identity();
  } else {
    return {};
  }
}

template <class G, class Entry, class F = NoLanes>
void secret_lookup(void* out, const void* table, std::size_t size, const Digit* digits) {
  const auto* entries = static_cast<const Entry*>(table);
  if constexpr (HasLanes<F>) {
    Entry& entry = *new (out) Entry(neutral_entry<G, Entry>());
    const auto assign_where = [&](const auto& holds, const Entry& value) {
      typename Lanes<F>::Mask mask;
      for (std::size_t i = 0; i < lanes_of<F>; ++i)
        mask[i] = static_cast<decltype(+mask[i])>(core::mask_of(holds(digits[i])));
      core::assign_if(mask, entry, value);
    };
    for (std::size_t i = 0; i < size; ++i) {
      const int n = static_cast<int>(i) + 1;
      assign_where([&](int digit) { return digit * digit == n * n; }, entries[i]);
    }
    assign_where([](int digit) { return digit < 0; }, G::inverse(entry));
  } else {
    const auto sign = static_cast<int>(core::mask_of(digits[0] < 0));
    const Entry& neutral = detail::computed_once([] { return neutral_entry<G, Entry>(); });
    core::look_up<Entry>(out, {entries, size}, static_cast<std::size_t>((digits[0] ^ sign) - sign - 1),
                         neutral);
    Entry& entry = *static_cast<Entry*>(out);
    core::assign_if(digits[0] < 0, entry, G::inverse(entry));
  }
}

/// Windows of this width, in a group whose elements hold `lanes` values side by side.
struct Regular {
  std::size_t width;
  std::size_t lanes;
  LookUp look_up;

  /// Raises g to an exponent in each lane, with a product for every window of every part. Unless
  /// `is_secret`, a window that is 0 in all of them is skipped. With lanes the tables are on the heap.
  void power(Product& g, const Exponents& ks, bool is_secret = true) const;

  /// `result`, which must be empty, becomes a product of powers. Each window of each part has its own
  /// product, so a term takes one small table and no squaring. load(out, terms) puts so many bases side by
  /// side, and each lane gets the product of its own terms.
  void product(const detail::Addresses& bases, void (*load)(void* out, const detail::Addresses& terms),
               const Exponents& ks, Product& result) const;
};

/// For a Running<G, Entry>, over the lanes of F.
template <class G, class Entry, std::size_t Width, class F = NoLanes>
inline constexpr Regular regular{Width, lanes_of<F>, secret_lookup<G, Entry, F>};

/// g, g^2, ..., g^entries, and then their Frobenius images for each further part of an exponent.
void fill_window_tables(const Law& law, const void* g, std::size_t entries, const core::Row& tables);

/// A table of g^(d radix^(width j)) for every digit d > 0 and window j. The parts of an exponent share it,
/// and a power takes one product a window and no squaring.
struct FixedBaseTable {
  Windows windows;

  [[nodiscard]] constexpr std::size_t size() const { return windows.count() * windows.largest(); }

  /// From g, which it changes.
  void fill(Product& g, void* table) const;
  /// `result`, which must be empty, becomes the power. Without a LookUp that is not constant-time.
  void power(const void* table, const Exponent& k, LookUp look_up, Product& result) const;
  /// out[i] becomes the element for the power ks[i]. They share the group's lanes. Not constant-time.
  void power_each(const Law& law, const void* table, const Exponents& ks, const core::Row& out) const;
};

/// The entries that the digits of a FixedBaseTable name.
struct TableRows {
  const Factors& form;
  const std::byte* first;
  std::size_t entries;  // in a window
  std::size_t count;    // of windows

  TableRows(const Law& law, const void* table, const Windows& windows);

  /// The entry for the absolute value of a digit other than 0.
  CHAR3_INLINE const void* operator()(std::size_t window, int digit = 1) const {
    return first + (window * entries + static_cast<std::size_t>(digit < 0 ? -digit : digit) - 1) * form.size;
  }
  /// Its Frobenius image for this part. That is the entry itself, or one of the two in `spare`.
  [[nodiscard]] const void* image(std::size_t part, std::size_t window, int digit,
                                  const core::Row& spare) const;
};

}  // namespace char3::algo
