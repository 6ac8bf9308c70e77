// The two bases of a residue number system in doubles, and the tables of Montgomery's reduction between them.
// docs/mathematics.md derives the tables; A and B stand for the bases and for their products.
#pragma once

#include <numeric>

#include "prime/lazy/growth.hpp"
#include "prime/residue/modulo.hpp"

namespace char3::prime::lazy::doubles {

/// More than a p of 640 bits takes.
inline constexpr std::size_t most_moduli = 36;

/// A double holds every integer up to this.
inline constexpr std::int64_t exact_up_to = std::int64_t{1} << 53;

/// Integers enter in chunks of this many bits.
inline constexpr std::size_t chunk_bits = 24;

/// A lane for each modulus of a base, and then zeros.
using Row = std::array<double, most_moduli>;
using Moduli = std::array<std::uint64_t, most_moduli>;

/// How large the bases are.
struct Shape {
  /// Moduli in each base.
  std::size_t count;
  /// Every modulus lies between this and 1023/1024 of it.
  std::int64_t top;
  /// A centred lane, and an entry of a table, is at most this in absolute value.
  std::int64_t half = top / 2 + 4;
  /// A lane can hold this many products of such numbers, and still be centred exactly.
  int room = static_cast<int>(std::min<std::int64_t>((exact_up_to - top) / (half * half), 1 << 20));
  /// A reduction takes this many products of integers up to count·p, and gives one such.
  int capacity = 0;

  /// The fewest moduli that fill whole vectors, and then the smallest, with the room and capacity wanted.
  /// Reductions need room too.
  template <std::size_t N>
  static constexpr Shape least(const detail::Natural<N>& p, std::size_t width, int wanted_room,
                               int wanted_capacity) {
    for (std::size_t count = (p.bit_length() / (26 * width) + 1) * width;; count += width) {
      std::int64_t low = 1 << 21;  // below this, too few primes lie near the top
      std::int64_t high = 1 << 26;
      while (high - low > 1 << 10) {
        const std::int64_t middle = (low + high) / 2;
        (capacity_of(p, count, middle) >= wanted_capacity ? high : low) = middle;
      }
      Shape shape{count, high};
      shape.capacity = capacity_of(p, count, high);
      const auto n = static_cast<int>(count);
      if (shape.capacity >= wanted_capacity && shape.room >= std::max(wanted_room + n, 3 * n / 2 + 2))
        return shape;
    }
  }

 private:
  /// At most 0.499 A/(count·p). The 0.498 covers the rounding here, and the limbs of p that are left out.
  template <std::size_t N>
  static constexpr int capacity_of(const detail::Natural<N>& p, std::size_t count, std::int64_t top) {
    double above_p = 0;
    for (std::size_t i = N; i-- > 0;) above_p = above_p * 0x1p64 + static_cast<double>(p.limbs[i]);
    double ratio = 0.498 / (static_cast<double>(count) * above_p);
    const std::int64_t least_modulus = top - top / 1024;
    for (std::size_t i = 0; i < count; ++i) ratio *= static_cast<double>(least_modulus);
    return static_cast<int>(std::min(ratio, 0x1p20));
  }
};

/// A lane holds the residue of an integer times that lane's scale.
struct alignas(64) Base {
  Moduli integers{};
  Row moduli{};
  Row inverses{};                         // of the moduli, as real numbers
  std::array<Row, most_moduli> chunks{};  // what the lanes hold of 2^(chunk_bits i)
  /// What a unit of each lane of the other base adds. In A the row for the overflow k comes before those.
  std::array<Row, most_moduli> from_other{};

  /// The product of all moduli but one, or of all for an index past them.
  [[nodiscard]] constexpr std::uint64_t product_without(std::size_t index, Modulo modulo) const {
    return modulo.product_without(integers, index);
  }
  [[nodiscard]] constexpr std::uint64_t product(Modulo modulo) const {
    return product_without(most_moduli, modulo);
  }
};

/// An integer far below B is Σ lane_j c_j B/b_j - kB over its lanes of B, where k is Σ lane_j c_j/b_j,
/// rounded.
struct Bases : Shape {
  Base a;
  Base b;
  Row c{};
  Row c_over_modulus{};

  template <std::size_t N>
  constexpr Bases(const detail::Natural<N>& p, const Shape& shape) : Shape(shape) {
    choose_moduli();
    for (std::size_t j = 0; j < count; ++j) {
      const Modulo in{b.integers[j]};
      c[j] = centred(in.product(a.product(in), in.inverse(b.product_without(j, in))), in);
      c_over_modulus[j] = c[j] / b.moduli[j];
    }
    std::array<bool, most_moduli> is_negative{};
    for (std::size_t i = 0; i < count; ++i) is_negative[i] = fill_lane_of_a(i, p);
    for (std::size_t j = 0; j < count; ++j) fill_lane_of_b(j, p, is_negative);
  }

