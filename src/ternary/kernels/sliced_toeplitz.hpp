// Toeplitz products on vertical slices, over F_3 and over F_9. See docs/kernels.md.
//
// For a size n, out[j] = Σ b[i] diagonals[j - i + n - 1]. A split into five blocks takes nine products of
// blocks, by the transposed form of Toom and Cook's method. Its points are 0 and the eighth roots of unity,
// which are all of F_9.
#pragma once

#include <array>

#include "algo/products.hpp"
#include "ternary/field/polynomial.hpp"
#include "ternary/kernels/fourier.hpp"
#include "ternary/kernels/sliced_blocks.hpp"
#include "ternary/kernels/split_plan.hpp"

namespace char3::ternary {

template <class K>
class SlicedToeplitz {
  using C = Column<K>;

 public:
  /// Coefficients in F_3 for one part, or in F_9 for two: the real parts, and the imaginary ones.
  template <std::size_t Parts, class T = C>
  using Vector = std::array<T*, Parts>;
  template <std::size_t Parts>
  using Input = Vector<Parts, const C>;

  /// Of the size plan.size(). `scratch` needs plan.scratch() columns.
  template <std::size_t Parts>
  CHAR3_NOINLINE static void product(const SplitPlan& plan, Vector<Parts> out, Input<Parts> diagonals,
                                     Input<Parts> b, C* scratch) {
    if (plan.fives > 0) return by_fifths({plan.fives - 1, plan.twos, plan.block}, out, diagonals, b, scratch);
    const std::size_t n = plan.size();
    if constexpr (Parts == 1) {
      by_halves(out[0], nullptr, diagonals[0], b[0], n, plan.block, scratch);
    } else {
      // Three real products, of which the first is the start of both others.
      C* operand = scratch;
      C* deeper = operand + 2 * n;
      combine<+1>(operand, diagonals[0], diagonals[1], 2 * n - 1);
      by_halves(out[1], nullptr, operand, b[0], n, plan.block, deeper);
      for (std::size_t i = 0; i < n; ++i) operand[i] = -(b[0][i] + b[1][i]);
      by_halves(out[0], out[1], diagonals[1], operand, n, plan.block, deeper);
      combine<-1>(operand, b[1], b[0], n);
      by_halves(out[1], out[1], diagonals[0], operand, n, plan.block, deeper);
    }
  }

  template <int Sign>
  static void combine(C* out, const C* a, const C* b, std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) out[i] = Sign > 0 ? a[i] + b[i] : a[i] - b[i];
  }

 private:
  /// The same for j < n, by the split of toeplitz.hpp down to blocks. `out` may be `base`, and `scratch`
  /// needs 3n.
  static void by_halves(C* out, const C* base, const C* diagonals, const C* b, std::size_t n,
                        std::size_t block, C* scratch) {
    if (n <= block) return SlicedBlock<K>::product(out, base, diagonals, b, n);
    const std::size_t half = n / 2;
    C* shared = scratch;
    C* operand = shared + half;
    C* deeper = operand + n;
    combine<+1>(operand, b, b + half, half);
    by_halves(shared, nullptr, diagonals + half, operand, half, block, deeper);
    for (const std::size_t j : {std::size_t{0}, half}) {
      if (base != nullptr) combine<+1>(out + j, base + j, shared, half);
      combine<-1>(operand, diagonals + 2 * j, diagonals + half, n - 1);
      by_halves(out + j, base != nullptr ? out + j : shared, operand, b + half - j, half, block, deeper);
    }
  }

  /// The values of one operand or product at ω^k for k < 8, and for k = 8 at 0. Over F_3 those at conjugate
  /// points, k and 3k, are conjugate: only one is kept, and one that is its own conjugate has one part.
  template <std::size_t Parts>
  struct Values {
    C* first;
    std::size_t length;

    static constexpr int conjugate(int k) { return k == 8 ? 8 : 3 * k % 8; }
    static constexpr std::size_t parts_at(int k) {
      return Parts == 2 ? 2 : conjugate(k) < k ? 0 : conjugate(k) == k ? 1 : 2;
    }
    static constexpr std::size_t parts_below(int k) {
      return k == 0 ? 0 : parts_below(k - 1) + parts_at(k - 1);
    }
    static constexpr std::size_t all_parts = parts_below(9);

    template <int Point, class T = C>
    [[nodiscard]] CHAR3_INLINE Vector<parts_at(Point), T> at() const {
      constexpr std::size_t below = parts_below(Point);
      return algo::array_of<parts_at(Point)>(
          [&](std::size_t part) -> T* { return first + (below + part) * length; });
    }

