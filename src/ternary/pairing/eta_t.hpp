// The half-length loop of Barreto, Galbraith, Ó hÉigeartaigh and Scott, "Efficient pairing computation on
// supersingular abelian varieties", and its final powering. Both points must be finite.
//
// With x_i = x_P^(1/3^i) + x_Q^(3^i) and y_i = y_P^(1/3^i) y_Q^(3^i), the loop gives
//   (-y_P (x_P + x_Q) + y_Q σ + y_P ρ) Π_{i <= (m-1)/2} (-x_i^2 + y_i σ - x_i ρ - ρ^2),
// which the final powering takes to e(P, Q)^(3^j). So it is run on [3^-j]P = (x^(1/3) + jb, ±y^(1/3)).
#pragma once

#include "ternary/field/conjugate_map.hpp"
#include "ternary/pairing/conjugates.hpp"
#include "ternary/pairing/factor_product.hpp"

namespace char3::ternary {

template <class F>
struct EtaT {
  using Spec = typename F::Parameters;
  using Point = AffinePoint<F>;
  static constexpr int m = Spec::m;
  static constexpr std::size_t steps = (m + 1) / 2;
  static constexpr int j = (m % 4 == 1 ? 5 * m + 1 : 11 * m + 1) / 2;

  /// Entry i is τ^(m-1-i)(P), with the corrections of [3^-j]. It takes twice the cubings that Q needs.
  static void prepare(const Point& p, std::span<Point> roots) {
    Conjugates<F, 1> walk({p});
    walk.advance(steps - 1);
    for (std::size_t i = steps; i-- > 0; walk.advance()) roots[i] = corrected(walk.current()[0]);
  }

  /// The loop on a prepared P.
  CHAR3_NOINLINE static void loop(std::span<const Point> roots, const Point& q, FactorProduct<F>& f) {
    Conjugates<F, 1> walk({q});
    f.multiply(line(roots[0], q));
    for (std::size_t i = 0; i < steps; ++i) {
      if (i != 0) walk.advance();
      f.multiply(factor(roots[i], walk.current()[0]));
    }
  }

  /// The loop on two points. With lanes, each jumps to its own share of the factors.
  CHAR3_NOINLINE static void loop(const Point& p, const Point& q, FactorProduct<F>& f) {
    constexpr int share = HasConjugateMaps<F> ? steps / lanes_of<F> : 0;
    constexpr int rest = steps - share * lanes_of<F>;
    Point root;  // that of the last factor which is still to come
    if constexpr (share > 0) {
      using V = LanesOf<F>;
      const auto in_lanes = [](const Point& point) {
        return to_lanes<F, std::array<V, 2>>([&](std::size_t /*lane*/) { return &point; });
      };
      auto roots = std::bit_cast<AffinePoint<V>>(ConjugateMap<F, m - rest - share, -share>::of(in_lanes(p)));
      EtaT<V>::template multiply_factors<share>(
          roots, std::bit_cast<AffinePoint<V>>(ConjugateMap<F, rest, share>::of(in_lanes(q))), f);
      from_lanes<F, 1>(roots, [&](std::size_t /*lane*/) { return &root; });
      if constexpr (rest > 0) root = with_cubed_coefficients<F>(root, 1);
    } else {
      root = with_cubed_coefficients<F>(p, steps - 1);
    }
    if constexpr (rest > 0) multiply_factors<rest>(root, q, f);
    f.multiply(line(corrected(root), q));
  }

  /// Count factors, from the root of the last and the cube of the first. `root` ends as that of the first.
  template <std::size_t Count, class Product>
  CHAR3_NOINLINE static void multiply_factors(Point& root, const Point& cube, Product& f) {
    constexpr bool is_in_lanes = !std::is_same_v<Product, FactorProduct<F>>;
    // The lanes of a large field need the stack for their products.
    constexpr std::size_t kept =
        std::min(Count, std::max<std::size_t>(points_on_stack<F> / (is_in_lanes && m > 256 ? 3 : 1), 1));
    std::array<Point, kept> cubes;  // from number `first` on
    Conjugates<F, 1> walk({root});
    for (std::size_t i = Count, first = Count; i-- > 0;) {
      if (i < first) {
        first -= std::min(first, kept);
        fill_conjugates<F>(cube, static_cast<int>(first), 1, std::span(cubes).first(i + 1 - first));
      }
      f.multiply(factor(corrected(walk.current()[0]), cubes[i - first]));
      if (i != 0) walk.advance();
    }
    root = walk.current()[0];
  }

  /// The same in little memory, for field types that hold many elements.
  CHAR3_NOINLINE static void pebbled_loop(const Point& p, const Point& q, FactorProduct<F>& f) {
    constexpr int count = steps;
    Conjugates<F, 1> walk({p});
    int ahead = count - 1;
    for_each_conjugate_reversed<count, pebbling_run<count>>(q, 0, [&](const Point& cube) {
      walk.advance(std::exchange(ahead, 1));
      f.multiply(factor(corrected(walk.current()[0]), cube));
    });
    f.multiply(line(corrected(walk.current()[0]), q));
  }

 private:
  static Point corrected(const Point& root) {
    return {root.x + F::constant(j % 3 * Spec::b), with_sign < j % 2 == 0 ? 1 : -1 > (root.y)};
  }

  static Factor<F> factor(const Point& root, const Point& cube) { return {root.x + cube.x, root.y, cube.y}; }

  static Fq6<F> line(const Point& p, const Point& q) {
    return {{-(p.y * (p.x + q.x)), p.y, {}}, {q.y, {}, {}}};
  }
};

/// The class of f^((q + 1)(q + 1 - εs)) with s = 3^((m+1)/2), whose order divides #E. Taking the class stands
/// for the power q^3 - 1, so there is no inversion.
template <class F>
CHAR3_NOINLINE TorusProjective<Fq6<F>> final_powering(const Fq6<F>& f) {
  using Spec = typename F::Parameters;
  const Fq6<F> in_t6 = f.frobenius() * f;
  const Fq6<F> power_s = in_t6.cubed((Spec::m + 1) / 2);
  return {in_t6.frobenius() * in_t6 * (epsilon<Spec> > 0 ? power_s.conjugate() : power_s)};
}

}  // namespace char3::ternary
