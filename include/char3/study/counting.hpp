/// \file
/// Fields that count their operations, for formulas of your own, and the counts of the library's algorithms.
#pragma once

#include <char3/field_lists.hpp>

#include <string_view>
#include <vector>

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

/// T over the other kind of base field.
template <class T>
struct Recounted;
template <template <class> class Over, class Subfield>
requires Extension<Over<Subfield>>
struct Recounted<Over<Subfield>> {
  using type = Over<typename Recounted<Subfield>::type>;
};
template <class Spec, class K>
struct Recounted<ternary::Fq<Spec, K>> {
  using type = std::conditional_t<std::is_same_v<K, ternary::Counting>, ternary::Fq<Spec>,
                                  ternary::Fq<Spec, ternary::Counting>>;
};
template <class Spec, class K>
struct Recounted<prime::Fp<Spec, K>> {
  using type = std::conditional_t<std::is_same_v<K, prime::Counting>, prime::Fp<Spec>,
                                  prime::Fp<Spec, prime::Counting>>;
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

/// A field, tower or torus type of a tuned curve, such as `C::Fq6`, over a base field that counts. It has the
/// same arithmetic, on the portable kernel.
template <class T>
requires(!detail::counts<T>) using Counted = typename detail::Recounted<T>::type;

/// The same value in that type.
template <class T>
Counted<T> counted(const T& value) {
  return std::bit_cast<Counted<T>>(value);
}

/// And back.
template <class T>
requires detail::counts<T>
auto uncounted(const T& value) { return std::bit_cast<typename detail::Recounted<T>::type>(value); }

/// Calls work(), and gives what it did to Counted values on this thread. Calls may be nested.
template <class Work>
OperationCounts count_operations(Work&& work) {
  const OperationCounts before = detail::operations_so_far();
  static_cast<void>(work());
  return detail::operations_so_far() - before;
}

/// What one call of the library takes.
struct CountedCall {
  std::string_view call;    ///< "pairing", "gt-power", "g1-multiple" or "g2-multiple"
  std::string_view choice;  ///< the name of the Algorithm or Method
  OperationCounts counts;   ///< for a power or a multiple, the rounded mean over 16 fixed scalars
};

/// Every algorithm and method of a tuned curve, as the portable kernel runs it. A pairing is not encoded.
template <class C>
[[gnu::visibility("default")]] std::vector<CountedCall> count_algorithms();

}  // namespace char3

#pragma GCC visibility pop
