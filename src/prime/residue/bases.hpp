// The two bases of a residue number system for F_p, and the tables of Montgomery's reduction between them.
// docs/mathematics.md derives the tables; A and B stand for the bases and for their products.
#pragma once

#include <char3/prime/family.hpp>

#include <numeric>

#include "prime/lazy/growth.hpp"
#include "prime/residue/modulo.hpp"

namespace char3::prime::lazy {

/// Enough for a p of 640 bits.
inline constexpr std::size_t most_moduli = 16;

/// A word, or lane, for each modulus of a base, and then zeros.
using Row = std::array<std::uint64_t, most_moduli>;

/// The low halves of fewer products than this still fit a word.
inline constexpr int most_products = 2000;

/// Integers enter in chunks of this many bits.
inline constexpr std::size_t chunk_bits = 48;

/// Odd moduli just below 2^width. A lane holds the residue of an integer times that lane's scale.
struct Base {
  Row moduli{};
  Row minus_inverses{};  // of the moduli, modulo 2^52
  Row scales{};
  std::array<Row, most_moduli> chunks{};      // what the lanes hold of 2^(chunk_bits i), times 2^52
  std::array<Row, most_moduli> from_other{};  // what lane i of the other base adds, for each unit

  /// The product of all moduli but one, or of all for an index past them.
  [[nodiscard]] constexpr std::uint64_t product_without(std::size_t index, Modulo modulo) const {
    return modulo.product_without(moduli, index);
  }
  [[nodiscard]] constexpr std::uint64_t product(Modulo modulo) const {
    return product_without(moduli.size(), modulo);
  }
};

/// How large the bases are. Bounds on lanes are in sixteenths of their modulus.
struct Shape {
  /// Moduli in each base.
  std::size_t count;
  /// Bits in a modulus. The rest of the 52 that a product reads are room for sums.
  std::size_t width;
  int headroom = 1 << (52 - width);
  /// Inside a reduction, a lane that could exceed this is folded.
  int ceiling = std::max(17, headroom);
  /// A reduction adds at most this many times p, in absolute value.
  int spread = (static_cast<int>(count) * ceiling / 2 + 8 + 15) / 16;
  /// A reduction takes this many products of integers up to 2 spread p, and gives one such: A/(4 spread p).
  int capacity = 0;

  /// The fewest moduli, and then the narrowest, that have the capacity wanted. A change of base sums a row
  /// for each modulus, so there are no more than the headroom.
  template <std::size_t N>
  static constexpr Shape least(const detail::Natural<N>& p, int wanted) {
    using Integer = detail::Natural<N + 2>;
    const std::size_t bits = p.bit_length();
    for (std::size_t count = (bits + chunk_bits - 1) / chunk_bits;; ++count) {
      const std::size_t widest = count <= 8 ? 49 : 48;
      for (std::size_t width = std::clamp<std::size_t>((bits + 16 + count - 1) / count, 45, widest);
           width <= widest; ++width) {
        Shape shape{count, width};
        const Integer below_a = Integer::power_of_two(count * width - 10) * 1023;
        const Integer ratio = below_a / (4 * shape.spread * p.template resized<N + 2>());
        shape.capacity = ratio.bit_length() > 16 ? 1 << 16 : static_cast<int>(ratio.limbs[0]);
        if (shape.capacity >= wanted) return shape;
      }
    }
  }
};

struct Bases : Shape {
  Base a;
  Base b;
  Row offset{};               // in B: centres the quotient, and cancels what the reductions of lanes add
  Row factor{};               // in B: divides by A, and takes out one of the two scales of a product
  Row factor_over_modulus{};  // that times minus_inverses
  Row minus_b{};              // what the lanes of A hold of -B, times 2^52

  template <std::size_t N>
  constexpr Bases(const detail::Natural<N>& p, const Shape& shape) : Shape(shape) {
    choose_moduli();
    std::array<bool, most_moduli> is_negative{};
    for (std::size_t i = 0; i < count; ++i) is_negative[i] = fill_lane_of_a(i, p);
    for (std::size_t j = 0; j < count; ++j) fill_lane_of_b(j, p, is_negative);
  }

 private:
  static constexpr std::uint64_t radix = std::uint64_t{1} << 52;