    template <int Point, class Value>
    CHAR3_INLINE void store(std::size_t i, const Value& value) const {
      if constexpr (parts_at(Point) > 0) write(at<Point>(), i, value);
    }
    template <int Point>
    [[nodiscard]] CHAR3_INLINE auto load(std::size_t i) const {
      if constexpr (parts_at(Point) > 0) {
        return read(at<Point>(), i);
      } else {
        const auto other = read(at<conjugate(Point)>(), i);
        return fourier::complex(other.re, -other.im);
      }
    }
  };

  template <std::size_t Parts, class T>
  CHAR3_INLINE static auto read(const Vector<Parts, T>& from, std::size_t i) {
    if constexpr (Parts == 1) {
      return fourier::complex(from[0][i], fourier::Zero());
    } else {
      return fourier::complex(from[0][i], from[1][i]);
    }
  }

  template <std::size_t Parts, class Value>
  CHAR3_INLINE static void write(const Vector<Parts>& to, std::size_t i, const Value& value) {
    CHAR3_UNROLL
    for (C* part : to) {
      __builtin_prefetch(part + i + 2, 1);
      if constexpr (sizeof(C) > 64) __builtin_prefetch(&part[i + 2].trits.negative, 1);
    }
    to[0][i] = value.re;
    if constexpr (Parts == 2) to[1][i] = value.im;
  }

  /// With the blocks b_i of b, from the top, and the overlapping blocks e_t of the diagonals, block j of the
  /// product is Σ b_i e_(i+j). If e_t = Σ E(x) x^t over the points x, that is Σ x^j E(x) b(x).
  template <std::size_t Parts>
  CHAR3_NOINLINE static void by_fifths(const SplitPlan& inner, Vector<Parts> out, Input<Parts> diagonals,
                                       Input<Parts> b, C* scratch) {
    using namespace fourier;
    using V = Values<Parts>;
    const std::size_t h = inner.size();
    // Each product takes the place of an earlier value of b.
    const V products{scratch, h};
    const V of_b{products.first + 2 * h, h};
    const V of_diagonals{of_b.first + V::all_parts * h, 2 * h - 1};
    C* deeper = of_diagonals.first + V::all_parts * of_diagonals.length;

    for (std::size_t i = 0; i < 2 * h - 1; ++i) {
      const auto block = [&](int t) __attribute__((always_inline)) {
        return read(diagonals, static_cast<std::size_t>(t) * h + i);
      };
      transform(
          [&](int t) __attribute__((always_inline)) { return block(t == 0 ? 8 : t); },
          [&]<int Point>(Index<Point> /*k*/, const auto& value)
              __attribute__((always_inline)) { of_diagonals.template store<(8 - Point) % 8>(i, value); });
      of_diagonals.template store<8>(i, plus_turned<2>(block(8), block(0)));
    }
    for (std::size_t i = 0; i < h; ++i) {
      const auto block = [&]<int T>(Index<T> /*t*/) __attribute__((always_inline)) {
        if constexpr (T < 5) {
          return read(b, (4 - T) * h + i);
        } else {
          return complex(Zero(), Zero());
        }
      };
      transform(
          block, [&]<int Point>(Index<Point> /*k*/, const auto& value)
                     __attribute__((always_inline)) { of_b.template store<Point>(i, value); });
      of_b.template store<8>(i, block(Index<0>()));
    }
    unrolled<9>(CHAR3_STEP(Point) {
      if constexpr (V::parts_at(Point) > 0) {
        product<V::parts_at(Point)>(inner, products.template at<Point>(),
                                    of_diagonals.template at<Point, const C>(),
                                    of_b.template at<Point, const C>(), deeper);
      }
    });
    for (std::size_t i = 0; i < h; ++i) {
      // The inverse transform divides by 8, which is -1.
      const auto emit = [&](std::size_t j, const auto& sum) __attribute__((always_inline)) {
        write(out, j * h + i, plus_turned<2>(complex(Zero(), Zero()), sum));
      };
      transform(
          [&]<int Point>(Index<Point> /*k*/)
              __attribute__((always_inline)) { return products.template load<Point>(i); },
          [&]<int J>(Index<J> /*j*/, const auto& sum) __attribute__((always_inline)) {
            if constexpr (J == 0) {
              emit(0, plus_turned<0>(sum, products.template load<8>(i)));
            } else if constexpr (J < 5) {
              emit(J, sum);
            }
          });
    }
  }
};

}  // namespace char3::ternary
