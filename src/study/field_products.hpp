// Products in the public field types, for compare().
#pragma once

#include <char3/any/curve.hpp>

#include "study/turn.hpp"

namespace char3::runtime {

/// In F_q, in the field of G2, in F_{q^(k/2)} and in F_{q^k}.
struct FieldProducts {
  std::optional<Work> field, twist, half, full;
};

/// A curve that is not tuned has none, and a ternary one has no twist.
FieldProducts field_products_of(const AnyCurve& curve);

}  // namespace char3::runtime
