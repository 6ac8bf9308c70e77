// Programs that would give a wrong result must not compile, or must say why they cannot run.
#include <char3/families.hpp>

#include "support/support.hpp"

namespace char3::test {
namespace {

template <class A, class B>
constexpr bool pairs_compare = requires(const std::pair<A, B> both) {
  both == both;
}
|| requires(const std::pair<A, B> both) { both != both; };

SAMPLE_TEST(AStdPairDoesNotPassForAPairing) {
  using G1 = typename C::G1;
  using G2 = typename C::G2;
  EXPECT_FALSE((pairs_compare<G1, G2>));
  EXPECT_FALSE((pairs_compare<G2, G1>));
  EXPECT_TRUE((pairs_compare<G1, typename C::Scalar>));
  EXPECT_EQ((pairs_compare<G1, G1>), !C::is_symmetric);
  EXPECT_TRUE(std::tuple(G1(), G2()) == std::tuple(G1(), G2()));
}

TEST(AStdPair, DoesNotPassForAPairingOnACurveChosenAtRunTime) {
  EXPECT_FALSE((pairs_compare<AnyG1, AnyG2> || pairs_compare<AnyG2, AnyG1> || pairs_compare<AnyG1, AnyG1>));
  EXPECT_FALSE((pairs_compare<families::G1, families::G2> || pairs_compare<families::G2, families::G1>));
  EXPECT_TRUE((pairs_compare<AnyG1, AnyScalar> && pairs_compare<AnyG2, AnyG2>));
}

}  // namespace
}  // namespace char3::test
