/// \file
/// Powers in GT and multiples of points. Where `C::is_constant_time`, a function runs in constant time
/// unless its name ends in `_vartime`, and takes no Options::method but Method::always.
#pragma once

#include <char3/detail/operands.hpp>
#include <char3/gt.hpp>
#include <char3/point.hpp>

#include <functional>

#pragma GCC visibility push(default)

namespace char3 {

/// A table for many powers or multiples of one base. Immutable: copies share it, and so can threads. The last
/// copy wipes it.
template <GroupElement T>
class FixedBase {
 public:
  /// Builds the table, which takes as long as some tens of powers.
  explicit FixedBase(const T& base, const Options& options = {})
      : base_(base), table_(detail::group_engine<T>().table_size(), [&](std::span<std::byte> table) {
          detail::group_engine<T>(options.kernel).fill_table(base, table);
        }) {}

  /// The base.
  [[nodiscard]] const T& base() const { return *base_; }
  /// \cond
  [[nodiscard]] detail::Table table() const { return table_.view(); }
  /// \endcond

 private:
  Secret<T> base_;
  detail::SharedTable table_;
};

namespace detail {

template <class T>
struct Blank<FixedBase<T>> {
  static FixedBase<T> of(const FixedBase<T>& /*table*/) { return FixedBase<T>(T::identity()); }
};

template <class T>
using ScalarOf = typename T::Curve::Scalar;

template <class T>
concept is_gt = std::is_same_v<T, typename T::Curve::GT>;

template <class T>
concept is_compressed = std::is_same_v<T, typename T::Curve::Compressed>;

/// An element of GT, compressed or not.
template <class Base>
concept GtBase = is_gt<Base> || is_compressed<Base>;

template <class T>
concept is_point = GroupElement<T> && !GtBase<T>;

/// The part of an engine whose multi_power() takes values of T.
template <class T>
const auto& routines_for(Kernel kernel) {
  if constexpr (is_compressed<T>) {
    return engine<typename T::Curve>(kernel).torus;
  } else {
    return group_engine<T>(kernel);
  }
}

template <class T>
void require_method(const Options& options, Timing timing) {
  require_method(options.method, T::methods, T::Curve::is_constant_time && timing == Timing::promised);
}

template <GroupElement T>
Plain<T> power(const T& base, const ScalarOf<T>& k, const Options& options, Timing timing) {
  require_method<T>(options, timing);
  const Plain<T>& plain = base;
  Plain<T> result;
  group_engine<T>(options.kernel).power_each({&plain, 1}, {&k, 1}, {&result, 1}, options, timing);
  return result;
}

template <class T>
Plain<T> power(const FixedBase<T>& base, const ScalarOf<T>& k, const Options& options, Timing timing) {
  return group_engine<T>(options.kernel).table_power(base.table(), k, timing);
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

}  // namespace detail

///@{
/// g^k, for g in GT, compressed, or with a table.
template <detail::GtBase Base>
typename Base::Curve::GT pow(const Base& g, const detail::ScalarOf<Base>& k, const Options& options = {}) {
  return detail::power(g, k, options, detail::Timing::promised);
}
template <detail::GtBase Base>
typename Base::Curve::GT pow_vartime(const Base& g, const detail::ScalarOf<Base>& k,
                                     const Options& options = {}) {
  return detail::power(g, k, options, detail::Timing::variable);
}
template <detail::GtBase Base>
typename Base::Curve::GT pow(const FixedBase<Base>& g, const detail::ScalarOf<Base>& k,
                             const Options& options = {}) {
  return detail::power(g, k, options, detail::Timing::promised);
}
template <detail::GtBase Base>
typename Base::Curve::GT pow_vartime(const FixedBase<Base>& g, const detail::ScalarOf<Base>& k,
                                     const Options& options = {}) {
  return detail::power(g, k, options, detail::Timing::variable);
}
///@}

///@{
/// kP, for a point P or its table.
template <class C, int Index>
Point<C, Index> mul(const Point<C, Index>& p, const typename C::Scalar& k, const Options& options = {}) {
  return detail::power(p, k, options, detail::Timing::promised);
}
template <class C, int Index>
Point<C, Index> mul_vartime(const Point<C, Index>& p, const typename C::Scalar& k,
                            const Options& options = {}) {
  return detail::power(p, k, options, detail::Timing::variable);
}
template <class C, int Index>
Point<C, Index> mul(const FixedBase<Point<C, Index>>& p, const typename C::Scalar& k,
                    const Options& options = {}) {
  return detail::power(p, k, options, detail::Timing::promised);
}
template <class C, int Index>
Point<C, Index> mul_vartime(const FixedBase<Point<C, Index>>& p, const typename C::Scalar& k,
                            const Options& options = {}) {
  return detail::power(p, k, options, detail::Timing::variable);
}
template <class C, int Index>
Point<C, Index> operator*(const typename C::Scalar& k, const FixedBase<Point<C, Index>>& p) {
  return mul(p, k);
}
template <class C, int Index>
Point<C, Index> operator*(const FixedBase<Point<C, Index>>& p, const typename C::Scalar& k) {
  return mul(p, k);
}
///@}

///@{
/// The product of all `gs[i]^ks[i]`, for values that may be compressed; 1 if there are none. Takes arrays,
/// vectors, spans or braced lists, and throws std::invalid_argument if their lengths differ.
template <class Range, detail::GtBase T = detail::ValueOf<const Range>>
typename T::Curve::GT multi_pow_vartime(const Range& gs, detail::List<detail::ScalarOf<T>> ks,
                                        const Options& options = {}) {
  return detail::multi_power<T>(gs, ks, options);
}
template <detail::GtBase T>
typename T::Curve::GT multi_pow_vartime(std::initializer_list<T> gs, detail::List<detail::ScalarOf<T>> ks,
                                        const Options& options = {}) {
  return multi_pow_vartime(std::span(gs), ks, options);
}
///@}

///@{
/// The sum of all `ks[i] * ps[i]`; otherwise like multi_pow_vartime().
template <class Range, detail::is_point T = detail::ValueOf<const Range>>
T multi_mul_vartime(const Range& ps, detail::List<detail::ScalarOf<T>> ks, const Options& options = {}) {
  return detail::multi_power<T>(ps, ks, options);
}
template <detail::is_point T>
T multi_mul_vartime(std::initializer_list<T> ps, detail::List<detail::ScalarOf<T>> ks,
                    const Options& options = {}) {
  return multi_mul_vartime(std::span(ps), ks, options);
}
///@}

}  // namespace char3

#pragma GCC visibility pop
