// The conjugates τ^i(P) = (x^(3^i), y^(3^i)) of points. Since τ^m is the identity, they are also the cube
// roots.
#pragma once

#include <char3/ternary/curve.hpp>

#include "ternary/field/fq.hpp"

namespace char3::ternary {

/// Walks N points through their conjugates together, in vector lanes where there are enough.
template <class F, std::size_t N>
class Conjugates {
  static constexpr bool in_lanes = 2 * N <= lanes_of<F>;
  using Points = std::array<AffinePoint<F>, N>;
  using Coordinates = std::array<F, 2 * N>;

 public:
  explicit Conjugates(const Points& points) {
    const auto coordinates =
        array_of<2 * N>([&](std::size_t i) { return i % 2 == 0 ? points[i / 2].x : points[i / 2].y; });
    if constexpr (in_lanes) {
      state_[0] = gather<2 * N>(coordinates.data());
    } else {
      state_ = coordinates;
    }
  }

  CHAR3_NOINLINE void advance(int steps = 1) {
    for (auto& coordinate : state_) {
      auto value = coordinate;
      for (int i = 0; i < steps; ++i) value = value.cube();
      coordinate = value;
    }
  }

  [[nodiscard]] Points current() const {
    if constexpr (in_lanes) {
      Coordinates coordinates;
      scatter<2 * N>(state_[0], coordinates.data());
      return std::bit_cast<Points>(coordinates);
    } else {
      return array_of<N>([&](std::size_t i) { return AffinePoint<F>{state_[2 * i], state_[2 * i + 1]}; });
    }
  }

 private:
  std::conditional_t<in_lanes, std::array<LanesOf<F>, 1>, Coordinates> state_;
};

/// table[i] = τ^(first + stride i)(p).
template <class F>
CHAR3_NOINLINE void fill_conjugates(const AffinePoint<F>& p, int first, int stride,
                                    std::span<AffinePoint<F>> table) {
  Conjugates<F, 1> walk({p});
  for (std::size_t i = 0; i < table.size(); ++i) {
    walk.advance(i == 0 ? first : stride);
    table[i] = walk.current()[0];
  }
}

/// How many conjugates a loop keeps on the stack. It computes the others again, which costs only cubings. The
/// products of a field above m = 256 need more of the stack themselves.
template <class F>
inline constexpr std::size_t points_on_stack = (F::Parameters::m <= 256 ? 32 << 10 : 17 << 10) /
                                               sizeof(AffinePoint<F>);

/// The least Run whose square is at least Count.
template <int Count>
inline constexpr int pebbling_run = [] {
  int run = 1;
  while (run * run < Count) ++run;
  return run;
}();

/// Calls visit(τ^i(p)) for i = first + Count - 1 down to first. The conjugates are computed forwards, Run at
/// a time, each run from a checkpoint. Run = Count stores them all; pebbling_run is the low-memory schedule
/// of Granger, Page and Stam, with twice the cubings.
template <int Count, int Run, class F, class Visit>
void for_each_conjugate_reversed(const AffinePoint<F>& p, int first, const Visit& visit) {
  constexpr std::size_t runs = (Count + Run - 1) / Run;
  core::Scratch<AffinePoint<F>, (sizeof(AffinePoint<F>) < core::large_value ? runs + Run : 0)> points(runs +
                                                                                                      Run);
  const auto checkpoints = points.span().first(runs);
  const auto run = points.span().subspan(runs);
  fill_conjugates<F>(p, first, Run, checkpoints);
  for (std::size_t j = runs; j-- > 0;) {
    const std::size_t size = j + 1 == runs ? Count - j * Run : Run;
    fill_conjugates<F>(checkpoints[j], 0, 1, run.first(size));
    for (std::size_t i = size; i-- > 0;) visit(run[i]);
  }
}

}  // namespace char3::ternary
