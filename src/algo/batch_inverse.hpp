// Montgomery's trick: many inverses for one inversion and three products each.
#pragma once

#include "algo/products.hpp"
#include "core/scratch.hpp"
#include "core/select.hpp"

namespace char3::algo {

/// Where a batch comes from and goes to. Through this, the loops are compiled once for each field.
template <class F>
class InverseBatch {
 public:
  virtual F value(std::size_t i) const = 0;
  virtual void use(std::size_t i, const F& inverse) const = 0;

 protected:
  ~InverseBatch() = default;
};

template <class F>
CHAR3_NOINLINE F zero_replaced(const F& a, const F& by) {
  return core::select(a.is_zero(), by, a);
}

template <class F>
CHAR3_NOINLINE void invert(const InverseBatch<F>& batch, std::size_t count) {
  if (count == 0) return;
  const F one = F::one();
  core::Scratch<F, 16> prefix(count);
  prefix[0] = zero_replaced(batch.value(0), one);
  for (std::size_t i = 1; i < count; ++i) prefix[i] = prefix[i - 1] * zero_replaced(batch.value(i), one);

  F inverse = prefix[count - 1].inverse_or_zero();
  for (std::size_t i = count; i-- > 0;) {
    const F a = batch.value(i);
    F own = inverse;
    if (i > 0) {
      const auto both =
          products(std::array{inverse, inverse}, std::array{prefix[i - 1], zero_replaced(a, one)});
      own = both[0];
      inverse = both[1];
    }
    core::assign_if(a.is_zero(), own, a);
    batch.use(i, own);
  }
}

/// Calls use(i, 1/value(i)) for i from count - 1 down to 0. A zero gets 0 and leaves the others correct.
/// Runs in constant time if F does, and allocates only for more than 16 values.
template <class F, class Value, class Use>
CHAR3_INLINE void for_each_inverse(std::size_t count, const Value& value, const Use& use) {
  struct Batch final : InverseBatch<F> {
    const Value& source;
    const Use& sink;

    Batch(const Value& from, const Use& to) : source(from), sink(to) {}
    F value(std::size_t i) const override { return source(i); }
    void use(std::size_t i, const F& inverse) const override { sink(i, inverse); }
  };
  invert<F>(Batch(value, use), count);
}

}  // namespace char3::algo