  /// Whether the moduli are as near the top as the shape says.
  [[nodiscard]] constexpr bool fits_shape() const {
    return std::min(a.integers[count - 1], b.integers[count - 1]) >=
           static_cast<std::uint64_t>(top - top / 1024);
  }

 private:
  static constexpr double centred(std::uint64_t x, Modulo in) {
    return static_cast<double>(x) - (2 * x > in.m ? static_cast<double>(in.m) : 0);
  }

  /// A has primes that are 3 modulo 4, in which one of x and -x is a square. B needs only coprime numbers.
  constexpr void choose_moduli() {
    const auto fill = [&](Base& base, std::uint64_t step, const auto& is_fit) {
      Modulo next{static_cast<std::uint64_t>(top / 4 * 4 - 1)};
      for (std::size_t i = 0; i < count; ++i, next.m -= step) {
        while (!is_fit(next)) next.m -= step;
        base.integers[i] = next.m;
        base.moduli[i] = static_cast<double>(next.m);
        base.inverses[i] = 1 / base.moduli[i];
      }
    };
    fill(a, 4, [](Modulo m) { return m.is_prime(); });
    fill(b, 2, [&](Modulo m) { return std::gcd(m.product(a.product(m), b.product(m)), m.m) == 1; });
  }

  /// The scale is a square root of ±x, so that a lane of a product t is at once ±(-t/p)/(A/a_i). Returns
  /// whether the sign is negative.
  template <std::size_t N>
  constexpr bool fill_lane_of_a(std::size_t lane, const detail::Natural<N>& p) {
    const Modulo in{a.integers[lane]};
    const std::uint64_t x = in.m - in.inverse(in.product(in.residue(p), a.product_without(lane, in)));
    const std::uint64_t scale = in.power(x, (in.m + 1) / 4);
    const std::uint64_t b_scaled = in.product(b.product(in), scale);
    for (std::size_t j = 0; j < count; ++j) {
      const auto c_j = static_cast<std::uint64_t>(c[j] + a.moduli[lane]);
      a.from_other[j + 1][lane] = centred(in.product(c_j, b_scaled, in.inverse(b.integers[j] % in.m)), in);
    }
    a.from_other[0][lane] = -centred(b_scaled, in);
    fill_chunks(a, lane, scale);
    return in.product(scale, scale) != x;
  }

  /// The scale is 1/A, so that a lane of a product t is at once one of t/A.
  template <std::size_t N>
  constexpr void fill_lane_of_b(std::size_t lane, const detail::Natural<N>& p,
                                const std::array<bool, most_moduli>& is_negative) {
    const Modulo in{b.integers[lane]};
    const std::uint64_t scale = in.inverse(a.product(in));
    const std::uint64_t p_scaled = in.product(in.residue(p), scale);
    for (std::size_t i = 0; i < count; ++i) {
      const double entry = centred(in.product(p_scaled, in.inverse(a.integers[i] % in.m)), in);
      b.from_other[i][lane] = is_negative[i] ? -entry : entry;
    }
    fill_chunks(b, lane, scale);
  }

  static constexpr void fill_chunks(Base& base, std::size_t lane, std::uint64_t scale) {
    const Modulo in{base.integers[lane]};
    for (std::size_t i = 0; i < most_moduli; ++i, scale = in.product(scale, 1U << chunk_bits))
      base.chunks[i][lane] = centred(scale, in);
  }
};

/// There must be room for one product in the field of the twist, and for one step of times(). Where it is
/// affordable, a coefficient of a product in GT is also summed in one go.
template <class Spec>
inline constexpr int wanted_room = static_cast<int>(std::max<std::int64_t>(
    {std::min<std::int64_t>(growth_of_product<Spec>, 1000), std::min(3 * magnitude(Spec::b), 256),
     std::min<std::int64_t>((1 + 5 * growth_by_xi<Spec>)*growth_of_product<Spec>, 600)}));

/// For vectors of Width doubles. A sum that is longer than the capacity is reduced in parts.
template <class Spec, std::size_t Width>
inline constexpr Bases bases_for(
    characteristic<Spec>, Shape::least(characteristic<Spec>, Width, wanted_room<Spec>,
                                       static_cast<int>(std::min<std::int64_t>(longest_sum<Spec>, 2000))));

}  // namespace char3::prime::lazy::doubles
