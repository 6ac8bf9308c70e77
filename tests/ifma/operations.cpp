// Compiled once for each curve, with the instruction set of the avx512 kernel.
#include "operations.hpp"

#include <char3/curves.hpp>

#include "prime/kernels/spread.hpp"

namespace char3::test {
namespace {

using F = prime::Fp<CHAR3_CURVE::Parameters, prime::Avx512>;
using V = prime::FpLanes<F>;
using Wide = prime::Wide<V>;
using Tower = prime::Sextic<prime::TwistField<V>>;
using Spread = prime::SpreadSextic<prime::Quadratic<V>>;

template <class T>
T read(const LaneLimb* limbs) {
  T value;
  std::memcpy(static_cast<void*>(&value), limbs, sizeof value);
  return value;
}

V stored(const V& a) {
  std::array<F, V::lanes> values;
  a.store([&](std::size_t i) { return &values[i]; });
  return V::load([&](std::size_t i) { return &values[i]; });
}

}  // namespace

template <>
void run_in_lanes<CHAR3_CURVE::Parameters>(LaneOperation operation, const LaneLimb* a, const LaneLimb* b,
                                           LaneLimb* out) {
  const auto give = [&](const auto& value) { std::memcpy(static_cast<void*>(out), &value, sizeof value); };
  const V x = read<V>(a);
  const V y = read<V>(b);
  switch (operation) {
    case LaneOperation::sum:
      return give(x + y);
    case LaneOperation::difference:
      return give(x - y);
    case LaneOperation::unreduced_sum:
      return give(x.plus_unreduced(y));
    case LaneOperation::product:
      return give(x * y);
    case LaneOperation::half:
      return give(x.half());
    case LaneOperation::inverse:
      return give(x.inverse());
    case LaneOperation::combination:
      return give(V::combine<9, -1>(x, y));
    case LaneOperation::linear:
      return give(V::linear(prime::Vector{} + 12, x, prime::Vector{} - 3, y));
    case LaneOperation::is_zero:
      return give(x.zero_lanes());
    case LaneOperation::stored:
      return give(stored(x));
    case LaneOperation::wide_product:
      return give(multiply_wide(x, y));
    case LaneOperation::wide_half:
      return give(read<Wide>(a).half());
    case LaneOperation::wide_combination:
      return give(Wide::combine<9, -1>(read<Wide>(a), read<Wide>(b)));
    case LaneOperation::reduction:
      return give(reduce(read<Wide>(a)));
    case LaneOperation::tower_product:
      return give(read<Tower>(a) * read<Tower>(b));
    case LaneOperation::tower_square:
      return give(read<Tower>(a).square());
    case LaneOperation::spread_product:
      return give(read<Spread>(a) * read<Spread>(b));
    case LaneOperation::spread_square:
      return give(read<Spread>(a).square());
  }
}

}  // namespace char3::test
