// Many powers or multiples of one fixed base. Not constant-time.
#pragma once

#include <bit>

#include "algo/group_engine.hpp"
#include "ternary/curve/sliced_product.hpp"
#include "ternary/field/side_by_side.hpp"

namespace char3::ternary {

/// View is that of power_each_in_slices(). It also tells whether a table's entry is_identity(), and gives the
/// coordinates() of any other. Side by side, those are the Affine of InSlices<V>.
template <class Model, class View>
class TablePowers {
  using F = typename View::Single;
  using Group = typename Model::Tabled::Group;
  using Element = typename Group::Element;
  using Entry = typename Group::Affine;
  using Coordinates = decltype(View::coordinates(Entry()));
  static constexpr algo::FixedBaseTable layout = algo::fixed_base_table_of<Model>;

 public:
  /// A GroupEngine's table_power_each().
  template <class T, class Scalar>
  static void power_each(detail::Table table, std::span<const Scalar> exponents, std::span<T> out,
                         detail::Timing /*timing*/) {
    core::for_each_block(exponents.size(), core::block_size, [&](std::size_t begin, std::size_t size) {
      const algo::Exponents ks = exponents.subspan(begin, size);
      core::Scratch<Element> powers(size);
      const auto without_slices = [&](std::size_t first, std::size_t count) {
        layout.power_each(
            algo::law_of<Group>, table.data(), ks.subspan(first, count),
            {reinterpret_cast<std::byte*>(powers.span().data() + first), sizeof(Element), count});
      };
      const std::size_t done =
          for_each_slice<F>(slices_pay(ks) ? size : 0, [&]<class V>(const SideBySide<F, V>& inputs) {
            inputs.store(in_slices<V>(table, ks.subspan(inputs.begin, inputs.size)), powers.span());
          });
      for (std::size_t i = 0; i < done; ++i) {
        if (View::has_failed(powers[i])) without_slices(i, 1);
      }
      without_slices(done, size - done);
      View::store_each(powers.span(), out.subspan(begin, size));
    });
  }

 private:
  /// A slice is up to three times as fast, but each of its exponents costs as much as the longest. Those of
  /// one window take no product at all.
  static bool slices_pay(const algo::Exponents& ks) {
    if (ks.size() < fewest_sliced<F>) return false;
    constexpr auto bits_of_window = static_cast<std::size_t>(std::bit_width(layout.windows.largest()));
    const std::size_t longest = ks.longest();
    return longest > bits_of_window && 2 * ks.total_bits() >= longest * ks.size();
  }

  /// As FixedBaseTable::power(), but an empty product is all zeros. Each exponent fetches its own entry of a
  /// window, and those are then transposed.
  template <class V, class G = typename View::template InSlices<V>>
  CHAR3_NOINLINE static typename G::Element in_slices(detail::Table table, const algo::Exponents& ks) {
    constexpr algo::Windows windows = layout.windows;
    const algo::TableRows rows(algo::law_of<Group>, table.data(), windows);
    core::Scratch<algo::Digit, 0> digits(windows.places() * ks.size());
    windows.recode_in_lanes(ks, ks.size(), digits.span());
    core::Scratch<Coordinates, 0> factors(ks.size());

    SlicedProduct<G, V> result;
    for (std::size_t place = windows.places(); place-- > 0;) {
      const std::size_t window = place % windows.count();
      typename V::Batch::Mask present;
      for (std::size_t i = 0; i < ks.size(); ++i) {
        const int digit = digits[place * ks.size() + i];
        if (digit == 0) continue;
        const auto& entry = *static_cast<const Entry*>(rows(window, digit));
        if (View::is_identity(entry)) continue;
        factors[i] = View::coordinates(digit < 0 ? Group::inverse(entry) : entry);
        present.insert(i);
      }
      if (core::any_lane(present.bits))
        result.multiply(SideBySide<F, V>{0, ks.size()}.template load<typename G::Affine>(factors.span()),
                        present);
      if (window == 0 && place > 0)
        result.apply([](const auto& g) { return G::frobenius(g); });  // Horner's rule
    }
    return result.value();
  }
};

}  // namespace char3::ternary
