// The research curves behind an AnyCurve, and beside a caller's own use of NTL.
#include <NTL/ZZ_p.h>

#include <numeric>

#include "support.hpp"

namespace char3::families::test {
namespace {

void check_as_any_curve(const Curve& research) {
  const AnyCurve curve(research);
  auto generator = seeded();
  const AnyScalar k = AnyScalar::random(curve, generator);
  const AnyG1 p = curve.hash_g1("p", "tag");
  const AnyG2 q = curve.hash_g2("q", "tag");
  const AnyGT e = char3::pair(p, q);
  EXPECT_EQ(e.to_hex(), pair(G1::hash(research, "p", "tag"), G2::hash(research, "q", "tag")).to_hex());
  EXPECT_EQ(char3::pair(k * p, AnyPrepared(q)), char3::pow(e, k));
  EXPECT_EQ(char3::pow(AnyFixedBase(e), k), char3::pow(e, k));
  EXPECT_EQ(curve.scalar(-1).to_string(), char3::test::decimal_of(integer_of(curve.order()) - 1));

  const std::vector ps{p, k * p, AnyG1()};
  const std::vector qs{k * q, -q, q};
  std::vector<AnyGT> results(3);
  pair_each(ps, qs, results, {.threads = 2});
  EXPECT_EQ(results, (std::vector{char3::pow(e, k), char3::pow(e, -k), AnyGT::identity(curve)}));
  EXPECT_TRUE(pair_product_is_one(ps, qs));
  EXPECT_EQ(multi_mul_vartime(qs, {1, k, 3}), q.tripled());

  if (curve.embedding_degree() % 2 == 0) {
    EXPECT_EQ(char3::pow(AnyCompressed::decode(curve, e.compress().encode(Form::t2)), 2), e * e.compress());
  } else {
    EXPECT_THROW(static_cast<void>(e.compress()), std::invalid_argument);
  }
  EXPECT_THROW(char3::pair(p, q, {.kernel = Kernel::adx}), std::invalid_argument);
}

TEST(Families, ServeAsAnAnyCurve) {
  check_as_any_curve(Curve::named("research-bls12-381"));
  check_as_any_curve(small_curves().at(3));
}

TEST(Families, AMultiMultipleSpansItsBlocks) {
  const AnyG1 p = AnyCurve(small_curves().at(3)).generator_g1();
  std::vector<AnyScalar> ks(2100);
  std::iota(ks.begin(), ks.end(), 1);
  EXPECT_EQ(multi_mul_vartime(std::vector(ks.size(), p), ks), 2100 * 2101 / 2 * p);
}

TEST(Families, LeaveTheCallersNtlModulusAlone) {
  const NTL::ZZ_pPush modulus(NTL::ZZ(101));

  const Curve curve = Curve::from_family(Family::named("bn"), "-2^62 - 2^55 - 1");
  EXPECT_EQ(curve.order(), Bn254Nogami::order());
  EXPECT_FALSE(GT::generator(curve).is_identity());
  EXPECT_EQ(NTL::ZZ_p::modulus(), 101);
}

// Tables are built on first use, so each kind of call is made too.
TEST(Families, LeaveTheCallersNtlRandomStreamAlone) {
  NTL::SetSeed(NTL::ZZ(1));
  const unsigned long first = NTL::RandomWord();
  NTL::SetSeed(NTL::ZZ(1));
  for (const Curve& curve :
       {Curve::parse("[c]\nfamily = bls12\nx0 = -185").at(0), Curve::named("e19"), Curve::named("e26")}) {
    const Scalar k = Scalar::hash(curve, "k", "tag");
    const GT e = pair(k * G1::hash(curve, "p", "tag"), G2::decode(curve, G2::generator(curve).encode()));
    EXPECT_EQ(GT::decode(curve, pow(e, k).encode(GT::forms(curve).back())), pow(e, k));
  }
  EXPECT_EQ(NTL::RandomWord(), first);
}

TEST(Families, ValuesOutliveTheirHandleAndMixWithThoseOfAnEqualCurve) {
  const Curve& curve = small_curves().at(0);
  const G1 p = G1::generator(Curve::parse(curve.to_text()).at(0));
  const G1 sum = G1::identity(curve) + p;
  EXPECT_EQ(pair(sum, G2::generator(curve)), GT::generator(curve));
  EXPECT_NE(G1::identity(curve), G1::identity(small_curves().at(1)));
}

}  // namespace
}  // namespace char3::families::test
