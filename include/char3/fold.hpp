/// \file
/// The step that halves a vector in an inner-product argument.
#pragma once

#include <char3/batch.hpp>
#include <char3/scalar_lists.hpp>

#pragma GCC visibility push(default)

namespace char3 {
namespace detail {

template <class T>
concept Foldable = GroupElement<T> || is_scalar<T>;

template <class T>
void fold(OperandsFor<T> a, const ScalarOf<T> x, OperandsFor<T> b, std::span<T> out,
          [[maybe_unused]] const Options& options, [[maybe_unused]] Timing timing) {
  require_equal_lengths(a.size(), b.size());
  require_equal_lengths(a.size(), out.size());
  if constexpr (is_scalar<T>) {
    for (std::size_t i = 0; i < out.size(); ++i) out[i] = a.plain[i] + x * b.plain[i];
  } else {
    require_method<T>(options, timing);
    const auto& group = group_engine<T>(options.kernel);
    for_each_share(out.size(), options.threads, [&](Share share) {
      WipedVector<Plain<T>> room;
      fill_share(out, share, true, options.kernel, [&](Share block, std::span<Plain<T>> results) {
        WipedVector<Plain<T>> powers(block.size);
        group.power_each(b.of(block, room), WipedVector<ScalarOf<T>>(block.size, x), powers, options, timing);
        const auto factors = a.of(block, room);
        for (std::size_t i = 0; i < block.size; ++i) results[i] = group.multiply(factors[i], powers[i]);
      });
    });
  }
}

}  // namespace detail

///@{
/// `out[i] = a[i] + x * b[i]` for points or scalars, and `a[i] * pow(b[i], x)` in GT, with the timing of
/// mul() and mul_vartime(). `out` may be `a` or `b`. Unequal lengths throw std::invalid_argument.
template <class Out, detail::Foldable T = detail::ValueOf<Out>>
void fold_each(std::type_identity_t<detail::OperandsFor<T>> a, const detail::ScalarOf<T>& x,
               std::type_identity_t<detail::OperandsFor<T>> b, Out&& out, const Options& options = {}) {
  detail::fold<T>(a, x, b, out, options, detail::Timing::promised);
}
template <class Out, detail::Foldable T = detail::ValueOf<Out>>
void fold_each_vartime(std::type_identity_t<detail::OperandsFor<T>> a, const detail::ScalarOf<T>& x,
                       std::type_identity_t<detail::OperandsFor<T>> b, Out&& out,
                       const Options& options = {}) {
  detail::fold<T>(a, x, b, out, options, detail::Timing::variable);
}
///@}

}  // namespace char3

#pragma GCC visibility pop
