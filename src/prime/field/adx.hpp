// The adx kernel: the routines of adx.S, behind the interface of portable.hpp.
#pragma once

#include "prime/field/portable.hpp"

namespace char3::prime {

using AdxRoutine = void(void* out, const void* a, const void* b, const void* modulus);
using AdxCombination = void(void* out, const void* a, const void* b, const void* modulus,
                            std::uint64_t factor, std::uint64_t quotient);

// Declares the routine for each limb count, and adx::name<N>, which picks one.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are a type and a name
#define CHAR3_ADX_ROUTINE(Type, name)                                                                    \
  extern "C" [[gnu::visibility("hidden")]] Type char3_adx4_##name, char3_adx5_##name, char3_adx8_##name; \
  template <std::size_t N>                                                                               \
  inline constexpr auto name =                                                                           \
      std::get<N == 4   ? 0                                                                              \
               : N == 5 ? 1                                                                              \
               : N == 8 ? 2                                                                              \
                        : 3>(std::array{char3_adx4_##name, char3_adx5_##name, char3_adx8_##name})
// NOLINTEND(bugprone-macro-parentheses)

namespace adx {

CHAR3_ADX_ROUTINE(AdxRoutine, add);
CHAR3_ADX_ROUTINE(AdxRoutine, subtract);
CHAR3_ADX_ROUTINE(AdxRoutine, add_wide);
CHAR3_ADX_ROUTINE(AdxRoutine, subtract_wide);
CHAR3_ADX_ROUTINE(AdxRoutine, add2);
CHAR3_ADX_ROUTINE(AdxRoutine, subtract2);
CHAR3_ADX_ROUTINE(AdxRoutine, add_wide2);
CHAR3_ADX_ROUTINE(AdxRoutine, subtract_wide2);
CHAR3_ADX_ROUTINE(AdxRoutine, halve);
CHAR3_ADX_ROUTINE(AdxRoutine, halve_wide);
CHAR3_ADX_ROUTINE(AdxRoutine, multiply);
CHAR3_ADX_ROUTINE(AdxRoutine, multiply_wide);
CHAR3_ADX_ROUTINE(AdxRoutine, reduce);
CHAR3_ADX_ROUTINE(AdxRoutine, multiply_wide2);
CHAR3_ADX_ROUTINE(AdxRoutine, square_wide2);
CHAR3_ADX_ROUTINE(AdxRoutine, reduce2);
CHAR3_ADX_ROUTINE(AdxCombination, multiple_plus);
CHAR3_ADX_ROUTINE(AdxCombination, multiple_minus);
CHAR3_ADX_ROUTINE(AdxCombination, multiple_plus_wide);
CHAR3_ADX_ROUTINE(AdxCombination, multiple_minus_wide);

}  // namespace adx

#undef CHAR3_ADX_ROUTINE

struct CHAR3_HIDDEN Adx {
  static constexpr Kernel id = Kernel::adx;

  template <class Spec>
  struct Arithmetic {
    static constexpr std::size_t n = Fp<Spec>::limb_count;
    using Narrow = Limbs<n>;
    using Wide = Limbs<2 * n>;

    template <std::size_t M>
    CHAR3_INLINE static void add(Limbs<M>& out, const Limbs<M>& a, const Limbs<M>& b) {
      (M == n ? adx::add<n> : adx::add_wide<n>)(&out, &a, &b, &modulus<Spec>);
    }
    template <std::size_t M>
    CHAR3_INLINE static void subtract(Limbs<M>& out, const Limbs<M>& a, const Limbs<M>& b) {
      (M == n ? adx::subtract<n> : adx::subtract_wide<n>)(&out, &a, &b, &modulus<Spec>);
    }
    template <std::size_t M>
    CHAR3_INLINE static void halve(Limbs<M>& out, const Limbs<M>& a) {
      (M == n ? adx::halve<n> : adx::halve_wide<n>)(&out, &a, nullptr, &modulus<Spec>);
    }
    CHAR3_INLINE static void multiply(Narrow& out, const Narrow& a, const Narrow& b) {
      adx::multiply<n>(&out, &a, &b, &modulus<Spec>);
    }
    CHAR3_INLINE static void multiply(Wide& out, const Narrow& a, const Narrow& b) {
      adx::multiply_wide<n>(&out, &a, &b, &modulus<Spec>);
    }
    CHAR3_INLINE static void reduce(Narrow& out, const Wide& a) {
      adx::reduce<n>(&out, &a, nullptr, &modulus<Spec>);
    }

    /// out = Factor a + Sign b in one pass, for 0 < Factor < 64. The top 48 bits give the quotient by the
    /// modulus, rounded so that the remainder lies in [-modulus, modulus).
    template <int Factor, int Sign, std::size_t M>
    CHAR3_INLINE static void combine(Limbs<M>& out, const Limbs<M>& a, const Limbs<M>& b) {
      static_assert(0 < Factor && Factor < 64);
      constexpr std::uint64_t top_of_p = top_bits(modulus<Spec>.p);
      const std::uint64_t estimate = Factor * top_bits(a) + (Sign > 0 ? top_bits(b) : 0 - top_bits(b));
      constexpr auto unit =
          static_cast<std::int64_t>(top_of_p);  // the division truncates, so none is negative
      const auto quotient =
          static_cast<std::uint64_t>((static_cast<std::int64_t>(estimate) + unit / 2) / unit);
      constexpr auto narrow = Sign > 0 ? adx::multiple_plus<n> : adx::multiple_minus<n>;
      constexpr auto wide = Sign > 0 ? adx::multiple_plus_wide<n> : adx::multiple_minus_wide<n>;
      (M == n ? narrow : wide)(&out, &a, &b, &modulus<Spec>, Factor, quotient);
    }

    /// The routines on pairs, which are F_p[i]; each limb count is assembled for one i^2.
    struct Pairs {
      static_assert(Spec::i_squared == (n == 5 ? -7 : -1), "add this field to adx.S");

      template <class T>
      CHAR3_INLINE static void add(T& out, const T& a, const T& b) {
        (sizeof(T) == sizeof(Wide) ? adx::add2<n> : adx::add_wide2<n>)(&out, &a, &b, &modulus<Spec>);
      }
      template <class T>
      CHAR3_INLINE static void subtract(T& out, const T& a, const T& b) {
        (sizeof(T) == sizeof(Wide) ? adx::subtract2<n> : adx::subtract_wide2<n>)(&out, &a, &b,
                                                                                 &modulus<Spec>);
      }
      CHAR3_INLINE static void multiply(void* wide, const void* a, const void* b) {
        adx::multiply_wide2<n>(wide, a, b, &modulus<Spec>);
      }
      CHAR3_INLINE static void square(void* wide, const void* a) {
        adx::square_wide2<n>(wide, a, nullptr, &modulus<Spec>);
      }
      CHAR3_INLINE static void reduce(void* out, const void* wide) {
        adx::reduce2<n>(out, wide, nullptr, &modulus<Spec>);
      }
    };

   private:
    /// The bits that line up with the top 48 of the modulus.
    template <std::size_t M>
    CHAR3_INLINE static constexpr std::uint64_t top_bits(const Limbs<M>& a) {
      constexpr std::size_t first = 64 * (M - n) + Fp<Spec>::bits - 48;
      if constexpr (first % 64 <= 16) {
        return a[first / 64] >> first % 64;
      } else {
        return a[first / 64] >> first % 64 | a[first / 64 + 1] << (64 - first % 64);
      }
    }
  };
};

}  // namespace char3::prime