  /// A has primes that are 3 modulo 4, in which one of c and -c is a square. B needs only coprime numbers.
  constexpr void choose_moduli() {
    const auto fill = [&](Base& base, std::uint64_t step, const auto& is_fit) {
      Modulo next{(std::uint64_t{1} << width) - 1};
      for (std::size_t i = 0; i < count; ++i, next.m -= step) {
        while (!is_fit(next)) next.m -= step;
        base.moduli[i] = next.m;
        base.minus_inverses[i] = radix - Modulo{radix}.inverse(next.m);
      }
    };
    fill(a, 4, [](Modulo m) { return m.is_prime(); });
    fill(b, 2, [&](Modulo m) { return std::gcd(m.product(a.product(m), b.product(m)), m.m) == 1; });
  }

  /// The scale is a square root of ±c, so that a product t reduces at once to ±(-t/p)/(A/a_i). Returns
  /// whether the sign is negative.
  template <std::size_t N>
  constexpr bool fill_lane_of_a(std::size_t lane, const detail::Natural<N>& p) {
    const Modulo in{a.moduli[lane]};
    const std::uint64_t c =
        in.product(in.m - 1, radix, in.inverse(in.product(in.residue(p), a.product_without(lane, in))));
    std::uint64_t scale = in.power(c, (in.m + 1) / 4);
    const auto entry = [&](std::size_t j) { return in.product(b.product_without(j, in), scale, radix); };
    // Of the two roots, that with the smaller entries keeps a reduced lane below twice its modulus.
    std::uint64_t sum = 0;
    for (std::size_t j = 0; j < count; ++j) sum += entry(j);
    if (2 * sum > count * in.m) scale = in.m - scale;

    for (std::size_t j = 0; j < count; ++j) a.from_other[j][lane] = entry(j);
    minus_b[lane] = in.m - entry(count);
    set_scale(a, lane, scale);
    return in.power(scale, 2) != c;
  }

  template <std::size_t N>
  constexpr void fill_lane_of_b(std::size_t lane, const detail::Natural<N>& p,
                                const std::array<bool, most_moduli>& is_negative) {
    const Modulo in{b.moduli[lane]};
    const std::uint64_t scale = in.inverse(b.product_without(lane, in));
    const std::uint64_t p_scaled = in.product(in.residue(p), scale, scale);
    const std::uint64_t a_scaled = in.product(a.product(in), scale);
    set_scale(b, lane, scale);
    factor[lane] = in.product(in.inverse(a_scaled), radix, radix);
    factor_over_modulus[lane] = factor[lane] * b.minus_inverses[lane] % radix;

    std::uint64_t unwanted = in.product(drift(in), radix + a_scaled);
    std::int64_t middle = 0;  // of the range of the quotient, in units of A/2^width
    for (std::size_t i = 0; i < count; ++i) {
      const std::uint64_t entry =
          in.product(a.product_without(i, in), p_scaled, is_negative[i] ? in.m - 1 : 1);
      const std::uint64_t of_a = drift({a.moduli[i]});
      b.from_other[i][lane] = entry;
      unwanted += in.product(entry, of_a);
      middle += (is_negative[i] ? -1 : 1) *
                ((std::int64_t{ceiling} << (width - 5)) - static_cast<std::int64_t>(of_a));
    }
    const std::int64_t centre = ((middle >> (width - 1)) + 1) >> 1;
    unwanted += in.product(in.m + static_cast<std::uint64_t>(centre), a.product(in), p_scaled);
    offset[lane] = in.product(unwanted, in.m - 1, in.inverse(radix % in.m));
  }

  constexpr void set_scale(Base& base, std::size_t lane, std::uint64_t scale) const {
    const Modulo in{base.moduli[lane]};
    base.scales[lane] = scale;
    for (std::size_t i = 0; i < count; ++i)
      base.chunks[i][lane] = in.product(in.power(2, chunk_bits * i), scale, radix);
  }

  /// The reduction of a lane t gives t/2^52 plus this.
  static constexpr std::uint64_t drift(Modulo in) { return in.inverse(radix % in.m) - 1; }
};

/// A sum that is longer than the capacity is reduced in parts, so beyond most_products more would not pay.
template <class Spec>
inline constexpr Shape shape_for = Shape::least(characteristic<Spec>,
                                                static_cast<int>(std::min<std::int64_t>(longest_sum<Spec>,
                                                                                        most_products)));

template <class Spec>
inline constexpr Bases bases_for(characteristic<Spec>, shape_for<Spec>);

/// Whether a reduction takes the sum that is one product in the field of the twist. Over F_{p^2} that can be
/// reduced in parts too.
template <class Spec>
concept FitsResidues = Spec::non_residues.size() == 1 || 2 * growth_of_product<Spec> < most_products;

}  // namespace char3::prime::lazy
