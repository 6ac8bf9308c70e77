// The engine of a kernel that holds residues in doubles: the scalar one, but where those are faster.
#pragma once

// clang-format off: the formulas must know the way to hold F_p
#include "prime/doubles/conversion.hpp"
#include "prime/kernels/singles.hpp"
// clang-format on
#include "platform/rounding.hpp"
#include "prime/engine.hpp"

namespace char3::prime {

/// Its limbs are the fastest that the CPU has.
struct DoublesKernel : Automatic {
  using Environment = platform::DefaultRounding;
};

/// The fields in which the adx kernel's product is so fast that residues gain only on long chains of wide
/// formulas.
template <class F>
concept HasFastLimbs = may_use_adx<SpecOf<F>> && F::limb_count <= 5;

/// The larger fields whose p is just too large for one vector fewer. Their points gain least.
template <class F>
concept HasManyModuli =
    may_use_adx<SpecOf<F>> && !HasFastLimbs<F> && lazy::Vectors<F>::bases.count >= 3 * F::limb_count;

/// The group T, with each job where it is faster. The way into residues costs about a reduction for each
/// coefficient, and points in limbs can share inversions.
template <class T, class F>
struct DoublesOrLimbs {
  using Doubles = ResidueRoutines<T, F>;
  using Scalar = typename T::Curve::Scalar;
  static constexpr bool only_regular = HasFastLimbs<F> && !lazy::IsGt<T>;

  static void take(detail::GroupEngine<T>& group) {
    group.power_each = power_each;
    Doubles::take_regular_products(group);
    if constexpr (!only_regular) {
      group.multi_power = multi_power;
      Doubles::take_cofactor(group);
    }
    if constexpr (!HasFastLimbs<F> && !std::is_same_v<T, typename T::Curve::G1>) Doubles::take_tables(group);
  }

 private:
  static void power_each(std::span<const T> bases, std::span<const Scalar> ks, std::span<T> out,
                         const Options& options, detail::Timing timing) {
    if (only_regular ? !is_regular(options.method, timing) : algo::are_tiny(ks, timing))
      return Doubles::scalar().power_each(bases, ks, out, options, timing);
    in_environment<F, Doubles::power_each>(bases, ks, out, options, timing);
  }

  static T multi_power(detail::Terms<T> bases, detail::Terms<Scalar> ks) {
    if (!lazy::IsGt<T> && bases.size() > (HasManyModuli<F> ? 4 : 8))
      return Doubles::scalar().multi_power(bases, ks);
    return in_environment<F, Doubles::multi_power>(bases, ks);
  }
};

template <class Spec, std::derived_from<DoublesKernel> KernelType>
auto make_engine(KernelType /*kernel*/) {
  using F = Fp<Spec, KernelType>;
  using C = CurveOf<Spec>;
  auto engine = scalar_engine<F>();
  engine.kernel = KernelType::id;
  if constexpr (!HasManyModuli<F>) DoublesOrLimbs<typename C::G1, F>::take(engine.g1);
  if constexpr (lazy::FitsResidues<Spec>) {
    DoublesOrLimbs<typename C::G2, F>::take(engine.g2);
    DoublesOrLimbs<typename C::GT, F>::take(engine.gt);
    use_loops<F, SingleLoops<F>>(engine.pairing);
    engine.gt.product = product_in_residues<F, typename C::GT>;
    if constexpr (!HasFastLimbs<F>) engine.torus.product = product_in_residues<F, typename C::Compressed>;
    assign_routine<F, ClassesInResidues<F>::multi_power>(engine.torus.multi_power);
    assign_routine<F, accepts_compressed_together<F, ClassesInResidues<F>>>(engine.torus.accepts_together);
  }
  return engine;
}

}  // namespace char3::prime
