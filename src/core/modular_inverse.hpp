// Constant-time inversion and quadratic character, after Bernstein and Yang, "Fast constant-time gcd
// computation and modular inversion". Division steps are taken 62 at a time on single words. Their δ starts
// at 1/2, which takes a fifth fewer steps than 1: Wuille, "Bounds on divsteps iterations in safegcd".
#pragma once

#include "core/montgomery.hpp"

namespace char3::core {

__extension__ using SignedDoubleLimb = __int128;

/// The effect of 62 division steps: 2^62 (f, g) becomes (u f + v g, q f + r g).
struct Transition {
  std::int64_t u, v, q, r;
};

/// 62 division steps, which depend only on the low bits of f and g. ζ is -(δ + 1/2).
Transition division_steps(std::uint64_t& zeta, std::uint64_t f, std::uint64_t g);

/// Division steps that keep track of the Jacobi symbol (g / |f|). Hamburg, "Computing the Jacobi symbol using
/// Bernstein-Yang".
class SymbolSteps {
 public:
  static constexpr int count = 30;

  /// That many steps, scaled as 62 would be. Each call must be followed by settle().
  Transition take(std::uint64_t f, std::uint64_t g);
  /// From the sign masks of f, before the steps and after them.
  void settle(std::uint64_t was_negative, std::uint64_t is_negative);
  /// Whether the symbol is the negative of what it was at the start.
  [[nodiscard]] bool is_flipped() const { return (flips_ & 1) != 0; }

 private:
  std::uint64_t zeta_ = ~std::uint64_t{0};
  std::uint64_t flips_ = 0;
  std::uint64_t half_turns_ = 0;  // of the row of f in the last steps, modulo 4
};

/// So many steps bring any g to 0, as Harrison proved in HOL Light.
constexpr std::size_t steps_for(std::size_t bits) { return 9437 * bits / 4096 + 1; }

/// A signed integer in limbs of 62 bits; the top limb holds the sign.
template <std::size_t N>
struct Signed62 {
  static constexpr std::size_t size = 64 * N / 62 + 1;
  static constexpr std::uint64_t low_bits = (std::uint64_t{1} << 62) - 1;
  std::array<std::int64_t, size> limbs{};

  explicit Signed62(const Limbs<N>& a) {
    for (std::size_t i = 0; i < size; ++i) {
      const std::size_t word = 62 * i / 64;
      const DoubleLimb two = (word < N ? a[word] : 0) | DoubleLimb{word + 1 < N ? a[word + 1] : 0} << 64;
      limbs[i] = static_cast<std::int64_t>(static_cast<std::uint64_t>(two >> (62 * i % 64)) & low_bits);
    }
  }

  /// The value modulo 2^(64 N).
  [[nodiscard]] Limbs<N> wrapped() const {
    Limbs<N> a{};
    for (std::size_t i = 0; i < size; ++i) {
      const std::size_t word = 62 * i / 64;
      const DoubleLimb two = static_cast<DoubleLimb>(limbs[i]) << (62 * i % 64);
      if (word < N) a[word] |= static_cast<std::uint64_t>(two);
      if (word + 1 < N) a[word + 1] |= static_cast<std::uint64_t>(two >> 64);
    }
    return a;
  }

  [[nodiscard]] std::uint64_t low() const { return static_cast<std::uint64_t>(limbs[0]); }
  [[nodiscard]] std::int64_t sign_mask() const { return limbs[size - 1] >> 63; }

  /// The integer whose limb i is column(i), with carries, divided exactly by 2^62.
  template <class Column>
  CHAR3_INLINE void assign_shifted(const Column& column) {
    SignedDoubleLimb carry = column(0) >> 62;
    CHAR3_UNROLL
    for (std::size_t i = 1; i < size; ++i, carry >>= 62) {
      carry += column(i);
      limbs[i - 1] = static_cast<std::int64_t>(static_cast<std::uint64_t>(carry) & low_bits);
    }
    limbs[size - 1] = static_cast<std::int64_t>(carry);
  }

