// Powers of one fixed base, with an exponent in each lane of the avx512 kernel, in constant time.
#pragma once

#include "prime/kernels/lane_groups.hpp"

namespace char3::prime {

template <class T, class F>
class TableInLanes {
  using Scalar = typename T::Curve::Scalar;
  using Lanes = GroupInLanes<T, F>;
  using G = typename Lanes::InLanes;
  using Element = typename G::Element;
  static constexpr std::size_t lanes = lanes_of<F>;
  static constexpr algo::Windows windows{&G::Exponents::splitting, table_width};
  static_assert(windows.largest() == 4 * lanes, "a window's entries fill four vectors");

 public:
  /// The table is first moved into lanes, which costs about as much as one vector of powers.
  static void power_each(detail::Table table, std::span<const Scalar> ks, std::span<T> out,
                         detail::Timing timing) {
    std::size_t done = 0;
    if (ks.size() >= lanes) {
      const auto entries = core::entries_of<const typename Lanes::View::Tabled::Affine>(table);
      core::Scratch<Element, 0> rows(entries.size() / lanes);
      for (std::size_t i = 0; i < rows.span().size(); ++i)
        new (&rows[i]) Element(
            Lanes::gather([&](std::size_t lane) -> const auto& { return entries[i * lanes + lane]; }));
      done = algo::for_each_vector<F>(ks.size(), lanes / 2, [&](algo::Vectorful inputs) {
        store(product(rows.span(), ks.subspan(inputs.begin, inputs.size)),
              out.subspan(inputs.begin, inputs.size));
      });
    }
    single_routines<T>().table_power_each(table, ks.subspan(done), out.subspan(done), timing);
  }

 private:
  CHAR3_NOINLINE static void store(const Element& g, std::span<T> out) {
    Lanes::scatter(Lanes::View::from_table(g), out);
  }

  /// As FixedBaseTable::power().
  CHAR3_NOINLINE static Element product(std::span<const Element> rows, std::span<const Scalar> ks) {
    std::array<algo::Digit, windows.places() * lanes> digits;
    windows.recode_in_lanes(ks, lanes, digits);
    const auto entry = [&](std::size_t part, std::size_t window) {
      return look_up(&rows[4 * window], &digits[(part * windows.count() + window) * lanes]);
    };
    Element result = entry(windows.parts - 1, 0);
    for (std::size_t part = windows.parts, window = 1; part-- > 0; window = 0) {
      if (window == 0) result = G::frobenius(result);
      for (; window < windows.count(); ++window) {
        if constexpr (lazy::IsGt<T>) {
          result = G::multiply(result, entry(part, window));
        } else {
          G::add_normalized(result, entry(part, window));
        }
      }
    }
    return result;
  }

  /// Each lane takes its entry by permutations, so no address depends on a digit.
  CHAR3_NOINLINE static Element look_up(const Element* row, const algo::Digit* chosen) {
    Vector digits;
    for (std::size_t lane = 0; lane < lanes; ++lane) digits[lane] = chosen[lane];
    const Element& identity = detail::computed_once([] { return G::identity(); });
    constexpr std::size_t vectors = core::count_of<Vector, Element>;
    const Vector is_negative = digits >> 63;
    const Vector index = (digits ^ is_negative) - is_negative - 1;
    const Vector is_high = index << 59 >> 63;
    const auto from = [&](std::size_t quarter, std::size_t i) {
      return core::Parts<const Vector>::of(row[quarter])[i];
    };
    Element entry;
    for (std::size_t i = 0; i < vectors; ++i) {
      const Vector low = ifma::picked(index, from(0, i), from(1, i));
      const Vector high = ifma::picked(index, from(2, i), from(3, i));
      core::Parts<Vector>::of(entry)[i] = low ^ ((low ^ high) & is_high);
    }
    core::assign_if(index >> 63, entry, identity);
    core::assign_if(is_negative, entry, G::inverse(entry));
    return entry;
  }
};

}  // namespace char3::prime
