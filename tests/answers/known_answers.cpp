// Every line of tests/vectors, on every kernel.
#include "known_answers.hpp"

#include <set>

namespace char3::test {
namespace {

CURVE_TEST(KnownAnswersComeFromTheFastestKernelByDefault) {
  const auto fastest = std::find_if(C::kernels.rbegin(), C::kernels.rend(), is_available);
  EXPECT_EQ(kernel_in_use<C>(), *fastest);
  EXPECT_NE(*fastest, Kernel::floating);
}

CHAR3_TEST_OVER(KnownAnswers, for_each_tuned_curve, C::kernels) {
  ASSERT_EQ(kernel_in_use<C>(on), on.kernel);
  const std::string stem(C::name);
  auto lines = read_vectors(stem);
  const bool ships = std::set<std::string>{"f3_79",     "f3_97",        "f3_163",    "f3_193", "f3_239",
                                           "f3_353",    "bn254_nogami", "alt_bn128", "bn257",  "bn462",
                                           "bls12_381", "bls24_509",    "bls48_581"}
                         .contains(stem);
  if (lines.empty() && !ships) GTEST_SKIP() << "no known answers for this curve";
  for (const char* suffix : {".pbc", ".hash"}) {
    for (const Words& line : read_vectors(stem + suffix)) lines.push_back(line);
  }

  std::set<std::string> kinds;
  for (const Words& line : lines) kinds.insert(line[0]);
  for (const char* kind : {"order", "generator", "pair", "pow", "mul", "reject"})
    EXPECT_TRUE(kinds.contains(kind)) << kind;
  EXPECT_TRUE(kinds.contains("hash") || !ships);
  EXPECT_TRUE(C::is_symmetric || (kinds.contains("exact") && kinds.contains("point")));
  EXPECT_EQ(kinds.contains("pbc"), stem == "f3_97");

  for (const Words& line : lines) check_line<C>(line, on);
}

}  // namespace
}  // namespace char3::test
