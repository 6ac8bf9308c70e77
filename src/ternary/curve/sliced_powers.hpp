// Hundreds of powers or multiples at once, in vertical slices.
#pragma once

#include "ternary/curve/nonary_digits.hpp"
#include "ternary/curve/sliced_product.hpp"
#include "ternary/curve/split_methods.hpp"
#include "ternary/field/side_by_side.hpp"

namespace char3::ternary {

/// G is a group over the sliced field V.
template <class G, class V>
class SlicedPower {
  using Element = typename G::Element;
  using Mask = typename V::Batch::Mask;
  using Table = std::array<Element, NonaryDigits::orbits>;
  static constexpr std::size_t places = G::Exponents::splitting.length / 2 + 2;

  /// For one place, the exponents by the orbit of their digit and by its unit.
  struct Place {
    std::array<Mask, NonaryDigits::orbits> orbits;
    std::array<Mask, 6> units;
  };

 public:
  /// An exponent of 0 gives an element that is all zeros.
  CHAR3_NOINLINE static Element power(const Element& g, const algo::Exponents& exponents) {
    core::Scratch<Place, 0> digits(places);
    recode(exponents, digits.span());
    const Table table = table_of(g);

    SlicedProduct<G, V> result;
    for (std::size_t i = places; i-- > 0;) {
      result.apply([](const Element& x) { return G::cubed(x, 2); });
      Mask present;
      for (const Mask& unit : digits[i].units) present.bits |= unit.bits;
      if (!core::any_lane(present.bits)) continue;
      result.multiply(chosen<V>(images_of(chosen<V>(table, digits[i].orbits)), digits[i].units), present);
    }
    return result.value();
  }

 private:
  static void recode(const algo::Exponents& exponents, std::span<Place> out) {
    constexpr std::size_t trits = G::Exponents::splitting.trits_of_part();
    for (std::size_t e = 0; e < exponents.size(); ++e) {
      std::array<algo::Digit, 2 * trits> parts;
      G::Exponents::splitting.to_trits(exponents[e], parts);
      std::array<UnitDigit, places> digits;
      NonaryDigits::table().recode(algo::Digits(parts).first(trits), algo::Digits(parts).last(trits), digits);
      for (std::size_t i = 0; i < places; ++i) {
        if (digits[i].orbit < 0) continue;
        out[i].orbits[static_cast<std::uint8_t>(digits[i].orbit)].insert(e);
        out[i].units[static_cast<std::uint8_t>(digits[i].unit)].insert(e);
      }
    }
  }

  /// g^(ζ^i) for i < 6.
  CHAR3_NOINLINE static std::array<Element, 6> images_of(const Element& g) {
    const Element first = G::frobenius(g);
    const Element second = G::frobenius(first);
    return {g, first, second, G::inverse(g), G::inverse(first), G::inverse(second)};
  }

  CHAR3_NOINLINE static Table table_of(const Element& g) {
    const auto images = images_of(g);
    Table table{g};
    for (std::size_t orbit = 1; orbit < table.size(); ++orbit) {
      const auto [from, is_triple, unit] = NonaryDigits::table().step(orbit);
      table[orbit] =
          is_triple ? G::cube(table[from]) : G::multiply(table[from], images[static_cast<std::size_t>(unit)]);
    }
    return table;
  }
};

/// A GroupEngine's power_each(), which leaves to Rest what does not fill slices. View is a LaneView with the
/// group InSlices<V>, whose formulas may fail: has_failed() tells, and that power is then taken on its own.
template <class View, auto Rest, class T, class Scalar>
void power_each_in_slices(std::span<const T> bases, std::span<const Scalar> exponents, std::span<T> out,
                          const Options& options, detail::Timing timing) {
  using F = typename View::Single;
  const bool is_default = options.representation == Representation::automatic &&
                          options.method == Method::automatic && bases.size() >= fewest_sliced<F> &&
                          !algo::are_tiny(exponents, timing);
  const std::size_t done =
      for_each_slice<F>(is_default ? bases.size() : 0, [&]<class V>(const SideBySide<F, V>& inputs) {
        using G = typename View::template InSlices<V>;
        const SideBySide<F, V> own{0, inputs.size};
        const auto ks = exponents.subspan(inputs.begin, inputs.size);
        core::Scratch<typename View::Element, 0> elements(inputs.size);
        for (std::size_t i = 0; i < inputs.size; ++i) elements[i] = View::load(bases[inputs.begin + i]);
        own.store(SlicedPower<G, V>::power(own.template load<typename G::Element>(elements.span()), ks),
                  elements.span());
        for (std::size_t i = 0; i < inputs.size; ++i) {
          if (!View::has_failed(elements[i])) continue;
          T power;
          Rest(bases.subspan(inputs.begin + i, 1), ks.subspan(i, 1), std::span(&power, 1), options, timing);
          elements[i] = View::load(power);
        }
        View::store_each(elements.span(), out.subspan(inputs.begin, inputs.size));
      });
  Rest(bases.subspan(done), exponents.subspan(done), out.subspan(done), options, timing);
}

}  // namespace char3::ternary
