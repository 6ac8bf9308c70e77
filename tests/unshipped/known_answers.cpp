// The known answers of curves that are only declared here. No formula of the library was written for them.
#include "../known_answers.hpp"

namespace char3::test {
namespace {

CHAR3_TEST_OVER(ADeclarationIsEnough, BlsCurves::for_each, std::array{Kernel::portable}) {
  const auto lines = read_vectors(std::string(C::name));
  EXPECT_GE(lines.size(), 30U);
  for (const Words& line : lines) check_line<C>(line, on);
  for_each_group<C>([&]<class T>(T) { EXPECT_TRUE(T::hash("message", "tag").is_in_subgroup()); });
}

CHAR3_TEST_OVER(ARowIsEnough, TernaryCurves::for_each, std::array{Kernel::portable}) {
  const auto lines = read_vectors(std::string(C::name));
  EXPECT_GE(lines.size(), 7U);
  for (const Words& line : lines) check_line<C>(line, on);
}

}  // namespace
}  // namespace char3::test
