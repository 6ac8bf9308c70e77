/// \file
/// Fields that count their operations, for formulas of your own, and the counts of the library's algorithms.
/// Link `char3::study`.
#pragma once

#include <char3/any/curve.hpp>
#include <char3/operation_counts.hpp>

#include <string_view>
#include <vector>

#pragma GCC visibility push(default)

namespace char3 {

/// \cond
namespace detail {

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

/// The same for a curve that is chosen at run time. Throws std::invalid_argument, which lists the tuned
/// curves, if it is none of them.
std::vector<CountedCall> count_algorithms(const AnyCurve& curve);

}  // namespace char3

#pragma GCC visibility pop
