// The curves of PBC's type a, against PBC's own values.
#include <char3/any_curve.hpp>

#include "support.hpp"

namespace char3::families::test {
namespace {

std::string pbc_file(const std::string& name) { return CHAR3_VECTORS "/families/pbc-" + name + ".param"; }

void check_pbc_values(const AnyCurve& curve, const std::string& name) {
  ASSERT_TRUE(curve.is_symmetric());
  EXPECT_EQ(curve.family(), "type-a");
  int count = 0;
  for (const auto& line : char3::test::read_vectors("families/pbc-pairings")) {
    if (line[0] != name) continue;
    ++count;
    const auto p = AnyG1::from_text(curve, line[1] + " " + line[2], Dialect::decimal);
    const auto q = AnyG1::from_text(curve, line[3] + " " + line[4], Dialect::decimal);
    const auto e = AnyGT::from_text(curve, line[5] + " " + line[6], Dialect::decimal);
    EXPECT_EQ(char3::pair(p, q), e);
    EXPECT_EQ(char3::pair(q, p), e);
    EXPECT_EQ(char3::pair(p, char3::as_g2(q)), e);
    EXPECT_EQ(char3::pair(p, AnyPrepared(q)), e);
    EXPECT_EQ(char3::final_exponentiation(char3::miller_loop(p, q)), e);
    EXPECT_EQ(char3::pair_product(std::vector{p, q, p}, std::vector{q, p, AnyG1()}), e.square());
    std::vector<AnyGT> results(2);
    pair_each(std::vector{p, p}, std::vector{q, AnyG1::identity(curve)}, results);
    EXPECT_TRUE(results[0] == e && results[1].is_identity());
    EXPECT_TRUE(char3::as_g2(q).is_in_subgroup());
  }
  EXPECT_EQ(count, 2);
}

TEST(Symmetric, PairingsAreThoseOfPbc) {
  check_pbc_values(AnyCurve::load(pbc_file("a")), "a");
  check_pbc_values(AnyCurve::load(pbc_file("ss1536")), "ss1536");
  check_pbc_values(AnyCurve::named("ss1536"), "ss1536");
}

TEST(Symmetric, TheBuiltInCurveHasOneGeneratorAndOneHash) {
  const Curve curve = Curve::named("ss1536");
  EXPECT_EQ(curve.to_text(), section_of(CHAR3_FAMILY_CURVES, "ss1536"));
  EXPECT_EQ(Curve::parse(curve.to_text()).at(0).security().bits, 128);
  EXPECT_EQ(Curve::load(pbc_file("a")).at(0).security().bits, 0);
  EXPECT_EQ(AnyCurve(curve).field_bits(), 1536U);
  EXPECT_EQ(curve.order_bits(), 256U);

  const G1 p = G1::generator(curve);
  const G2 q = G2::generator(curve);
  EXPECT_EQ(as_g2(p), q);
  EXPECT_EQ(as_g2(G1::hash(curve, "message", "tag")), G2::hash(curve, "message", "tag"));
  EXPECT_EQ(pair(p, q, {Pairing::tate}), GT::generator(curve));

  // (-x, iy), highest coefficient first.
  const std::string zero(384, '0');
  const std::string x = (-FieldElement::from_hex(curve, zero + p.to_hex().substr(0, 384))).to_hex();
  EXPECT_EQ(q.to_hex(), x + p.to_hex().substr(384) + zero);
}

// The values are from version 1.0.0, where this curve was not symmetric.
TEST(Symmetric, AFileKeepsItsGeneratorsAndItsPairing) {
  const Curve curve = Curve::parse("type a q 1000171 h 4 r 250043").at(0);
  EXPECT_EQ(G2::generator(curve).to_hex(), "0000000aeb98083774000000");
  EXPECT_EQ(pair(G1::generator(curve), G2::generator(curve)).to_hex(), "0ca01d0dc7d9");
}

TEST(Symmetric, AnotherModulusServes) {
  const AnyCurve curve = AnyCurve::parse("p = 1000171; r = 250043; a = 1; b = 0; modulus = X^2 + X + 3");
  const AnyG1 p = curve.generator_g1();
  EXPECT_TRUE(char3::as_g2(p).is_in_subgroup());
  EXPECT_FALSE(char3::pair(p, p).is_identity());
  EXPECT_EQ(char3::pair(2 * p, 3 * p), char3::pow(char3::pair(p, p), 6));
}

TEST(Symmetric, OtherCurvesAreRefused) {
  EXPECT_THROW(as_g2(G1::generator(Curve::named("e9"))), std::invalid_argument);
  EXPECT_THROW(Curve::parse("p = 7549; b = 1; r = 157; g2_from_g1 = 1"), CurveError);
  EXPECT_FALSE(
      Curve::parse("p = 1000171; r = 250043; a = 1; optimal_ate_vector = 500086").at(0).is_symmetric());
  EXPECT_THROW(Family::named("ss1536"), CurveError);
}

}  // namespace
}  // namespace char3::families::test
