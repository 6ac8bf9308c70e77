/// \file
/// A power in GT, a multiple of a point, and tables for them. Where `C::is_constant_time`, a function runs in
/// constant time unless its name ends in `_vartime`, and takes no Options::method but Method::always.
#pragma once

#include <char3/gt.hpp>
#include <char3/point.hpp>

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

}  // namespace char3

#pragma GCC visibility pop
