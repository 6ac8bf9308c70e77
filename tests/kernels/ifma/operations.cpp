// Compiled once for each curve, with the instruction set of the avx512 kernel.
#include "operations.hpp"

#include <char3/curves.hpp>

#include "prime/kernels/lanes.hpp"
#include "prime/kernels/singles.hpp"

namespace char3::test {
namespace {

using F = prime::Fp<CHAR3_CURVE::Parameters, prime::Avx512>;
using V = prime::FpLanes<F>;
using Wide = prime::Wide<V>;
using Lazy = prime::lazy::Element<V>;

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

constexpr int large_factor = 2040 / (2 * static_cast<int>(V::count)) - 1;
constexpr int small_factor = std::min((prime::lazy::room<V> - 1) / 8, large_factor);

template <class Limbs>
void run_on_residues(ResidueOperation operation, const LaneLimb* a, const LaneLimb* b, LaneLimb* out) {
  if constexpr (prime::lazy::FitsResidues<typename Limbs::Parameters>) {
    using namespace prime::lazy;
    using Residue = prime::lazy::Element<Limbs>;
    using Full = Sextic<prime::TwistField<Limbs>>;
    constexpr int most = std::min(bases<Limbs>.capacity, most_products - 1);
    const auto give = [&](const auto& value) { std::memcpy(static_cast<void*>(out), &value, sizeof value); };
    const auto x = read<Residue>(a);
    const auto y = read<Residue>(b);
    switch (operation) {
      case ResidueOperation::greatest_sum: {
        const InHalves<Limbs, most, 0, most> sum{shifted_and_added<most>((x * y).value)};
        return give(reduce_each<Residue>({sum, -sum}));
      }
      case ResidueOperation::folded_sum:
        return give(folded(times<30>(x) - times<30>(y)));
      case ResidueOperation::long_sum:
        return give(reduced<Residue>(times<5000>(times<3000>(x) * y)));
      case ResidueOperation::stored:
        return give(enter(leave(x)));
      case ResidueOperation::tower_product:
        return give(read<Full>(a) * read<Full>(b));
      case ResidueOperation::tower_square:
        return give(read<Full>(a).square());
    }
  }
}

template <class Lanes>
void run_on_tower(LaneOperation operation, const LaneLimb* a, const LaneLimb* b, LaneLimb* out) {
  if constexpr (prime::lazy::FitsLanes<typename Lanes::Parameters>) {
    using Tower = prime::lazy::Sextic<prime::Quadratic<Lanes>>;
    const Tower result =
        operation == LaneOperation::tower_square ? read<Tower>(a).square() : read<Tower>(a) * read<Tower>(b);
    std::memcpy(static_cast<void*>(out), &result, sizeof result);
  }
}

}  // namespace

template <>
std::array<int, 4> greatest_factors<CHAR3_CURVE::Parameters>() {
  return {small_factor, -small_factor, large_factor, -large_factor};
}

template <>
void run_in_residues<CHAR3_CURVE::Parameters>(ResidueOperation operation, const LaneLimb* a,
                                              const LaneLimb* b, LaneLimb* out) {
  run_on_residues<F>(operation, a, b, out);
}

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
      return give(x.inverse_or_zero());
    case LaneOperation::combination:
      return give(V::combine<9, -1>(x, y));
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
    case LaneOperation::greatest_sum: {
      using prime::lazy::times;
      const auto product = read<Lazy>(a) * read<Lazy>(b);
      return give(
          prime::lazy::reduce_each<Lazy>({times<small_factor>(product), times<-small_factor>(product),
                                          times<large_factor>(product), times<-large_factor>(product)}));
    }
    case LaneOperation::folded_sum:
      return give(folded(prime::lazy::times<200>(read<Lazy>(a)) - prime::lazy::times<200>(read<Lazy>(b))));
    case LaneOperation::square:
      return give(x.square());
    case LaneOperation::tower_product:
    case LaneOperation::tower_square:
      return run_on_tower<V>(operation, a, b, out);
  }
}

}  // namespace char3::test
