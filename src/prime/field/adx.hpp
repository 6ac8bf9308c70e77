// The adx kernel: the routines of adx.S, behind the interface of portable.hpp.
#pragma once

#include "platform/assembly.hpp"
#include "prime/field/portable.hpp"

namespace char3::prime {

using AdxRoutine = void(void* out, const void* a, const void* b,
                        const void* modulus) CHAR3_ASSEMBLY_CONVENTION;
using AdxCombination = void(void* out, const void* a, const void* b, const void* modulus,
                            std::uint64_t factor, std::uint64_t quotient) CHAR3_ASSEMBLY_CONVENTION;
using AdxPairProduct = void(void* out, const void* a, const void* b, const void* modulus,
                            std::uint64_t minus_i_squared) CHAR3_ASSEMBLY_CONVENTION;

/// The routines for N limbs.
template <std::size_t N>
struct AdxField {
  static_assert(N == 0, "the adx kernel takes 2 to 11 limbs");
};

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are parts of names
#define CHAR3_ADX_ROUTINE(Type, limbs, name) CHAR3_ASSEMBLY_ROUTINE(Type, name, "char3_adx" #limbs "_" #name)

#define CHAR3_ADX_FIELD(limbs)                                     \
  template <>                                                      \
  struct AdxField<limbs> {                                         \
    CHAR3_ADX_ROUTINE(AdxRoutine, limbs, add);                     \
    CHAR3_ADX_ROUTINE(AdxRoutine, limbs, subtract);                \
    CHAR3_ADX_ROUTINE(AdxRoutine, limbs, add_wide);                \
    CHAR3_ADX_ROUTINE(AdxRoutine, limbs, subtract_wide);           \
    CHAR3_ADX_ROUTINE(AdxRoutine, limbs, add2);                    \
    CHAR3_ADX_ROUTINE(AdxRoutine, limbs, subtract2);               \
    CHAR3_ADX_ROUTINE(AdxRoutine, limbs, add_wide2);               \
    CHAR3_ADX_ROUTINE(AdxRoutine, limbs, subtract_wide2);          \
    CHAR3_ADX_ROUTINE(AdxRoutine, limbs, halve);                   \
    CHAR3_ADX_ROUTINE(AdxRoutine, limbs, halve_wide);              \
    CHAR3_ADX_ROUTINE(AdxRoutine, limbs, multiply);                \
    CHAR3_ADX_ROUTINE(AdxRoutine, limbs, multiply_wide);           \
    CHAR3_ADX_ROUTINE(AdxRoutine, limbs, square);                  \
    CHAR3_ADX_ROUTINE(AdxRoutine, limbs, square_wide);             \
    CHAR3_ADX_ROUTINE(AdxRoutine, limbs, square_repeatedly);       \
    CHAR3_ADX_ROUTINE(AdxRoutine, limbs, reduce);                  \
    CHAR3_ADX_ROUTINE(AdxRoutine, limbs, reduce2);                 \
    CHAR3_ADX_ROUTINE(AdxCombination, limbs, multiple_plus);       \
    CHAR3_ADX_ROUTINE(AdxCombination, limbs, multiple_minus);      \
    CHAR3_ADX_ROUTINE(AdxCombination, limbs, multiple_plus_wide);  \
    CHAR3_ADX_ROUTINE(AdxCombination, limbs, multiple_minus_wide); \
    CHAR3_ADX_ROUTINE(AdxRoutine, limbs, multiply_complex2);       \
    CHAR3_ADX_ROUTINE(AdxRoutine, limbs, square_complex2);         \
    CHAR3_ADX_ROUTINE(AdxPairProduct, limbs, multiply_wide2);      \
  }
// NOLINTEND(bugprone-macro-parentheses)

CHAR3_ADX_FIELD(2);
CHAR3_ADX_FIELD(3);
CHAR3_ADX_FIELD(4);
CHAR3_ADX_FIELD(5);
CHAR3_ADX_FIELD(6);
CHAR3_ADX_FIELD(7);
CHAR3_ADX_FIELD(8);
CHAR3_ADX_FIELD(9);
CHAR3_ADX_FIELD(10);
CHAR3_ADX_FIELD(11);

#undef CHAR3_ADX_ROUTINE
#undef CHAR3_ADX_FIELD

struct Adx {
  static constexpr Kernel id = Kernel::adx;

