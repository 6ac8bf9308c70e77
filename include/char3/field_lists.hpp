/// \file
/// Calls on many field elements. They take arrays, vectors, spans or braced lists.
#pragma once

#include <char3/detail/engine.hpp>
#include <char3/detail/spans.hpp>
#include <char3/prime/curve.hpp>
#include <char3/ternary/curve.hpp>

#pragma GCC visibility push(default)

namespace char3 {
namespace detail {

/// The curve whose base field is F.
template <class F>
struct CurveOver;
template <class Spec>
struct CurveOver<ternary::Fq<Spec>> {
  using type = TernaryCurve<Spec>;
};
template <class Spec>
struct CurveOver<prime::Fp<Spec>> {
  using type = prime::CurveOf<Spec>;
};

/// A field of a tuned curve.
template <class F>
concept TunedField = requires {
  typename CurveOver<typename FootOf<F>::type>::type;
};

}  // namespace detail

/// `out[i] = as[i] * bs[i]`, in any field of a tuned curve. Products in `Fq` and `Fp` run across the vector
/// lanes of Options::kernel. `out` may be `as` or `bs`. Throws std::invalid_argument if their lengths differ.
template <class Range, detail::TunedField F = detail::ValueOf<Range>>
void multiply_each(std::type_identity_t<detail::List<F>> as, std::type_identity_t<detail::List<F>> bs,
                   Range&& out, const Options& options = {}) {
  using Base = typename detail::FootOf<F>::type;
  const std::span<F> results = out;
  detail::require_equal_lengths(as.size(), bs.size());
  detail::require_equal_lengths(as.size(), results.size());
  const auto& field = detail::engine<typename detail::CurveOver<Base>::type>(options.kernel).field;
  detail::for_each_share(as.size(), options.threads, [&](detail::Share share) {
    if constexpr (std::is_same_v<F, Base>) {
      field.multiply_each(share.of(as), share.of(bs), share.of(results));
    } else {
      for (std::size_t i = share.begin; i < share.begin + share.size; ++i) results[i] = as[i] * bs[i];
    }
  });
}

}  // namespace char3

#pragma GCC visibility pop
