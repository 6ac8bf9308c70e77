// FpLanes against NTL, with limbs and values at the bounds of docs/kernels.md.
#include "operations.hpp"
#include "prime/lazy/growth.hpp"
#include "support/tower_oracle.hpp"

namespace char3::test {
namespace {

using NTL::ZZ;
using LaneValues = std::array<ZZ, 8>;
using LaneLimbs = std::vector<LaneLimb>;

template <class C>
struct LaneOracle {
  using Spec = typename C::Parameters;
  static constexpr std::size_t count = (C::Fp::bits + 3 + 51) / 52;
  ZZ p = integer_of(detail::decimal(prime::characteristic<Spec>.limbs));
  ZZ r = NTL::power2_ZZ(52 * count);
  ZZ r_inverse = InvMod(r % p, p);

  /// Values below `multiple` times p: around each multiple of p/2, where the top limb decides on a
  /// correction, with the other limbs as they are, all zeros and all ones.
  [[nodiscard]] std::vector<ZZ> elements(long multiple = 2) const {
    std::vector<ZZ> all = awkward_residues(multiple * p, 4);
    const ZZ top = r >> 52;
    for (long halves = 0; halves <= 2 * multiple; ++halves) {
      const ZZ middle = halves * p / 2;
      const ZZ floor = middle / top * top;
      for (const ZZ& a : {middle - 1, middle, middle + 1, floor - 1, floor, floor + top - 1, floor + top}) {
        if (a >= 0 && a < multiple * p) all.push_back(a);
      }
    }
    return all;
  }

  /// Appends `size` limbs. With a `loan`, each takes that many units from the next, as limbs that have not
  /// carried do.
  static void append(LaneLimbs& limbs, const LaneValues& values, std::size_t size = count, long loan = 0) {
    const std::size_t first = limbs.size();
    limbs.resize(first + size);
    for (std::size_t lane = 0; lane < 8; ++lane) {
      ZZ rest = values[lane];
      for (std::size_t i = 0; i < size; ++i) {
        const ZZ limb = i + 1 == size ? rest : rest % (ZZ(1) << 52) + (ZZ(loan) << 52);
        limbs[first + i][lane] = to_long(limb);
        rest = (rest - limb) >> 52;
      }
    }
  }

  static ZZ value(std::span<const LaneLimb> limbs, std::size_t lane) {
    ZZ sum;
    for (std::size_t i = limbs.size(); i-- > 0;) sum = (sum << 52) + limbs[i][lane];
    return sum;
  }

  /// Element number `index` of a result, which must keep the bounds of an element.
  [[nodiscard]] ZZ element(const LaneLimbs& limbs, std::size_t lane, std::size_t index = 0,
                           long multiple = 2) const {
    const auto own = std::span(limbs).subspan(index * count, count);
    for (const LaneLimb& limb : own) EXPECT_EQ(limb[lane] >> 52, 0);
    EXPECT_LT(value(own, lane), multiple * p);
    return value(own, lane);
  }

