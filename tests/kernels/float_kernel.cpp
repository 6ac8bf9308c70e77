// The overflow proof of Naehrig, Niederhagen and Schwabe, section 5.1. The kernel has no branch on a value,
// so one run with the worst case of every number bounds all runs.
#include <cmath>

#include "prime/kernels/float.hpp"
#include "prime/pairing/pair_loops.hpp"
#include "support/support.hpp"

namespace char3::test {
namespace {

/// A double, and a bound on its absolute value over all inputs.
struct Bounded {
  static inline double largest = 0;
  double value = 0;
  double bound = 0;

  Bounded() = default;
  explicit Bounded(double constant) : Bounded(constant, std::abs(constant)) {}
  Bounded(double actual, double worst) : value(actual), bound(worst) {
    largest = worst > largest ? worst : largest;
  }

  explicit operator std::int64_t() const { return static_cast<std::int64_t>(value); }
  Bounded operator+(const Bounded& b) const { return {value + b.value, bound + b.bound}; }
  Bounded operator-(const Bounded& b) const { return {value - b.value, bound + b.bound}; }
  Bounded operator*(const Bounded& b) const { return {value * b.value, bound * b.bound}; }
  Bounded operator*(double constant) const { return *this * Bounded(constant); }
};

/// The estimate of a quotient below 2^33, fused or not, is within 1/2 + 2^-19 of the truth.
Bounded take_multiples(Bounded& h, double radix) {
  const double slack = 0.5 + 0x1p-19;
  const Bounded quotient(prime::take_multiples(h.value, radix), std::floor(h.bound / radix + slack));
  Bounded::largest = std::max(Bounded::largest, quotient.bound < 0x1p33 ? quotient.bound * radix : 0x1p53);
  h.bound = std::floor(radix * slack);
  return quotient;
}

struct BoundedPair {
  Bounded low;
  Bounded high;

  const Bounded& operator[](std::size_t i) const { return i == 0 ? low : high; }
  BoundedPair operator+(const BoundedPair& b) const { return {low + b.low, high + b.high}; }
  BoundedPair operator-(const BoundedPair& b) const { return {low - b.low, high - b.high}; }
  BoundedPair operator*(const BoundedPair& b) const { return {low * b.low, high * b.high}; }
  BoundedPair operator*(double constant) const { return {low * constant, high * constant}; }
};

BoundedPair take_multiples(BoundedPair& h, double radix) {
  return {take_multiples(h.low, radix), take_multiples(h.high, radix)};
}

struct BoundedNumbers {
  using Single = Bounded;
  using Pair = BoundedPair;
  static Bounded from_piece(std::uint16_t piece) { return {static_cast<double>(piece), 65535}; }
};

struct BoundTracking : prime::Portable {};

TEST(FloatKernel, NoInputLeavesThe53BitRange) {
  using C = Bn257;
  using F = prime::Fp<C::Parameters, BoundTracking>;
  using Loops = prime::PairLoops<F, prime::FloatPairing<F, BoundedNumbers>>;
  const std::array ps{C::G1::generator(), C::G1::generator().doubled()};
  const std::array qs{C::G2::generator(), C::G2::generator()};
  const std::array prepared{C::Prepared(qs[0]), C::Prepared(qs[1])};
  const auto reduced = [](const prime::Sextic<prime::TwistField<F>>& f, detail::Exponent exponent) {
    return C::GT::from_field(std::bit_cast<C::Field>(Loops::reduced(f, exponent)));
  };

  for (const Algorithm algorithm : {Algorithm::automatic, Algorithm::projective, Algorithm::affine}) {
    EXPECT_EQ(reduced(Loops::product(ps, qs, algorithm), detail::Exponent::standard),
              C::GT::generator().cube());
  }
  EXPECT_EQ(reduced(Loops::prepared_product(ps, prepared), detail::Exponent::exact),
            pair_exact(ps[0], qs[0]).cube());
  EXPECT_LT(Bounded::largest, 0x1p53);
  std::cout << "the largest bound is 2^" << std::log2(Bounded::largest) << '\n';

  // The same type does see the overflow when a sum skips its short reduction.
  using Element = prime::Quadratic<prime::FloatFp<C::Parameters, BoundedNumbers>>;
  const Element a(qs[0].coordinates().x);
  static_cast<void>(Element(a.digits + a.digits) * Element(a.digits + a.digits));
  EXPECT_GT(Bounded::largest, 0x1p53);
}

}  // namespace
}  // namespace char3::test
