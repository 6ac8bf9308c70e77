// The portable kernel: one element in 64-bit words. Granger, Page and Stam, section 5.1.
#pragma once

#include <char3/options.hpp>

#include "ternary/field/polynomial.hpp"

namespace char3::ternary {

/// Entry x is the binary digits of x read in base Radix.
template <std::size_t Bits, std::uint32_t Radix>
inline constexpr auto rebased_bits = [] {
  std::array<std::uint32_t, std::size_t{1} << Bits> table{};
  for (std::uint32_t x = 1; x < table.size(); ++x) table[x] = Radix * table[x / 2] + x % 2;
  return table;
}();

/// The comb of López and Dahab, with a table of the multiples of `a` by all polynomials of three trits.
template <class K, int Length>
CHAR3_NOINLINE Polynomial<K, 2 * Length - 1> comb_product(const Polynomial<K, Length>& a,
                                                          const Polynomial<K, Length>& b) {
  using Multiple = Polynomial<K, Length + 2>;
  std::array<decltype(Multiple::words), 27> multiples;
  multiples[0] = {};
  unrolled<3>(CHAR3_STEP(Degree) {
    constexpr std::size_t known = Degree == 0 ? 1 : Degree == 1 ? 3 : 9;
    const Multiple shifted = a.template slice<-Degree, Length + 2>();
    for (std::size_t i = 0; i < known; ++i) {
      multiples[known + i] = (Multiple{multiples[i]} + shifted).words;
      multiples[2 * known + i] = (Multiple{multiples[i]} - shifted).words;
    }
  });

  constexpr int words = Polynomial<K, Length>::size;
  Polynomial<K, 64 * (words - 1) + 64 * Multiple::size + 64> sum;
  for (int bit = Length < 64 ? (Length - 1) / 3 * 3 : 63; bit >= 0; bit -= 3) {
    sum = sum.template slice<-3, 64 * sum.size>();
    unrolled<words>(CHAR3_STEP(J) {
      if (64 * J + bit >= Length) return;
      const auto index =
          rebased_bits<3, 3>[b[J].nonzero >> bit & 7] + rebased_bits<3, 3>[b[J].negative >> bit & 7];
      sum.template add<+1, 64 * J>(Multiple{multiples[index]});
    });
  }
  return sum.template slice<0, 2 * Length - 1>();
}

/// Karatsuba's split, down to the three words that the comb does best.
template <class K, int Length>
CHAR3_INLINE Polynomial<K, 2 * Length - 1> karatsuba_product(const Polynomial<K, Length>& a,
                                                             const Polynomial<K, Length>& b) {
  if constexpr (Length <= 192) {
    return comb_product(a, b);
  } else {
    constexpr int half = (Length + 1) / 2;
    const auto a0 = a.template slice<0, half>(), a1 = a.template slice<half, half>();
    const auto b0 = b.template slice<0, half>(), b1 = b.template slice<half, half>();
    const auto low = karatsuba_product(a0, b0);
    const auto high = karatsuba_product(a1, b1);
    auto product = low.template slice<0, 4 * half>();
    product.template add<0, 2 * half>(high);
    product.template add<+1, half>(karatsuba_product(a0 + a1, b0 + b1) - low - high);
    return product.template slice<0, 2 * Length - 1>();
  }
}

/// Cubing by table: eleven bits at a time.
struct TableCubing : PlainLogic<std::uint64_t> {
  template <int Phase>
  CHAR3_INLINE static std::uint64_t spread(std::uint64_t word) {
    return (rebased_bits<11, 8>[word & 0x7ff] | std::uint64_t{rebased_bits<11, 8>[word >> 11 & 0x7ff]} << 33)
           << Phase;
  }
};

struct Portable : TableCubing {
  static constexpr Kernel id = Kernel::portable;
  using Lanes = Portable;
  static constexpr std::size_t lanes = 1;

  template <class Spec, class K>
  static Polynomial<K, Spec::m> multiply(const Polynomial<K, Spec::m>& a, const Polynomial<K, Spec::m>& b) {
    return reduce<Spec>(karatsuba_product(a, b));
  }
};

}  // namespace char3::ternary
