// The kernel of the public field types: the adx kernel's routines if the CPU has them, else the portable
// ones.
#pragma once

#include "core/has_adx.hpp"
#include "prime/field/adx.hpp"

namespace char3::prime {

struct Automatic {
  template <class Spec>
  struct Arithmetic {
    static constexpr std::size_t n = Fp<Spec>::limb_count;
    using Narrow = Limbs<n>;
    using Wide = Limbs<2 * n>;

    template <std::size_t M>
    CHAR3_NOINLINE static void add(Limbs<M>& out, const Limbs<M>& a, const Limbs<M>& b) {
      with_fastest([&](auto kernel) { kernel.add(out, a, b); });
    }
    template <std::size_t M>
    CHAR3_NOINLINE static void subtract(Limbs<M>& out, const Limbs<M>& a, const Limbs<M>& b) {
      with_fastest([&](auto kernel) { kernel.subtract(out, a, b); });
    }
    template <std::size_t M>
    CHAR3_NOINLINE static void halve(Limbs<M>& out, const Limbs<M>& a) {
      with_fastest([&](auto kernel) { kernel.halve(out, a); });
    }
    template <std::size_t M>
    CHAR3_NOINLINE static void multiply(Limbs<M>& out, const Narrow& a, const Narrow& b) {
      with_fastest([&](auto kernel) { kernel.multiply(out, a, b); });
    }
    template <std::size_t M>
    CHAR3_NOINLINE static void square(Limbs<M>& out, const Narrow& a) {
      with_fastest([&](auto kernel) { kernel.square(out, a); });
    }
    CHAR3_NOINLINE static void square_repeatedly(Narrow& a, std::size_t count) {
      with_fastest([&](auto kernel) { kernel.square_repeatedly(a, count); });
    }
    CHAR3_NOINLINE static void reduce(Narrow& out, const Wide& a) {
      with_fastest([&](auto kernel) { kernel.reduce(out, a); });
    }

   private:
    template <class Work>
    CHAR3_INLINE static void with_fastest(const Work& work) {
      if constexpr (core::may_use_assembly && std::ranges::count(Spec::kernels, Kernel::adx) != 0) {
        if (core::has_adx) [[likely]]
          return work(Adx::Arithmetic<Spec>());
      }
      work(Portable::Arithmetic<Spec>());
    }
  };
};

}  // namespace char3::prime
