// Moves elements of F_p between limbs and residues in words.
#pragma once

#include "prime/field/regrouping.hpp"
#include "prime/residue/holding.hpp"
#include "prime/residue/reduction.hpp"

namespace char3::prime::lazy {

template <class F>
struct SystemOfWords {
  using Element = InWords<F>;
  static constexpr const Row& moduli_of_a = bases<F>.a.moduli;
  static constexpr std::size_t count = bases<F>.count;

  CHAR3_NOINLINE static Element integer(const F& x) {
    const auto chunks = algo::array_of<count>([&](std::size_t i) __attribute__((always_inline)) {
      return regrouped<chunk_bits, 64>(x.limbs, i);
    });
    const auto in_base = [&]<class In>(In /*base*/) __attribute__((always_inline)) {
      std::array sum{In::exact_start()};
      In::add_rows(
          sum, In::chunks, [&](std::size_t /*sum*/) __attribute__((always_inline))->const auto& {
            return chunks;
          });
      return In::reduced(sum[0]);
    };
    return {{in_base(InA<F>()), in_base(InB<F>())}};
  }

  /// The lanes of B, and then their overflow.
  CHAR3_INLINE static auto digits(const Element& x) {
    return algo::array_of<count + 1>([&](std::size_t j) __attribute__((always_inline)) {
      return j < count ? core::copy_of_part<std::uint64_t>(x.value.b, j) : overflow_of(x.value);
    });
  }

  static std::array<F, count + 1> weights() {
    std::array<F, count + 1> all;
    for (std::size_t j = 0; j <= count; ++j) all[j] = product_without<F>(bases<F>.b.moduli, j);
    all[count] = -all[count];
    return all;
  }
};

template <HoldsResidues F>
struct Holding<F> : ResidueHolding<F, SystemOfWords<F>> {};

}  // namespace char3::prime::lazy
