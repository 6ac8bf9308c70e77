// What a public GT holds: a class of the quotient group on a ternary curve, and on a prime curve either that
// or the element. E is the field of any kernel, since all have one layout.
#pragma once

#include <char3/gt.hpp>

#include <bit>

#include "core/select.hpp"

namespace char3::algo {

template <class GT>
concept AlwaysHoldsClass = std::is_same_v<typename GT::Curve::GtStorage, typename GT::Curve::TorusProjective>;

template <class GT>
CHAR3_INLINE bool holds_class([[maybe_unused]] const GT& g) {
  if constexpr (AlwaysHoldsClass<GT>) {
    return true;
  } else {
    return core::declassified(detail::Storage::of(g).is_class != 0);
  }
}

template <class GT>
CHAR3_INLINE bool any_holds_class(std::span<const GT> values) {
  for (const GT& g : values) {  // NOLINT(readability-use-anyofallof): kernels would share that function
    if (holds_class(g)) return true;
  }
  return false;
}

/// The element or the member of a class, whichever it is.
template <class E, class GT>
CHAR3_INLINE E held(const GT& g) {
  if constexpr (AlwaysHoldsClass<GT>) {
    return std::bit_cast<E>(g);
  } else {
    return std::bit_cast<E>(detail::Storage::of(g).value);
  }
}

template <class GT, class E>
CHAR3_INLINE GT holding_element(const E& g) {
  return std::bit_cast<GT>(detail::ElementOrClass<E>(g, false));
}

template <class GT, class E>
CHAR3_INLINE GT holding_class(const E& e) {
  if constexpr (AlwaysHoldsClass<GT>) {
    return std::bit_cast<GT>(e);
  } else {
    return std::bit_cast<GT>(detail::ElementOrClass<E>(e, true));
  }
}

}  // namespace char3::algo
