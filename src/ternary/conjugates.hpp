// The conjugates τ^i(P) = (x^(3^i), y^(3^i)) of points. Since τ^m is the identity, they are also the cube
// roots.
#pragma once

#include <char3/ternary/curve.hpp>

#include "ternary/fq.hpp"

namespace char3::ternary {

/// Walks N points through their conjugates together, in vector lanes where there are enough.
template <class F, std::size_t N>
class Conjugates {
  static constexpr bool in_lanes = 2 * N <= lanes_of<F>;
  using Points = std::array<AffinePoint<F>, N>;
  using Coordinates = std::array<F, 2 * N>;

 public:
  explicit Conjugates(const Points& points) {
    const auto coordinates = std::bit_cast<Coordinates>(points);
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
      return std::bit_cast<Points>(state_);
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

}  // namespace char3::ternary
