// Powers from the split exponent k_0 + k_1 q, in any of the three groups. Not constant-time.
#pragma once

#include "algo/digit_methods.hpp"
#include "algo/straus.hpp"
#include "ternary/curve/exponents.hpp"
#include "ternary/curve/unit_windows.hpp"

namespace char3::ternary {

/// Straus's method with the digits of unit_windows.hpp. Its tables stay projective, because an inversion
/// costs more than mixed products would save.
///
/// With τ it is Koblitz's expansion: on the curve, τ is θ times a unit. Otherwise two positions are one
/// cubing, and a table also holds θ times each entry.
class UnitStraus final : public algo::Straus {
 public:
  /// A power of τ or of the cube. Steps are taken in runs, which a kernel can keep in its registers.
  using Steps = void (*)(void* out, const void* element, int count);

  constexpr UnitStraus(int m, int b, bool is_tau, Steps steps)
      : m_(m), b_(b), is_tau_(is_tau), steps_(steps) {}

  void product(const algo::Bases& bases, const algo::Exponents& ks, algo::Product& result) const override;
  [[nodiscard]] std::size_t cost(const algo::Law& law) const override;
  [[nodiscard]] std::size_t bytes(const algo::Law& law) const override;

 private:
  [[nodiscard]] std::size_t width() const;
  [[nodiscard]] std::size_t orbits() const;
  [[nodiscard]] std::size_t entries() const;
  void fill_table(const algo::Law& law, const core::Row& table, const core::Row& spare) const;

  int m_;
  int b_;
  bool is_tau_;
  Steps steps_;
};

template <class G, bool IsTau>
void take_steps(void* out, const void* element, int count) {
  using Element = typename G::Element;
  if constexpr (IsTau) {
    new (out) Element(G::tau(*static_cast<const Element*>(element), count));
  } else {
    new (out) Element(G::cubed(*static_cast<const Element*>(element), count));
  }
}

template <class G, bool IsTau = false, class Spec = typename G::Exponents::Parameters>
inline constexpr UnitStraus unit_straus(Spec::m, Spec::b, IsTau, take_steps<G, IsTau>);

/// Raises g to the power k by Method::frobenius, always, or else by these units.
void split_power(algo::Product& g, const algo::Exponents& k, Method method, const UnitStraus& units);

/// Multiplies the point p by k, by any method.
void multiply_point(algo::Product& p, const algo::Exponents& k, Method method, const UnitStraus& units,
                    const UnitStraus& tau);

/// The window of a fixed-base table, in trits.
inline constexpr std::size_t table_width = 7;

}  // namespace char3::ternary
