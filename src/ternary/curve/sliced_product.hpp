// Hundreds of products in progress, in vertical slices.
#pragma once

#include "ternary/field/sliced.hpp"

namespace char3::ternary {

/// G is a group over the sliced field V, whose formulas need not take the identity. A product is all zeros
/// until it gets its first factor.
template <class G, class V>
class SlicedProduct {
  using Element = typename G::Element;
  using Mask = typename V::Batch::Mask;

 public:
  /// Multiplies those products that are `present`, each by its part of an element or a table's entry.
  template <class Factor>
  CHAR3_NOINLINE void multiply(const Factor& factor, const Mask& present) {
    const Mask continued{started_.bits & present.bits};
    value_ = chosen<V>(std::array{core::any_lane(continued.bits) ? G::multiply(value_, factor) : value_,
                                  value_, G::lift(factor)},
                       {continued, Mask{started_.bits & ~present.bits}, Mask{~started_.bits & present.bits}});
    started_.bits |= present.bits;
  }

  /// Applies a homomorphism, which must leave an element of all zeros as it is.
  template <class Map>
  CHAR3_INLINE void apply(const Map& map) {
    if (core::any_lane(started_.bits)) value_ = map(value_);
  }

  [[nodiscard]] const Element& value() const { return value_; }

 private:
  Element value_ = G::zeros();
  Mask started_;
};

}  // namespace char3::ternary
