// Residues in doubles against NTL, with integers and lanes at the bounds that their types allow. Products are
// not fused here, as they are in the avx2 kernel.
#include "prime/doubles/conversion.hpp"
#include "prime/field/automatic.hpp"
#include "support/ntl.hpp"

namespace char3::test {
namespace {

/// Two doubles are a vector on every CPU.
struct TwoDoubles : prime::Portable {
  using DoubleVector [[gnu::vector_size(16)]] = double;
  [[maybe_unused]] static constexpr std::size_t accumulators = 12;
};

/// The bases for vectors of Width doubles, by their definition.
template <class C, std::size_t Width>
struct DoublesOracle {
  using Spec = typename C::Parameters;
  static constexpr const prime::lazy::doubles::Bases& bases = prime::lazy::doubles::bases_for<Spec, Width>;
  static constexpr std::size_t count = bases.count;
  using Lanes = std::array<double, 2 * count>;

  NTL::ZZ p = integer_of(detail::decimal(prime::characteristic<Spec>.limbs));
  NTL::ZZ unit = p * long{count};
  NTL::ZZ a{1};
  NTL::ZZ b{1};

  DoublesOracle() {
    for (std::size_t j = 0; j < 2 * count; ++j) (j < count ? a : b) *= modulus(j);
  }

  static const auto& base(std::size_t lane) { return lane < count ? bases.a : bases.b; }
  static long modulus(std::size_t lane) { return static_cast<long>(base(lane).integers.at(lane % count)); }
  static NTL::ZZ scale(std::size_t lane) { return NTL::conv<NTL::ZZ>(base(lane).chunks[0].at(lane % count)); }

  /// The lanes of the sum t, each as near as it can be to `limit`, on this side of it, with a random sign.
  static Lanes sum_of(const NTL::ZZ& t, long limit, std::mt19937_64& generator) {
    Lanes lanes{};
    for (std::size_t j = 0; j < lanes.size(); ++j) {
      const long sign = generator() % 2 == 0 ? 1 : -1;
      lanes.at(j) = static_cast<double>(sign * (limit - (limit - sign * t * sqr(scale(j))) % modulus(j)));
    }
    return lanes;
  }

  /// The integer that both bases hold. It must keep the bounds of an element.
  [[nodiscard]] NTL::ZZ integer(const Lanes& lanes) const {
    NTL::ZZ x;
    NTL::ZZ product(1);
    for (std::size_t j = 0; j < lanes.size(); ++j) {
      const NTL::ZZ m(modulus(j));
      EXPECT_LE(std::abs(lanes.at(j)), static_cast<double>(bases.half));
      EXPECT_EQ(lanes.at(j), std::round(lanes.at(j)));
      CRT(x, product, NTL::conv<NTL::ZZ>(lanes.at(j)) * InvMod(scale(j) % m, m) % m, m);
    }
    EXPECT_LE(abs(x), unit);
    return x;
  }

  /// The inequalities of docs/mathematics.md, in exact integers.
  void check_bounds() const {
    const NTL::ZZ half(bases.half);
    const NTL::ZZ exact = NTL::power2_ZZ(53) - bases.top;
    EXPECT_LE(bases.room * sqr(half), exact);
    EXPECT_LE(long{count} * sqr(half) + (long{count} * half / 2 + 1) * half, exact);
    NTL::ZZ quotient;
    for (std::size_t i = 0; i < count; ++i) quotient += half * (a / modulus(i));
    EXPECT_LE(bases.capacity * sqr(unit) + quotient * p, unit * a);
    EXPECT_LT(4 * unit, b);
    for (const auto* base : {&bases.a, &bases.b}) {
      for (const auto* table : {&base->chunks, &base->from_other}) {
        for (const auto& row : *table)
          for (const double entry : row) EXPECT_LE(std::abs(entry), static_cast<double>(bases.half));
      }
    }
  }
};

PRIME_TEST(NoDoubleOfAReductionCanLoseABit) {
  DoublesOracle<C, 2>().check_bounds();
  DoublesOracle<C, 4>().check_bounds();
}

PRIME_TEST(ReductionsInDoublesAgreeWithNtl) {
  using F = prime::Fp<typename C::Parameters, TwoDoubles>;
  using Element = prime::lazy::InDoubles<F>;
  using Oracle = DoublesOracle<C, 2>;
  constexpr int capacity = Oracle::bases.capacity;
  constexpr int room = std::min(Oracle::bases.room, capacity);
  const Oracle ntl;
  const NTL::ZZ over_a = InvMod(ntl.a % ntl.p, ntl.p);
  auto generator = seeded();

  const auto check = [&]<int Units>(const NTL::ZZ& t) {
    const auto lanes = Oracle::sum_of(t, Units * Oracle::bases.half * Oracle::bases.half, generator);
    const auto x =
        prime::lazy::reduced<Element>(std::bit_cast<prime::lazy::SumInDoubles<F, Units, 0, capacity>>(lanes));
    const NTL::ZZ r = ntl.integer(std::bit_cast<typename Oracle::Lanes>(x));
    ASSERT_EQ(r % ntl.p, t * over_a % ntl.p) << t;

    const F in_limbs = prime::lazy::leave(x);
    ASSERT_EQ(integer_of(std::bit_cast<typename C::Fp>(in_limbs).encode()), r * over_a % ntl.p) << t;
    ASSERT_EQ(ntl.integer(std::bit_cast<typename Oracle::Lanes>(prime::lazy::enter(in_limbs))) % ntl.p,
              r % ntl.p);
  };
  for (const NTL::ZZ& magnitude : awkward_residues(capacity * sqr(ntl.unit) + 1, 100)) {
    for (const NTL::ZZ& t : {magnitude, -magnitude}) {
      check.template operator()<room>(t);
      // The most that the lanes of B can hold and not be centred first.
      check.template operator()<std::min(Oracle::bases.room - int{Oracle::count}, room)>(t);
    }
  }
}

}  // namespace
}  // namespace char3::test
