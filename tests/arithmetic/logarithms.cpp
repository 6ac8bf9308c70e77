// Small logarithms, against the powers that they undo.
#include <thread>

#include "support/ntl.hpp"

namespace char3::test {
namespace {

// The bound takes more than one run of giant steps. The stride is 2 * 547 + 1.
KERNEL_TEST(ALogarithmUndoesAPower) {
  constexpr std::int64_t bound = 300'000;
  auto generator = seeded();
  for_each_group<C>([&]<class T>(T) {
    const T base = T::random(generator);
    const LogTable table(base, bound, on);
    // On a row of small order several logarithms fit, and that nearest to 0 is given.
    const std::int64_t order = C::order_bits() < 60 ? std::stoll(C::order()) : std::int64_t{1} << 60;
    for (const std::int64_t n :
         {0L, 1L, -547L, 548L, 1095L, -128L * 1095, 128L * 1095 - 547, bound, -bound}) {
      const std::int64_t nearest = (n % order + order + order / 2) % order - order / 2;
      EXPECT_EQ(table.log_vartime(power_vartime(base, n, on), on), nearest) << group_name<T>();
    }
    if (C::order_bits() < 60) return;
    for (const std::int64_t n : {bound + 1, -bound - 1})
      EXPECT_EQ(table.log_vartime(power_vartime(base, n, on), on), std::nullopt) << group_name<T>();
    EXPECT_EQ(table.log_vartime(T::generator(), on), std::nullopt);
  });
}

SAMPLE_TEST(EveryLogarithmWithinASmallBoundIsFound) {
  for_each_group<C>([&]<class T>(T) {
    const T base = T::generator();
    for (const int bound : {0, 1, 2, 3, 8, 9, 24}) {
      const LogTable table(base, static_cast<std::uint64_t>(bound));
      int n = -bound - 2;
      for (const T& value :
           progression(power_vartime(base, n), base, 2 * static_cast<std::size_t>(bound) + 5)) {
        EXPECT_EQ(table.log_vartime(value),
                  std::abs(n) <= bound ? std::optional<std::int64_t>(n) : std::nullopt)
            << bound;
        ++n;
      }
    }
    EXPECT_EQ(log_vartime(T(), T(), 1'000'000), 0);
    EXPECT_EQ(log_vartime(T(), base, 1'000'000), std::nullopt);
  });
}

SAMPLE_TEST(ATableServesEveryKernelAndThreadAndBothTypes) {
  const auto g = C::GT::generator();
  const std::int64_t n = -(1L << 26) + 5;
  const auto value = pow(g, n);
  const LogTable table(g.compress(), 1U << 26, {.threads = 3});
  EXPECT_EQ(table.base(), g);
  EXPECT_EQ(table.bound(), 1U << 26);
  std::optional<std::int64_t> from_thread;
  std::thread other([&] { from_thread = table.log_vartime(value.compress(), {.kernel = Kernel::portable}); });
  EXPECT_EQ(table.log_vartime(value, {.threads = 2}), n);
  other.join();
  EXPECT_EQ(from_thread, n);

  auto copy = table;
  wipe(copy);
  EXPECT_TRUE(copy.base().is_identity());
  EXPECT_EQ(table.log_vartime(g), 1);
}

SAMPLE_TEST(ABoundPastTheLimitIsRefused) {
  for (const std::uint64_t bound : {LogTable<typename C::GT>::largest_bound + 1, UINT64_MAX})
    EXPECT_SAYS(std::invalid_argument, LogTable(C::GT::generator(), bound), "from 0 to 2^50");
}

// The order of bn257 has the factors 13 and 1429.
CHAR3_TEST_OVER(ABaseOfSmallOrderGivesTheNearestLogarithm, IfBuilt<Bn257>::for_each,
                std::array{Kernel::automatic}) {
  for (const int order : {13, 1429}) {
    const auto cofactor = C::Scalar::from_string_strict(decimal_of(integer_of(C::order()) / order));
    const auto base = cofactor * C::G1::generator();
    const LogTable table(base, 1'000'000);
    for (const int n : {0, 3, order / 2, -order / 2})
      EXPECT_EQ(table.log_vartime((n + 7 * order) * base), n) << order;
    EXPECT_EQ(table.log_vartime(C::G1::generator()), std::nullopt);
  }
}

}  // namespace
}  // namespace char3::test