  template <class Spec>
  struct Arithmetic {
    static constexpr std::size_t n = Fp<Spec>::limb_count;
    using Routines = AdxField<n>;
    static_assert(modulus<Spec>.p.back() < (std::uint64_t{1} << 62) - 1,
                  "the folding rows need some room below R/4");
    using Narrow = Limbs<n>;
    using Wide = Limbs<2 * n>;

    template <std::size_t M>
    CHAR3_INLINE static void add(Limbs<M>& out, const Limbs<M>& a, const Limbs<M>& b) {
      (M == n ? Routines::add : Routines::add_wide)(&out, &a, &b, &modulus<Spec>);
    }
    template <std::size_t M>
    CHAR3_INLINE static void subtract(Limbs<M>& out, const Limbs<M>& a, const Limbs<M>& b) {
      (M == n ? Routines::subtract : Routines::subtract_wide)(&out, &a, &b, &modulus<Spec>);
    }
    template <std::size_t M>
    CHAR3_INLINE static void halve(Limbs<M>& out, const Limbs<M>& a) {
      (M == n ? Routines::halve : Routines::halve_wide)(&out, &a, nullptr, &modulus<Spec>);
    }
    CHAR3_INLINE static void multiply(Narrow& out, const Narrow& a, const Narrow& b) {
      Routines::multiply(&out, &a, &b, &modulus<Spec>);
    }
    CHAR3_INLINE static void multiply(Wide& out, const Narrow& a, const Narrow& b) {
      Routines::multiply_wide(&out, &a, &b, &modulus<Spec>);
    }
    template <std::size_t M>
    CHAR3_INLINE static void square(Limbs<M>& out, const Narrow& a) {
      (M == n ? Routines::square : Routines::square_wide)(&out, &a, nullptr, &modulus<Spec>);
    }
    CHAR3_INLINE static void square_repeatedly(Narrow& a, std::size_t count) {
      Routines::square_repeatedly(&a, nullptr, &count, &modulus<Spec>);
    }
    CHAR3_INLINE static void reduce(Narrow& out, const Wide& a) {
      Routines::reduce(&out, &a, nullptr, &modulus<Spec>);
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
      constexpr auto narrow = Sign > 0 ? Routines::multiple_plus : Routines::multiple_minus;
      constexpr auto wide = Sign > 0 ? Routines::multiple_plus_wide : Routines::multiple_minus_wide;
      (M == n ? narrow : wide)(&out, &a, &b, &modulus<Spec>, Factor, quotient);
    }

    /// The routines on pairs, which are F_p[i].
    struct Pairs {
      /// Whether multiply() and square() exist: i^2 must be negative, and i^2 p^2 must fit a wide value.
      static constexpr bool have_products =
          Spec::i_squared < 0 &&
          Fp<Spec>::bits + std::bit_width(static_cast<unsigned>(-Spec::i_squared)) <= 64 * n;

      template <class T>
      CHAR3_INLINE static void add(T& out, const T& a, const T& b) {
        (sizeof(T) == sizeof(Wide) ? Routines::add2 : Routines::add_wide2)(&out, &a, &b, &modulus<Spec>);
      }
      template <class T>
      CHAR3_INLINE static void subtract(T& out, const T& a, const T& b) {
        (sizeof(T) == sizeof(Wide) ? Routines::subtract2 : Routines::subtract_wide2)(&out, &a, &b,
                                                                                     &modulus<Spec>);
      }
      CHAR3_INLINE static void multiply(void* wide, const void* a, const void* b) {
        if constexpr (Spec::i_squared == -1) {
          Routines::multiply_complex2(wide, a, b, &modulus<Spec>);
        } else {
          Routines::multiply_wide2(wide, a, b, &modulus<Spec>, -Spec::i_squared);
        }
      }
      CHAR3_INLINE static void square(void* wide, const void* a) {
        if constexpr (Spec::i_squared == -1) {
          Routines::square_complex2(wide, a, nullptr, &modulus<Spec>);
        } else {
          multiply(wide, a, a);
        }
      }
      CHAR3_INLINE static void reduce(void* out, const void* wide) {
        Routines::reduce2(out, wide, nullptr, &modulus<Spec>);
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