  static LaneLimbs run(LaneOperation operation, LaneLimbs a, LaneLimbs b) {
    LaneLimbs out(12 * count);
    a.resize(out.size());
    b.resize(out.size());
    run_in_lanes<Spec>(operation, a.data(), b.data(), out.data());
    return out;
  }
};

/// Calls visit(a, b) so that every pair of `values` meets in some lane.
template <class Visit>
void for_each_pair_of(const std::vector<ZZ>& values, const Visit& visit) {
  const std::size_t size = values.size();
  for (std::size_t first = 0; first < size * size && !testing::Test::HasFailure(); first += 8) {
    LaneValues a;
    LaneValues b;
    for (std::size_t lane = 0; lane < 8; ++lane) {
      a[lane] = values[(first + lane) % size];
      b[lane] = values[(first + lane) / size % size];
    }
    visit(a, b);
  }
}

constexpr auto for_each_curve_with_lanes = [](const auto& visit) {
  for_each_prime_curve([&]<class C>(C curve) {
    if constexpr (std::ranges::count(C::kernels, Kernel::avx512) != 0) visit(curve);
  });
};

#define LANE_TEST(Name) CHAR3_TEST_OVER(Name, for_each_curve_with_lanes, std::array{Kernel::avx512})

LANE_TEST(LaneElementsAgreeWithNtl) {
  const LaneOracle<C> ntl;
  const ZZ& p = ntl.p;
  for_each_pair_of(ntl.elements(), [&](const LaneValues& a, const LaneValues& b) {
    LaneLimbs x;
    LaneLimbs y;
    ntl.append(x, a);
    ntl.append(y, b);
    const auto check = [&](LaneOperation operation, const auto& expected, long multiple = 2) {
      const LaneLimbs out = ntl.run(operation, x, y);
      for (std::size_t i = 0; i < 8; ++i) {
        EXPECT_EQ(ntl.element(out, i, 0, multiple) % p, expected(a[i], b[i]) % p)
            << static_cast<int>(operation) << " on " << a[i] << ", " << b[i];
      }
    };
    using enum LaneOperation;
    check(sum, std::plus<>());
    check(unreduced_sum, std::plus<>(), 4);
    check(difference, std::minus<>());
    check(product, [&](const ZZ& u, const ZZ& v) { return u * v * ntl.r_inverse; });
    check(square, [&](const ZZ& u, const ZZ&) { return u * u * ntl.r_inverse; });
    check(combination, [](const ZZ& u, const ZZ& v) { return 9 * u - v; });
    check(half, [&](const ZZ& u, const ZZ&) { return u * (p + 1) / 2; });
    check(stored, [](const ZZ& u, const ZZ&) { return u; });
    check(inverse, [&](const ZZ& u, const ZZ&) { return u % p == 0 ? ZZ() : InvMod(u % p, p) * sqr(ntl.r); });
    const LaneLimb zeros = ntl.run(is_zero, x, y)[0];
    for (std::size_t i = 0; i < 8; ++i) EXPECT_EQ(zeros[i], a[i] % p == 0 ? -1 : 0) << a[i];
  });
}

LANE_TEST(WideLanesAgreeWithNtl) {
  using enum LaneOperation;
  const LaneOracle<C> ntl;
  const ZZ& p = ntl.p;
  constexpr std::size_t wide = 2 * LaneOracle<C>::count;
  const auto wide_value = [&](const LaneLimbs& limbs, std::size_t lane) {
    return ntl.value(std::span(limbs).first(wide), lane);
  };
  for_each_pair_of(ntl.elements(4), [&](const LaneValues& a, const LaneValues& b) {
    LaneLimbs x;
    LaneLimbs y;
    ntl.append(x, a);
    ntl.append(y, b);
    const LaneLimbs out = ntl.run(wide_product, x, y);
    for (std::size_t i = 0; i < 8; ++i) EXPECT_EQ(wide_value(out, i), a[i] * b[i]);
  });

  // Of both signs: up to 99 pR for a combination, and ten times that for a reduction.
  std::vector<ZZ> values;
  for (const ZZ& a : awkward_residues(99 * p * ntl.r, 4)) values.insert(values.end(), {a, -a});
  for (const long loan : {0L, 100L, -100L}) {
    for_each_pair_of(values, [&](const LaneValues& a, const LaneValues& b) {
      LaneValues large;
      for (std::size_t i = 0; i < 8; ++i) large[i] = 9 * a[i] - b[i];
      std::array<LaneLimbs, 3> limbs;
      ntl.append(limbs[0], a, wide, loan);
      ntl.append(limbs[1], b, wide, -loan);
      ntl.append(limbs[2], large, wide, loan * 1022 / 100);  // just below 2^62
      const LaneLimbs combined = ntl.run(wide_combination, limbs[0], limbs[1]);
      const LaneLimbs halved = ntl.run(wide_half, limbs[2], {});
      const LaneLimbs reduced = ntl.run(reduction, limbs[2], {});
      for (std::size_t i = 0; i < 8; ++i) {
        EXPECT_EQ(wide_value(combined, i) % p, large[i] % p) << a[i] << ", " << b[i];
        EXPECT_EQ(2 * wide_value(halved, i) % p, large[i] % p) << large[i];
        EXPECT_EQ(ntl.element(reduced, i) % p, large[i] * ntl.r_inverse % p) << large[i];
      }
    });
  }
}

// A lazy element may equal 2p.
LANE_TEST(LazyLanesKeepTheirBounds) {
  const LaneOracle<C> ntl;
  auto values = ntl.elements();
  values.push_back(2 * ntl.p);
  const auto factors = greatest_factors<typename C::Parameters>();
  for_each_pair_of(values, [&](const LaneValues& a, const LaneValues& b) {
    LaneLimbs x;
    LaneLimbs y;
    ntl.append(x, a);
    ntl.append(y, b);
    const LaneLimbs sums = ntl.run(LaneOperation::greatest_sum, x, y);
    const LaneLimbs folded = ntl.run(LaneOperation::folded_sum, x, y);
    for (std::size_t i = 0; i < 8; ++i) {
      for (std::size_t j = 0; j < factors.size(); ++j)
        EXPECT_EQ(ntl.element(sums, i, j) % ntl.p, factors[j] * a[i] * b[i] * ntl.r_inverse % ntl.p)
            << a[i] << ", " << b[i];
      EXPECT_EQ(ntl.element(folded, i) % ntl.p, 200 * (a[i] - b[i]) % ntl.p);
    }
  });
}

// The longest sums of wide values are here. Half of the rounds draw only 0 and the greatest limbs and values.
LANE_TEST(TowersInLanesAgreeWithNtl) {
  using enum LaneOperation;
  using NTL::ZZ_pX;
  if (!prime::lazy::FitsLanes<typename C::Parameters>) GTEST_SKIP() << "this tower does not run in lanes";
  const LaneOracle<C> ntl;
  const TowerOracle<C> tower(ntl.p, ntl.r_inverse);
  const ZZ_pX& modulus = tower.modulus;
  const auto in_tower = [&](const LaneLimbs& limbs, std::size_t lane) {
    ZZ_pX all;
    for (std::size_t j = 0; j < 12; ++j) all += tower.term(ntl.element(limbs, lane, j), j % 2, j / 2);
    return all;
  };

  const ZZ top = ntl.r >> 52;
  const std::array<std::vector<ZZ>, 2> sources{
      {{ZZ(), 2 * ntl.p - 1, 2 * ntl.p / top * top - 1}, ntl.elements()}};
  auto generator = seeded();
  for (std::size_t round = 0; round < 60 && !testing::Test::HasFailure(); ++round) {
    const auto drawn = [&] {
      const std::vector<ZZ>& source = sources[round % 2];
      LaneLimbs limbs;
      for (std::size_t j = 0; j < 12; ++j) {
        LaneValues values;
        for (std::size_t lane = 0; lane < 8; ++lane)
          values[lane] = source[round < 6 ? round / 2 : generator() % source.size()];
        ntl.append(limbs, values);
      }
      return limbs;
    };
    const LaneLimbs a = drawn();
    const LaneLimbs b = drawn();
    const LaneLimbs ab = ntl.run(tower_product, a, b);
    const LaneLimbs aa = ntl.run(tower_square, a, {});
    for (std::size_t lane = 0; lane < 8; ++lane) {
      EXPECT_EQ(in_tower(ab, lane), in_tower(a, lane) * in_tower(b, lane) % modulus);
      EXPECT_EQ(in_tower(aa, lane), sqr(in_tower(a, lane)) % modulus);
    }
  }
}

}  // namespace
}  // namespace char3::test
