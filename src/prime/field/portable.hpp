// The portable kernel, and the interface of every kernel of 64-bit limbs. An element has n limbs and is below
// p; a wide value has 2n and is below pR. An output may be an input.
#pragma once

#include <char3/options.hpp>
#include <char3/prime/field.hpp>

#include "core/montgomery.hpp"

namespace char3::prime {

using core::Limbs;

template <class Spec>
inline constexpr core::Modulus modulus{characteristic<Spec>.template resized<Fp<Spec>::limb_count>()};

struct Portable {
  static constexpr Kernel id = Kernel::portable;

  template <class Spec>
  struct Arithmetic {
    static constexpr std::size_t n = Fp<Spec>::limb_count;
    using Narrow = Limbs<n>;
    using Wide = Limbs<2 * n>;

    template <std::size_t M>
    [[gnu::flatten]] CHAR3_NOINLINE static void add(Limbs<M>& out, const Limbs<M>& a, const Limbs<M>& b) {
      out = modulus<Spec>.add(a, b);
    }
    template <std::size_t M>
    [[gnu::flatten]] CHAR3_NOINLINE static void subtract(Limbs<M>& out, const Limbs<M>& a,
                                                         const Limbs<M>& b) {
      out = modulus<Spec>.subtract(a, b);
    }
    template <std::size_t M>
    CHAR3_NOINLINE static void halve(Limbs<M>& out, const Limbs<M>& a) {
      out = modulus<Spec>.halve(a);
    }
    [[gnu::flatten]] CHAR3_NOINLINE static void multiply(Narrow& out, const Narrow& a, const Narrow& b) {
      out = modulus<Spec>.multiply(a, b);
    }
    CHAR3_NOINLINE static void multiply(Wide& out, const Narrow& a, const Narrow& b) {
      out = core::multiply_limbs(a, b);
    }
    template <std::size_t M>
    CHAR3_INLINE static void square(Limbs<M>& out, const Narrow& a) {
      multiply(out, a, a);
    }
    /// At least once.
    CHAR3_INLINE static void square_repeatedly(Narrow& a, std::size_t count) {
      for (std::size_t i = 0; i < count; ++i) multiply(a, a, a);
    }
    CHAR3_NOINLINE static void reduce(Narrow& out, const Wide& a) { out = modulus<Spec>.reduce(a); }
  };
};

}  // namespace char3::prime
