// What all residue number systems share: the way between limbs and an integer that is xA modulo p.
#pragma once

#include "prime/field/fp.hpp"
#include "prime/lazy/bounded.hpp"

namespace char3::prime::lazy {

/// Σ factors[j] terms[j] / R, for Montgomery's R, in constant time. The factors must add up to less than
/// 2^63.
template <class F, std::size_t N>
CHAR3_INLINE F weighted_sum(const std::array<std::uint64_t, N>& factors, const std::array<F, N>& terms) {
  Wide<F> sum;
  detail::DoubleLimb column = 0;
  CHAR3_UNROLL
  for (std::size_t i = 0; i < F::limb_count; ++i, column >>= 64) {
    CHAR3_UNROLL
    for (std::size_t j = 0; j < N; ++j) column += detail::DoubleLimb{factors[j]} * terms[j].limbs[i];
    sum.limbs[i] = static_cast<std::uint64_t>(column);
  }
  sum.limbs[F::limb_count] = static_cast<std::uint64_t>(column);
  return reduce(sum);
}

/// The product in F of all the moduli but one, or of all for an index past them. Zeros may follow them.
template <class F, std::size_t N>
CHAR3_NOINLINE F product_without(const std::array<std::uint64_t, N>& moduli, std::size_t index = N) {
  F product = F::one();
  for (std::size_t i = 0; i < N && moduli[i] != 0; ++i)
    if (i != index) product = product * F::constant(static_cast<std::int64_t>(moduli[i]));
  return product;
}

/// A Holding, in constant time. The System has:
///   Element, moduli_of_a
///   integer(x)              the residues of the integer that the limbs of x hold, which as an element is
///   xR/A digits(x), weights()    that integer again, modulo p, as the sum of each digit times its weight
template <class F, class System>
struct ResidueHolding {
  using Element = typename System::Element;
  using Single = F;
  static constexpr std::size_t lanes = 1;

  CHAR3_INLINE static const Element& one() { return scales().one; }
  CHAR3_INLINE static Element enter(const F& x) { return System::integer(rescaled(x)); }
  CHAR3_NOINLINE static F leave(const Element& x) {
    return weighted_sum(System::digits(x), scales().leaving);
  }

  template <class At>
  CHAR3_INLINE static Element unscaled(const At& at) {
    return System::integer(*at(0));
  }
  CHAR3_INLINE static F rescaled(const F& x) { return x * scales().ratio; }

 private:
  struct Scales {
    F ratio = product_without<F>(System::moduli_of_a) * std::bit_cast<F>(Limbs<F::limb_count>{1});  // A/R
    Element one = System::integer(ratio);
    decltype(System::weights()) leaving = System::weights();  // over the ratio

    CHAR3_NOINLINE Scales() {
      const F inverse = ratio.inverse_or_zero();
      for (F& weight : leaving) weight = weight * inverse;
    }
  };

  CHAR3_INLINE static const Scales& scales() {
    return detail::computed_once([] { return Scales(); });
  }
};

}  // namespace char3::prime::lazy
