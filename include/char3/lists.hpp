/// \file
/// The calls on spans again, in the ways that people write them: without `<C>` where the arguments show the
/// curve, with braced lists, and with one scalar for all bases. The contracts are those of the calls that
/// they forward to.
#pragma once

#include <char3/batch.hpp>
#include <char3/pairing.hpp>

#pragma GCC visibility push(default)

namespace char3 {
namespace detail {

/// The template parameters after a pack of these cannot be given, so that a released call with all its
/// template arguments still names one function.
enum class Deduced : std::uint8_t {};

template <class Range>
using CurveIn = typename ValueOf<Range>::Curve;

template <class T>
concept is_point = GroupElement<T> && !is_gt<T>;

/// A braced list of points of G2, or of prepared ones.
template <class C>
struct BracedSeconds {
  BracedSeconds(Braced<typename C::G2> qs) : points(qs.begin(), qs.size()) {}
  BracedSeconds(Braced<Prepared<C>> qs) : prepared(qs.begin(), qs.size()) {}

  std::span<const typename C::G2> points;
  std::span<const Prepared<C>> prepared;
};

template <class Qs, class C>
concept Seconds =
    ListOf<Qs, typename C::G2> || ListOf<Qs, Prepared<C>> || std::is_same_v<Qs, BracedSeconds<C>>;

/// Calls work(qs) with a span.
template <class C, class Qs, class Work>
auto with_seconds(const Qs& qs, const Work& work) {
  if constexpr (std::is_same_v<Qs, BracedSeconds<C>>) {
    return qs.prepared.empty() ? work(qs.points) : work(qs.prepared);
  } else {
    return work(
        std::span<const std::conditional_t<ListOf<Qs, Prepared<C>>, Prepared<C>, typename C::G2>>(qs));
  }
}

template <class List>
inline constexpr bool is_braced = false;
template <class T>
inline constexpr bool is_braced<Braced<T>> = true;
template <class C>
inline constexpr bool is_braced<BracedSeconds<C>> = true;

/// Whether a call is one for this file. One that names its curve and has no braced list is not.
template <class Named, class C, class... Lists>
concept Deduces = std::is_void_v<Named> ||(std::is_same_v<Named, C> && (is_braced<Lists> || ...));

template <class Named, class C, class Ps, class Qs>
concept TakesPairs = ListOf<Ps, typename C::G1> && Seconds<Qs, C> && Deduces<Named, C, Ps, Qs>;

template <class Named, class T, class Bases, class Ks, class K = ScalarOf<T>>
concept TakesPowers = ListOf<Bases, T> &&
    ((ListOf<Ks, K> && Deduces<Named, typename T::Curve, Bases, Ks>) ||
     (std::convertible_to<const Ks&, K> && Deduces<Named, typename T::Curve, Braced<K>>));

/// A span of scalars, or the one for all.
template <class T, class Ks>
auto exponents(const Ks& ks) {
  return std::conditional_t<ListOf<Ks, ScalarOf<T>>, std::span<const ScalarOf<T>>, ScalarOf<T>>(ks);
}

}  // namespace detail

///@{
/// Products of pairings. `qs` holds points or prepared points.
template <class Named = void, detail::Deduced..., class Ps, class C = detail::CurveIn<const Ps>,
          class Qs = detail::BracedSeconds<C>>
requires detail::TakesPairs<Named, C, Ps, Qs> MillerValue<C> miller_loop(const Ps& ps, const Qs& qs,
                                                                         const Options& options = {}) {
  return detail::with_seconds<C>(qs, [&](auto seconds) {
    return miller_loop<C>(std::span<const typename C::G1>(ps), seconds, options);
  });
}
template <class C, detail::Deduced..., detail::Seconds<C> Qs = detail::BracedSeconds<C>>
MillerValue<C> miller_loop(std::initializer_list<Point<C, 1>> ps, const Qs& qs, const Options& options = {}) {
  return miller_loop(std::span(ps), qs, options);
}
template <class Named = void, detail::Deduced..., class Ps, class C = detail::CurveIn<const Ps>,
          class Qs = detail::BracedSeconds<C>>
requires detail::TakesPairs<Named, C, Ps, Qs> Gt<C> pair_product(const Ps& ps, const Qs& qs,
                                                                 const Options& options = {}) {
  return detail::with_seconds<C>(qs, [&](auto seconds) {
    return pair_product<C>(std::span<const typename C::G1>(ps), seconds, options);
  });
}
template <class C, detail::Deduced..., detail::Seconds<C> Qs = detail::BracedSeconds<C>>
Gt<C> pair_product(std::initializer_list<Point<C, 1>> ps, const Qs& qs, const Options& options = {}) {
  return pair_product(std::span(ps), qs, options);
}
template <class Named = void, detail::Deduced..., class Ps, class C = detail::CurveIn<const Ps>,
          class Qs = detail::BracedSeconds<C>>
requires detail::TakesPairs<Named, C, Ps, Qs>
bool pair_product_is_one(const Ps& ps, const Qs& qs, const Options& options = {}) {
  return detail::with_seconds<C>(qs, [&](auto seconds) {
    return pair_product_is_one<C>(std::span<const typename C::G1>(ps), seconds, options);
  });
}
template <class C, detail::Deduced..., detail::Seconds<C> Qs = detail::BracedSeconds<C>>
bool pair_product_is_one(std::initializer_list<Point<C, 1>> ps, const Qs& qs, const Options& options = {}) {
  return pair_product_is_one(std::span(ps), qs, options);
}
///@}

///@{
/// Pairings in a batch.
template <class Named = void, detail::Deduced..., class Out, class C = detail::CurveIn<Out>,
          class Ps = detail::Braced<typename C::G1>,
          detail::ListOf<typename C::G2> Qs = detail::Braced<typename C::G2>>
requires detail::TakesPairs<Named, C, Ps, Qs> && detail::is_gt<detail::ValueOf<Out>>
void pair_each(const Ps& ps, const Qs& qs, Out&& results, const Options& options = {}) {
  pair_each<C>(std::span<const typename C::G1>(ps), std::span<const typename C::G2>(qs),
               std::span<Gt<C>>(results), options);
}
template <class Named = void, detail::Deduced..., class Out, class C = detail::CurveIn<Out>,
          class Ps = detail::Braced<typename C::G1>,
          detail::ListOf<typename C::G2> Qs = detail::Braced<typename C::G2>>
requires detail::TakesPairs<Named, C, Ps, Qs> && detail::is_gt<detail::ValueOf<Out>>
void pair_each_exact(const Ps& ps, const Qs& qs, Out&& results, const Options& options = {}) {
  pair_each_exact<C>(std::span<const typename C::G1>(ps), std::span<const typename C::G2>(qs),
                     std::span<Gt<C>>(results), options);
}
///@}

///@{
/// Multiples and powers in a batch. `ks` is a scalar for each base, or one for all.
template <class Named = void, detail::Deduced..., class Out, detail::is_point T = detail::ValueOf<Out>,
          class Bases = detail::Braced<T>, class Ks = detail::Braced<detail::ScalarOf<T>>>
requires detail::TakesPowers<Named, T, Bases, Ks>
void mul_each(const Bases& bases, const Ks& ks, Out&& out, const Options& options = {}) {
  detail::power_each<T>(std::span<const T>(bases), detail::exponents<T>(ks), out, options,
                        detail::Timing::promised);
}
template <class Named = void, detail::Deduced..., class Out, detail::is_point T = detail::ValueOf<Out>,
          class Bases = detail::Braced<T>, class Ks = detail::Braced<detail::ScalarOf<T>>>
requires detail::TakesPowers<Named, T, Bases, Ks>
void mul_each_vartime(const Bases& bases, const Ks& ks, Out&& out, const Options& options = {}) {
  detail::power_each<T>(std::span<const T>(bases), detail::exponents<T>(ks), out, options,
                        detail::Timing::variable);
}
template <class Named = void, detail::Deduced..., class Out, detail::is_gt T = detail::ValueOf<Out>,
          class Bases = detail::Braced<T>, class Ks = detail::Braced<detail::ScalarOf<T>>>
requires detail::TakesPowers<Named, T, Bases, Ks>
void pow_each(const Bases& bases, const Ks& ks, Out&& out, const Options& options = {}) {
  detail::power_each<T>(std::span<const T>(bases), detail::exponents<T>(ks), out, options,
                        detail::Timing::promised);
}
template <class Named = void, detail::Deduced..., class Out, detail::is_gt T = detail::ValueOf<Out>,
          class Bases = detail::Braced<T>, class Ks = detail::Braced<detail::ScalarOf<T>>>
requires detail::TakesPowers<Named, T, Bases, Ks>
void pow_each_vartime(const Bases& bases, const Ks& ks, Out&& out, const Options& options = {}) {
  detail::power_each<T>(std::span<const T>(bases), detail::exponents<T>(ks), out, options,
                        detail::Timing::variable);
}
///@}

///@{
/// Compression in a batch.
template <class Named = void, detail::Deduced..., class Out, class C = detail::CurveIn<Out>,
          detail::ListOf<Gt<C>> Gs = detail::Braced<Gt<C>>>
requires detail::Deduces<Named, C, Gs> && detail::is_compressed<detail::ValueOf<Out>>
void compress_each(const Gs& gs, Out&& out, const Options& options = {}) {
  compress_each<C>(std::span<const Gt<C>>(gs), out, options);
}
template <class Named = void, detail::Deduced..., class Out, class C = detail::CurveIn<Out>,
          detail::ListOf<Compressed<C>> Gs = detail::Braced<Compressed<C>>>
requires detail::Deduces<Named, C, Gs> && detail::is_gt<detail::ValueOf<Out>>
void decompress_each(const Gs& gs, Out&& out, const Options& options = {}) {
  decompress_each<C>(std::span<const Compressed<C>>(gs), out, options);
}
///@}

///@{
/// Products of powers, and sums of multiples.
template <detail::Deduced..., class Range, detail::is_point T = detail::ValueOf<const Range>>
auto multi_mul_vartime(const Range& bases, detail::Braced<detail::ScalarOf<T>> ks,
                       const Options& options = {}) {
  return multi_mul_vartime(bases, std::span(ks), options);
}
template <detail::is_point T>
auto multi_mul_vartime(std::initializer_list<T> bases, detail::List<detail::ScalarOf<T>> ks,
                       const Options& options = {}) {
  return multi_mul_vartime(std::span(bases), std::span<const detail::ScalarOf<T>>(ks), options);
}
template <detail::Deduced..., class Range, detail::GtBase T = detail::ValueOf<const Range>>
auto multi_pow_vartime(const Range& bases, detail::Braced<detail::ScalarOf<T>> ks,
                       const Options& options = {}) {
  return multi_pow_vartime(bases, std::span(ks), options);
}
template <detail::GtBase T>
auto multi_pow_vartime(std::initializer_list<T> bases, detail::List<detail::ScalarOf<T>> ks,
                       const Options& options = {}) {
  return multi_pow_vartime(std::span(bases), std::span<const detail::ScalarOf<T>>(ks), options);
}
///@}

/// The encodings of a braced list.
template <detail::Decodable T>
std::vector<std::uint8_t> encode_each(std::initializer_list<T> values, Form form,
                                      const Options& options = {}) {
  return encode_each(std::span(values), form, options);
}

}  // namespace char3

#pragma GCC visibility pop
