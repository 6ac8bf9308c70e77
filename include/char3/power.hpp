/// \file
/// Products of many values or of their powers, and sums of many points or of their multiples. Where
/// `C::is_constant_time`, a function runs in constant time unless its name ends in `_vartime`.
#pragma once

#include <char3/detail/operands.hpp>
#include <char3/single_power.hpp>

#pragma GCC visibility push(default)

namespace char3 {
namespace detail {

/// The part of an engine whose product() and multi_power() take values of T.
template <class T>
const auto& routines_for(Kernel kernel) {
  if constexpr (is_compressed<T>) {
    return engine<typename T::Curve>(kernel).torus;
  } else {
    return group_engine<T>(kernel);
  }
}

/// The product of work(share), a plain value of the group of T, over the shares of `count` values.
template <class T, class Work>
Plain<T> product_of_shares(std::size_t count, const Options& options, const Work& work) {
  return fold_shares(count, options.threads, work, group_engine<T>(options.kernel).multiply);
}

template <class T>
Plain<T> multi_power(std::span<const T> bases, std::span<const ScalarOf<T>> ks, const Options& options) {
  require_equal_lengths(bases.size(), ks.size());
  const auto routine = routines_for<T>(options.kernel).multi_power;
  return product_of_shares<T>(bases.size(), options,
                              [&](Share share) { return routine(share.of(bases), share.of(ks)); });
}

/// On one thread.
template <class T>
Plain<T> regular_multi_power(OperandsFor<T> bases, std::span<const ScalarOf<T>> ks, Kernel kernel) {
  const auto& group = group_engine<T>(kernel);
  const auto of_block = [&](std::span<const Plain<T>> some, std::span<const ScalarOf<T>> their_ks) {
    if (some.size() >= group.fewest_regular_terms) return group.regular_multi_power(some, their_ks);
    WipedVector<Plain<T>> powers(some.size());
    group.power_each(some, their_ks, powers, {}, Timing::promised);
    return group.product(powers);
  };
  Plain<T> total;
  WipedVector<Plain<T>> room;
  const auto add_block = [&](Share block) {
    const Plain<T> part = of_block(bases.of(block, room), block.of(ks));
    total = block.begin == 0 ? part : group.multiply(total, part);
  };
  for_each_block({0, 0, bases.size()}, add_block, converted_at_once);
  return total;
}

/// With the timing of a single power.
template <class T>
Plain<T> promised_multi_power(std::span<const T> bases, std::span<const ScalarOf<T>> ks,
                              const Options& options) {
  if constexpr (!T::Curve::is_constant_time) return multi_power(bases, ks, options);
  require_equal_lengths(bases.size(), ks.size());
  return product_of_shares<T>(bases.size(), options, [&](Share share) {
    return regular_multi_power<T>(share.of(bases), share.of(ks), options.kernel);
  });
}

template <class T>
Plain<T> product(std::span<const T> values, const Options& options) {
  const auto routine = routines_for<T>(options.kernel).product;
  return product_of_shares<T>(values.size(), options, [&](Share share) { return routine(share.of(values)); });
}

}  // namespace detail

///@{
/// The product of all `gs[i]^ks[i]`, for values that may be compressed; 1 if there are none. Takes arrays,
/// vectors, spans or braced lists, and throws std::invalid_argument if their lengths differ.
template <class Range, detail::GtBase T = detail::ValueOf<const Range>>
typename T::Curve::GT multi_pow(const Range& gs, detail::List<detail::ScalarOf<T>> ks,
                                const Options& options = {}) {
  return detail::promised_multi_power<T>(gs, ks, options);
}
template <detail::GtBase T>
typename T::Curve::GT multi_pow(std::initializer_list<T> gs, detail::List<detail::ScalarOf<T>> ks,
                                const Options& options = {}) {
  return detail::promised_multi_power<T>(gs, ks, options);
}
template <class Range, detail::GtBase T = detail::ValueOf<const Range>>
typename T::Curve::GT multi_pow_vartime(const Range& gs, detail::List<detail::ScalarOf<T>> ks,
                                        const Options& options = {}) {
  return detail::multi_power<T>(gs, ks, options);
}
template <detail::GtBase T>
typename T::Curve::GT multi_pow_vartime(std::initializer_list<T> gs, detail::List<detail::ScalarOf<T>> ks,
                                        const Options& options = {}) {
  return detail::multi_power<T>(gs, ks, options);
}
///@}

///@{
/// The sum of all `ks[i] * ps[i]`; otherwise like multi_pow() and multi_pow_vartime().
template <class Range, detail::is_point T = detail::ValueOf<const Range>>
T multi_mul(const Range& ps, detail::List<detail::ScalarOf<T>> ks, const Options& options = {}) {
  return detail::promised_multi_power<T>(ps, ks, options);
}
template <detail::is_point T>
T multi_mul(std::initializer_list<T> ps, detail::List<detail::ScalarOf<T>> ks, const Options& options = {}) {
  return detail::promised_multi_power<T>(ps, ks, options);
}
template <class Range, detail::is_point T = detail::ValueOf<const Range>>
T multi_mul_vartime(const Range& ps, detail::List<detail::ScalarOf<T>> ks, const Options& options = {}) {
  return detail::multi_power<T>(ps, ks, options);
}
template <detail::is_point T>
T multi_mul_vartime(std::initializer_list<T> ps, detail::List<detail::ScalarOf<T>> ks,
                    const Options& options = {}) {
  return detail::multi_power<T>(ps, ks, options);
}
///@}

///@{
/// The product of values of GT, which may be compressed; 1 if there are none.
template <class Range, detail::GtBase T = detail::ValueOf<const Range>>
typename T::Curve::GT product(const Range& gs, const Options& options = {}) {
  return detail::product<T>(gs, options);
}
template <detail::GtBase T>
typename T::Curve::GT product(std::initializer_list<T> gs, const Options& options = {}) {
  return detail::product<T>(gs, options);
}
///@}

///@{
/// The sum of points; the identity if there are none.
template <class Range, detail::is_point T = detail::ValueOf<const Range>>
T sum(const Range& ps, const Options& options = {}) {
  return detail::product<T>(ps, options);
}
template <detail::is_point T>
T sum(std::initializer_list<T> ps, const Options& options = {}) {
  return detail::product<T>(ps, options);
}
///@}

}  // namespace char3

#pragma GCC visibility pop
