// Montgomery's trick: many inverses for one inversion and three products each.
#pragma once

#include "algo/products.hpp"
#include "core/scratch.hpp"
#include "core/select.hpp"

namespace char3::algo {

/// Calls use(i, 1/value(i)) for i from count - 1 down to 0. A zero gets 0 and leaves the others correct.
/// Runs in constant time if F does, and allocates only for more than 16 values.
template <class F, class Value, class Use>
void for_each_inverse(std::size_t count, const Value& value, const Use& use) {
  if (count == 0) return;
  const auto nonzero = [&](std::size_t i) {
    const F& a = value(i);
    return core::select(a.is_zero(), F::one(), a);
  };
  const auto deliver = [&](std::size_t i, const F& inverse) {
    use(i, core::select(value(i).is_zero(), F(), inverse));
  };

  core::Scratch<F, 16> prefix(count);
  prefix[0] = nonzero(0);
  for (std::size_t i = 1; i < count; ++i) prefix[i] = prefix[i - 1] * nonzero(i);

  F inverse = prefix[count - 1].inverse();
  for (std::size_t i = count - 1; i > 0; --i) {
    const auto [own, rest] = products(std::array{inverse, inverse}, std::array{prefix[i - 1], nonzero(i)});
    inverse = rest;
    deliver(i, own);
  }
  deliver(0, inverse);
}

}  // namespace char3::algo