  /// The columns of u x + v y.
  CHAR3_INLINE static auto combination(std::int64_t u, const Signed62& x, std::int64_t v, const Signed62& y) {
    return [=, &x, &y](std::size_t i) {
      return SignedDoubleLimb{u} * x.limbs[i] + SignedDoubleLimb{v} * y.limbs[i];
    };
  }

  CHAR3_INLINE static void advance(const Transition& by, Signed62& f, Signed62& g) {
    const Signed62 old_f = f;
    f.assign_shifted(combination(by.u, old_f, by.v, g));
    g.assign_shifted(combination(by.q, old_f, by.r, g));
  }
};

/// Whether a is a square modulo the prime p, as 0 is. It is below p, which is below R/4.
template <std::size_t N>
CHAR3_NOINLINE bool is_modular_square(const Limbs<N>& a, const Modulus<N>& modulus) {
  Signed62<N> f(modulus.p);
  Signed62<N> g(a);
  SymbolSteps steps;
  for (std::size_t done = 0; done < steps_for(modulus.bits); done += SymbolSteps::count) {
    const auto was_negative = static_cast<std::uint64_t>(f.sign_mask());
    Signed62<N>::advance(steps.take(f.low(), g.low()), f, g);
    steps.settle(was_negative, static_cast<std::uint64_t>(f.sign_mask()));
  }
  return any(!steps.is_flipped(), are_equal(a, {}));
}

/// scale / a mod p, or 0 if a has no inverse. Both are below p, which is below R/4.
template <std::size_t N>
CHAR3_NOINLINE Limbs<N> modular_quotient(const Limbs<N>& scale, const Limbs<N>& a,
                                         const Modulus<N>& modulus) {
  using Integer = Signed62<N>;
  const Integer p(modulus.p);
  // Throughout, d a = f scale and e a = g scale modulo p, with d and e in (-2p, p).
  Integer f = p;
  Integer g(a);
  Integer d(Limbs<N>{});
  Integer e(scale);

  // Adds the multiple of p that makes the division by 2^62 exact and keeps the range.
  const auto modulo_p = [&](std::int64_t u, const Integer& x, std::int64_t v, const Integer& y) {
    const auto column = Integer::combination(u, x, v, y);
    std::int64_t multiple = (u & x.sign_mask()) + (v & y.sign_mask());
    const std::uint64_t excess =
        static_cast<std::uint64_t>(multiple) - modulus.minus_inverse * static_cast<std::uint64_t>(column(0));
    multiple -= static_cast<std::int64_t>(excess & Integer::low_bits);
    return [=, &p](std::size_t i) { return column(i) + SignedDoubleLimb{multiple} * p.limbs[i]; };
  };

  std::uint64_t zeta = ~std::uint64_t{0};
  for (std::size_t done = 0; done < steps_for(modulus.bits); done += 62) {
    const Transition by = division_steps(zeta, f.low(), g.low());
    const auto [u, v, q, r] = by;
    const Integer old_d = d;
    Integer::advance(by, f, g);
    d.assign_shifted(modulo_p(u, old_d, v, e));
    e.assign_shifted(modulo_p(q, old_d, r, e));
  }

  // Now f is ±gcd(a, p). Bring d from (-2p, p) to [0, p).
  const bool is_unit =
      any(are_equal(f.wrapped(), Natural<N>(1).limbs), are_equal(f.wrapped(), Natural<N>(-1).limbs));
  Natural<N> result(select(is_unit, d.wrapped(), Limbs<N>{}));
  for (int i = 0; i < 2; ++i) assign_if(result.is_negative(), result, result + Natural<N>(modulus.p));
  return select(f.sign_mask() != 0, modulus.subtract(Limbs<N>{}, result.limbs), result.limbs);
}

}  // namespace char3::core
