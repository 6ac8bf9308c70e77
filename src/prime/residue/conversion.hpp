// Moves elements of F_p between limbs and residues, in constant time.
#pragma once

#include "prime/field/regrouping.hpp"
#include "prime/residue/reduction.hpp"

namespace char3::prime::lazy {

template <HoldsResidues F>
struct Holding<F> {
  using Element = InWords<F>;
  using Single = F;
  static constexpr std::size_t lanes = 1;

  CHAR3_INLINE static const Element& one() { return scales().one; }
  CHAR3_INLINE static Element enter(const F& x) { return integer(rescaled(x)); }

  CHAR3_NOINLINE static F leave(const Element& x) {
    const auto& terms = scales().leaving;
    const auto factors = algo::array_of<count + 1>([&](std::size_t j) __attribute__((always_inline)) {
      return j < count ? core::copy_of_part<std::uint64_t>(x.value.b, j) : overflow_of(x.value);
    });
    Wide<F> sum;
    detail::DoubleLimb column = 0;
    CHAR3_UNROLL
    for (std::size_t i = 0; i < F::limb_count; ++i, column >>= 64) {
      CHAR3_UNROLL
      for (std::size_t j = 0; j < terms.size(); ++j)
        column += detail::DoubleLimb{factors[j]} * terms[j].limbs[i];
      sum.limbs[i] = static_cast<std::uint64_t>(column);
    }
    sum.limbs[F::limb_count] = static_cast<std::uint64_t>(column);
    return reduce(sum);
  }

  template <class At>
  CHAR3_INLINE static Element unscaled(const At& at) {
    return integer(*at(0));
  }
  CHAR3_INLINE static F rescaled(const F& x) { return x * scales().ratio; }

 private:
  static constexpr std::size_t count = bases<F>.count;

  /// The integer that the limbs of x hold, which as an element is xR/A.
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

  struct Scales {
    Element one;
    F ratio;  // A/R
    /// What a unit of each lane of B, and then of overflow_of(), adds to an element, times R.
    std::array<F, count + 1> leaving;

    CHAR3_NOINLINE Scales() {
      const auto product_without = [](const Base& base, std::size_t index) {
        F product = F::one();
        for (std::size_t i = 0; i < count; ++i)
          if (i != index) product = product * F::constant(static_cast<std::int64_t>(base.moduli[i]));
        return product;
      };
      ratio = product_without(bases<F>.a, count) * std::bit_cast<F>(Limbs<F::limb_count>{1});
      one = integer(ratio);
      const F inverse = ratio.inverse_or_zero();
      for (std::size_t j = 0; j <= count; ++j) leaving[j] = product_without(bases<F>.b, j) * inverse;
      leaving[count] = -leaving[count];
    }
  };

  CHAR3_INLINE static const Scales& scales() {
    return detail::computed_once([] { return Scales(); });
  }
};

}  // namespace char3::prime::lazy
