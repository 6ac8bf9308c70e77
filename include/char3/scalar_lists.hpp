/// \file
/// Calls on many scalars. They take arrays, vectors, spans or braced lists.
#pragma once

#include <char3/detail/spans.hpp>
#include <char3/scalar.hpp>

#pragma GCC visibility push(default)

namespace char3 {

/// `out[i] = ks[i].inverse()`, with one inversion for every 2,048 and in constant time. `out` may be `ks`.
/// Throws std::invalid_argument if their lengths differ, and std::domain_error, with `out` unchanged, if a
/// scalar has no inverse.
template <class Range, detail::is_scalar K = detail::ValueOf<Range>>
void invert_each(std::type_identity_t<detail::List<K>> ks, Range&& out) {
  const std::span<K> results = out;
  detail::require_equal_lengths(ks.size(), results.size());
  detail::invert_scalars<K>(ks, results, 1, detail::order_facts_of<typename K::Curve>());
}

///@{
/// The l_i with f(at) = Σ l_i f(xs[i]) for every polynomial f that has fewer coefficients than there are
/// points. Throws std::invalid_argument unless the points are distinct. They are public, and take n^2
/// products.
template <class Range, detail::is_scalar K = detail::ValueOf<const Range>>
std::vector<K> lagrange_coefficients(const Range& xs, const std::type_identity_t<K>& at = 0) {
  return detail::lagrange<K>(xs, at, 1, detail::order_facts_of<typename K::Curve>());
}
template <class C>
std::vector<Scalar<C>> lagrange_coefficients(std::initializer_list<Scalar<C>> xs,
                                             const typename C::Scalar& at = 0) {
  return lagrange_coefficients(std::span(xs), at);
}
template <class C, std::integral Integer>
std::vector<Scalar<C>> lagrange_coefficients(std::initializer_list<Integer> xs, const Scalar<C>& at) {
  return lagrange_coefficients(std::vector<Scalar<C>>(xs.begin(), xs.end()), at);
}
///@}

///@{
/// The encodings of scalars, end to end.
template <class Range, detail::is_scalar K = detail::ValueOf<const Range>>
std::vector<std::uint8_t> encode_each(const Range& ks) {
  return detail::encode_scalars<K>(ks, K::size(), [](const K& k, std::span<std::uint8_t> out) {
    detail::ScalarArithmetic<typename K::Curve>::write(detail::Storage::of(k), out);
  });
}
template <class C>
std::vector<std::uint8_t> encode_each(std::initializer_list<Scalar<C>> ks) {
  return encode_each(std::span(ks));
}
///@}

/// Decodes `out.size()` scalars, end to end, as far as the first that is not below the order. Another number
/// of bytes is DecodeFailure::wrong_length.
template <class Range, detail::is_scalar K = detail::ValueOf<Range>>
[[nodiscard]] DecodeProgress try_decode_each(Bytes bytes, Range&& out) {
  return detail::decode_scalars<K>(bytes, K::size(), out, K::try_decode);
}

/// Like try_decode_each(), but throws DecodeError, with the index of the first bad scalar.
template <class Range, detail::is_scalar K = detail::ValueOf<Range>>
void decode_each(Bytes bytes, Range&& out) {
  const DecodeProgress progress = try_decode_each(bytes, out);
  if (!progress) detail::expected<K>().refuse_batch(progress, bytes.size(), Form::full, std::size(out));
}

}  // namespace char3

#pragma GCC visibility pop
