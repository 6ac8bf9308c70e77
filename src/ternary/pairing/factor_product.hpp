// The product that every ternary pairing loop accumulates.
#pragma once

#include "ternary/field/fq6.hpp"

namespace char3::ternary {

/// The factor -x^2 + y1 y2 σ - xρ - ρ^2.
template <class F>
struct Factor {
  F x;
  F y1;
  F y2;

  /// 2M.
  [[nodiscard]] SparseFq6<F> value() const {
    const auto [xx, yy] = products(std::array{x, y1}, std::array{x, y2});
    return {-xx, yy, -x};
  }
};

/// Multiplies factors two at a time, as Algorithm 3 of Granger, Page and Stam does: 25M for each two. The
/// factors do not depend on the product so far, so each vector lane keeps a product of its own until the end.
template <class F>
class FactorProduct {
  using V = std::conditional_t<MultipliesInLanes<F>, LanesOf<F>, F>;
  static constexpr std::size_t lanes = product_lanes<F>;

  /// A product that spends nothing on its first factor.
  template <class Field>
  struct Partial {
    Fq6<Field> value = Fq6<Field>::one();
    bool is_one = true;

    CHAR3_NOINLINE void multiply(const Fq6<Field>& g) {
      value = std::exchange(is_one, false) ? g : value * g;
    }
    CHAR3_NOINLINE void multiply(const SparseFq6<Field>& g) {
      value = std::exchange(is_one, false) ? g.dense() : value * g;
    }
  };

 public:
  void multiply(const Fq6<F>& g) { single_.multiply(g); }

  void multiply(const Factor<F>& factor) {
    waiting_[count_++] = factor;
    if (count_ == waiting_.size()) multiply_waiting();
  }

  /// A factor in each lane.
  template <std::same_as<V> Lanes>
  requires MultipliesInLanes<F> CHAR3_NOINLINE void multiply(const Factor<Lanes>& factors) {
    has_waiting_vector_ = !has_waiting_vector_;
    if (has_waiting_vector_) {
      waiting_vector_ = factors.value();
    } else {
      wide_.multiply(CHAR3_APART(waiting_vector_ * factors.value()));
    }
  }

  /// The product of everything. Call it once.
  CHAR3_NOINLINE Fq6<F> finish() {
    if (has_waiting_vector_) wide_.multiply(waiting_vector_);
    if (count_ >= lanes) {
      count_ -= lanes;
      wide_.multiply(wide_factor(count_));
    }
    for (; count_ >= 2; count_ -= 2)
      single_.multiply(waiting_[count_ - 1].value() * waiting_[count_ - 2].value());
    if (count_ == 1) single_.multiply(waiting_[0].value());
    if constexpr (lanes == 1) {
      if (!wide_.is_one) single_.multiply(wide_.value);
    } else if (!wide_.is_one) {
      std::array<Fq6<F>, lanes> parts;
      from_lanes<F>(wide_.value, [&](std::size_t i) { return &parts[i]; });
      for (const Fq6<F>& part : parts) single_.multiply(part);
    }
    return single_.value;
  }

 private:
  CHAR3_NOINLINE SparseFq6<V> wide_factor(std::size_t first) const {
    if constexpr (lanes == 1) {
      return waiting_[first].value();
    } else {
      return to_lanes<F, Factor<V>>([&](std::size_t i) { return &waiting_[first + i]; }).value();
    }
  }

  CHAR3_NOINLINE void multiply_waiting() {
    wide_.multiply(CHAR3_APART(wide_factor(0) * wide_factor(lanes)));
    count_ = 0;
  }

  Partial<V> wide_;
  Partial<F> single_;
  std::array<Factor<F>, 2 * lanes> waiting_;
  std::size_t count_ = 0;
  SparseFq6<V> waiting_vector_;
  bool has_waiting_vector_ = false;
};

}  // namespace char3::ternary
