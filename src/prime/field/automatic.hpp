// The kernel of the public field types: the adx kernel's routines if the CPU has them, else the portable
// ones. They are in each curve's baseline object file, so a kernel that has no limbs of its own can call them
// too.
#pragma once

#include "core/kernels.hpp"
#include "prime/field/portable.hpp"

namespace char3::prime {

/// Whether the build has the adx kernel for this curve.
template <class Spec>
inline constexpr bool may_use_adx = core::may_use_assembly&& std::ranges::count(Spec::kernels, Kernel::adx) !=
                                    0;

struct Automatic {
  template <class Spec>
  struct Arithmetic {
    using Narrow = Limbs<Fp<Spec>::limb_count>;
    using Wide = Limbs<2 * Fp<Spec>::limb_count>;

    static void add(Narrow& out, const Narrow& a, const Narrow& b);
    static void add(Wide& out, const Wide& a, const Wide& b);
    static void subtract(Narrow& out, const Narrow& a, const Narrow& b);
    static void subtract(Wide& out, const Wide& a, const Wide& b);
    static void halve(Narrow& out, const Narrow& a);
    static void halve(Wide& out, const Wide& a);
    static void multiply(Narrow& out, const Narrow& a, const Narrow& b);
    static void multiply(Wide& out, const Narrow& a, const Narrow& b);
    static void square(Narrow& out, const Narrow& a);
    static void square(Wide& out, const Narrow& a);
    static void square_repeatedly(Narrow& a, std::size_t count);
    static void reduce(Narrow& out, const Wide& a);
  };
};

}  // namespace char3::prime
