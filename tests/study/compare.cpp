// The statistics of compare() on given numbers, and the shape of its rows; never its timings.
#include <char3/compare.hpp>

#include <gtest/gtest.h>

#include <algorithm>

namespace char3 {
namespace {

TEST(Measurement, IsTheMedianAndTheWidthOfTheMiddleHalf) {
  const auto odd = Measurement::of({12, 8, 10, 11, 9}, {5, 1, 3});
  EXPECT_DOUBLE_EQ(odd.microseconds, 10);
  EXPECT_DOUBLE_EQ(odd.spread, 0.2);
  EXPECT_EQ(odd.cycles, 3);
  EXPECT_TRUE(odd.is_noisy());

  const auto even = Measurement::of({4, 1, 3, 2});
  EXPECT_DOUBLE_EQ(even.microseconds, 2.5);
  EXPECT_DOUBLE_EQ(even.spread, 0.6);
  EXPECT_EQ(even.cycles, std::nullopt);

  EXPECT_DOUBLE_EQ(Measurement::of({7}).spread, 0);
  EXPECT_THROW(Measurement::of({}), std::invalid_argument);
}

TEST(Measurement, IgnoresAFewDisturbedRounds) {
  const auto time = Measurement::of({100, 500, 101, 99, 100, 450, 102, 100, 98});
  EXPECT_DOUBLE_EQ(time.microseconds, 100);
  EXPECT_FALSE(time.is_noisy());
}

TEST(Compare, HasARowForEachCombinationThatACurveOffers) {
  std::vector<std::size_t> steps;
  const CompareOptions options{.algorithms = {Algorithm::bkls, Algorithm::affine},
                               .methods = {Method::window, Method::trace},
                               .threads = {0},
                               .rounds = 2,
                               .progress = [&](const CompareProgress& now) {
                                 EXPECT_EQ(now.curve, "alt_bn128");
                                 EXPECT_EQ(now.total, 3U);
                                 steps.push_back(now.done);
                               }};
  const auto names = AnyCurve::names();
  if (std::ranges::count(names, "alt_bn128") == 0 || !AnyCurve::named("alt_bn128").is_tuned()) GTEST_SKIP();
  const auto rows = compare({AnyCurve::named("alt_bn128")}, options);
  EXPECT_EQ(steps, (std::vector<std::size_t>{0, 1, 2}));
  ASSERT_EQ(rows.size(), 2U);
  for (const CompareRow& row : rows) {
    EXPECT_EQ(row.algorithm, Algorithm::affine);
    EXPECT_NE(row.kernel, Kernel::automatic);
    EXPECT_NE(row.threads, 0U);
    EXPECT_EQ(row.t6_bytes, 128U);
    EXPECT_TRUE(row.gt_power && row.miller_loop && row.final_exponentiation && row.batch_pairing);
    EXPECT_EQ(row.g2_multiple.has_value(), row.method == Method::window);
  }
  EXPECT_EQ(rows[0].pairing.value().microseconds, rows[1].pairing.value().microseconds);  // it is shared
}

TEST(Compare, RefusesBeforeItStarts) {
  const std::vector curves{AnyCurve::named("e9")};
  const auto never = [](const CompareProgress&) { ADD_FAILURE(); };
  EXPECT_THROW(compare(curves, {.rounds = 0, .progress = never}), std::invalid_argument);
  EXPECT_THROW(compare(curves, {.kernels = {Kernel::adx}, .progress = never}), std::invalid_argument);
  EXPECT_THROW(compare(curves, {.threads = {}, .progress = never}), std::invalid_argument);
}

}  // namespace
}  // namespace char3
