// Moves elements of F_p between limbs and residues in doubles.
#pragma once

#include "prime/doubles/reduction.hpp"
#include "prime/field/regrouping.hpp"
#include "prime/residue/holding.hpp"

namespace char3::prime::lazy {

template <class F>
struct SystemOfDoubles {
  using V = Vectors<F>;
  using Element = InDoubles<F>;
  static constexpr const doubles::Moduli& moduli_of_a = V::bases.a.integers;
  static constexpr std::size_t count = V::bases.count;

  CHAR3_NOINLINE static Element integer(const F& x) {
    using Vector = typename V::Vector;
    constexpr std::size_t terms = (characteristic<SpecOf<F>>.bit_length() - 1) / doubles::chunk_bits + 1;
    static_assert(
        std::int64_t{terms << doubles::chunk_bits} * V::bases.half <= doubles::exact_up_to - V::bases.top,
        "a lane could lose a bit");
    const auto chunks = algo::array_of<terms>([&](std::size_t i) __attribute__((always_inline)) {
      return static_cast<double>(static_cast<std::int32_t>(regrouped<doubles::chunk_bits, 64>(x.limbs, i)));
    });
    Element result;
    const auto base = [](std::size_t n) __attribute__((always_inline))->const auto& {
      return n == 0 ? V::bases.a : V::bases.b;
    };
    sum_rows<F, 2, terms>(
        [](std::size_t /*base*/, std::size_t /*vector*/) __attribute__((always_inline)) { return Vector{}; },
        [&](std::size_t n, std::size_t j, std::size_t i)
            __attribute__((always_inline)) { return chunks[i] * V::of(base(n).chunks[i], j); },
        [&](std::size_t n, std::size_t j, const Vector& sum) __attribute__((always_inline)) {
          result.value.of[n * V::count + j] = V::centred(sum, base(n), j);
        });
    return result;
  }

  /// The lanes of B and their overflow, each lifted by an offset, and then a 1 that takes the offsets off.
  CHAR3_INLINE static auto digits(const Element& x) {
    return algo::array_of<count + 2>([&](std::size_t j) __attribute__((always_inline))->std::uint64_t {
      if (j > count) return 1;
      const double digit =
          j < count ? core::copy_of_part<double>(x.value, count + j) : overflow_of(x.value)[0];
      return static_cast<std::uint64_t>(static_cast<std::int64_t>(digit) + offset);
    });
  }

  static std::array<F, count + 2> weights() {
    std::array<F, count + 2> all{};
    for (std::size_t j = 0; j <= count; ++j) {
      const auto factor = j < count ? static_cast<std::int64_t>(V::bases.c[j]) : -1;
      all[j] = product_without<F>(V::bases.b.integers, j) * F::constant(factor);
      all.back() = all.back() - all[j] * F::constant(offset);
    }
    return all;
  }

 private:
  static constexpr std::int64_t offset = V::bases.half * std::int64_t{count};
};

template <HoldsDoubles F>
struct Holding<F> : ResidueHolding<F, SystemOfDoubles<F>> {};

}  // namespace char3::prime::lazy
