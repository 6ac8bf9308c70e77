// The counting fields, as a user's formula meets them.
#include <set>
#include <thread>

#include "support/support.hpp"

namespace char3::test {
namespace {

/// A formula gives the same value whether it is counted or not.
template <class T, class Formula>
OperationCounts counts_of(const Formula& formula) {
  auto generator = seeded();
  const auto a = T::random(generator);
  const auto b = T::random(generator);
  decltype(formula(counted(a), counted(b))) result;
  const auto counts = count_operations([&] { result = formula(counted(a), counted(b)); });
  EXPECT_EQ(uncounted(result), formula(a, b));
  return counts;
}

constexpr auto multiplied = [](const auto& a, const auto& b) { return a * b; };

CURVE_TEST(EachOperationCountsOnce) {
  const auto counts = counts_of<typename C::G1::Field>(
      [](const auto& a, const auto& b) { return (a * b + a.square() * b - b * b).inverse() + a + b; });
  EXPECT_EQ(
      counts,
      (OperationCounts{
          .products = 3, .squares = 1, .sums = 4, .inversions = 1, .reductions = C::is_symmetric ? 0U : 4U}));
}

// The counts of Karatsuba's method, and of interpolation at five points.
TERNARY_TEST(TernaryTowersHaveTheirCounts) {
  EXPECT_EQ(counts_of<typename C::Fq3>(multiplied).products, 6U);
  EXPECT_EQ(counts_of<typename C::Fq6>(multiplied).products, 15U);
  const auto cube = counts_of<typename C::Fq6>([](const auto& a, const auto& /*b*/) { return a.cube(); });
  EXPECT_TRUE(cube.cubes == 6 && cube.products == 0);
  EXPECT_EQ(counts_of<typename C::Fq6>([](const auto& a, const auto& b) { return a - b; }),
            OperationCounts{.sums = 6});
  EXPECT_EQ(
      counts_of<typename C::Fq6>([](const auto& a, const auto& /*b*/) { return a.inverse(); }).inversions,
      1U);
}

// Aranha, Karabina, Longa, Gebotys and López, "Faster explicit formulas for computing pairings over ordinary
// curves".
PRIME_TEST(PrimeTowersHaveTheirCounts) {
  const auto check = [](const OperationCounts& counts, std::uint64_t products, std::uint64_t reductions) {
    EXPECT_EQ(counts.products, products);
    EXPECT_EQ(counts.reductions, reductions);
  };
  check(counts_of<typename C::Fp2>(multiplied), 3, 2);
  constexpr std::uint64_t k = C::Parameters::Family::embedding_degree;
  constexpr std::uint64_t in_twist_field = k == 12 ? 3 : k == 24 ? 9 : 27;
  check(counts_of<typename C::Field::Half>(multiplied), 6 * in_twist_field, k / 2);
  check(counts_of<typename C::Field>(multiplied), 18 * in_twist_field, k);
}

SAMPLE_TEST(CountsNestAndStayOnTheirThread) {
  const auto a = counted(C::G1::Field::one());
  OperationCounts inner;
  const auto outer = count_operations([&] {
    inner = count_operations([&] { return a + a; });
    std::thread([&] { static_cast<void>(a + a); }).join();
    return a - a + counted(uncounted(a) + uncounted(a));
  });
  EXPECT_EQ(inner.sums, 1U);
  EXPECT_EQ(outer.sums, 3U);
}

SAMPLE_TEST(EveryAlgorithmIsCountedAlikeEachTime) {
  const auto calls = count_algorithms<C>();
  const auto again = count_algorithms<C>();
  ASSERT_EQ(calls.size(), again.size());
  std::set<std::string_view> algorithms;
  for (std::size_t i = 0; i < calls.size(); ++i) {
    EXPECT_EQ(calls[i].counts, again[i].counts) << calls[i].call << ' ' << calls[i].choice;
    EXPECT_GT(calls[i].counts.products, 0U);
    if (calls[i].call == "pairing") algorithms.insert(calls[i].choice);
  }
  for (const Algorithm algorithm : C::algorithms)
    EXPECT_TRUE(algorithms.contains(name(algorithm))) << name(algorithm);
}

}  // namespace
}  // namespace char3::test
