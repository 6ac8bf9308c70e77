/// \file
/// What a field records when it counts; see <char3/study/counting.hpp>.
#pragma once

#include <char3/prime/curve.hpp>
#include <char3/ternary/curve.hpp>

#pragma GCC visibility push(default)

namespace char3 {

/// Operations in the base field, F_q or F_p. An inversion is one, whatever it takes inside.
struct OperationCounts {
  std::uint64_t products = 0;  ///< over F_p, whether reduced or not
  std::uint64_t squares = 0;   ///< calls of square(); `a * a` is a product
  std::uint64_t cubes = 0;     ///< only in characteristic three
  std::uint64_t sums = 0;  ///< and differences; over F_p also negations and halves, and twice if not reduced
  std::uint64_t inversions = 0;  ///< of any element, 0 included
  std::uint64_t reductions = 0;  ///< only over F_p: those of products, or of their sums

  /// Equality of every count.
  bool operator==(const OperationCounts&) const = default;
  /// The difference of every count.
  OperationCounts operator-(const OperationCounts& b) const {
    return {products - b.products, squares - b.squares,       cubes - b.cubes,
            sums - b.sums,         inversions - b.inversions, reductions - b.reductions};
  }
};

/// \cond
namespace ternary {
struct Counting;  // NOLINT(bugprone-forward-declaration-namespace): each kind of curve has its own
}
namespace prime {
struct Counting;  // NOLINT(bugprone-forward-declaration-namespace): likewise
}

namespace detail {

/// Of this thread so far.
OperationCounts& operations_so_far();

/// Neither F_q nor F_p, which a default argument lets pass for a template of one.
template <class T>
concept Extension = !requires {
  typename T::KernelType;
};

template <class T>
inline constexpr bool counts = false;
template <template <class> class Over, class Subfield>
requires Extension<Over<Subfield>>
inline constexpr bool counts<Over<Subfield>> = counts<Subfield>;
template <class Spec>
inline constexpr bool counts<ternary::Fq<Spec, ternary::Counting>> = true;
template <class Spec>
inline constexpr bool counts<prime::Fp<Spec, prime::Counting>> = true;

}  // namespace detail
/// \endcond

}  // namespace char3

#pragma GCC visibility pop
