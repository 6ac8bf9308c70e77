// Code that is written for the pairing concept, on run-time curves.
#include <NTL/ZZ_p.h>

#include <numeric>

#include "support.hpp"

namespace char3::families::test {
namespace {

struct Loaded {
  static constexpr std::string_view name = "k9";
  static const Curve& curve() { return small_curves().at(3); }
  static Variant variant() { return {Pairing::weil}; }
};

template <PairingCurve C>
void check_interface() {
  using K = typename C::Scalar;
  auto generator = seeded();
  const K k = K::random(generator);
  const auto p = C::G1::hash("p", "tag");
  const auto q = C::G2::hash("q", "tag");
  const auto e = char3::pair(p, q);
  EXPECT_EQ(e.to_hex(),
            pair(G1::hash(C::curve(), "p", "tag"), G2::hash(C::curve(), "q", "tag"), C::variant()).to_hex());
  EXPECT_EQ(char3::pair(k * p, typename C::Prepared(q)), char3::pow(e, k));
  EXPECT_EQ(char3::pair(C::G1::generator(), C::G2::generator()), C::GT::generator());
  EXPECT_EQ((k + k) / k, K::from_string_reduced("0x2"));
  EXPECT_EQ(K::decode((-k).encode()), K() - k);
  EXPECT_EQ(K(-1).to_string(), char3::test::decimal_of(integer_of(C::order()) - 1));

  const std::vector ps{p, k * p, typename C::G1()};
  const std::vector qs{k * q, -q, q};
  std::vector<typename C::GT> results(3);
  pair_each<C>(ps, qs, results, {.threads = 2});
  EXPECT_EQ(results, (std::vector{char3::pow(e, k), char3::pow(e, -k), typename C::GT()}));
  EXPECT_TRUE(pair_product_is_one<C>(ps, qs));
  EXPECT_EQ(multi_mul_vartime(qs, std::vector<K>{1, k, 3}), q.tripled());

  char3::test::for_each_group<C>([&]<class T>(const T&) {
    const T g = T::hash("g", "tag");
    const T expected = char3::test::plain_power(g, integer_of(k.to_string()), T(), char3::test::combine<T>);
    EXPECT_EQ(char3::test::power(g, k), expected);
    EXPECT_EQ(char3::test::power(FixedBase(g), k), expected);
    for (const Form form : T::forms) {
      EXPECT_EQ(T::decode(g.encode(form)), g);
      EXPECT_EQ(T::decode(T().encode(form)), T());
    }
  });
  EXPECT_EQ(C::G1::from_coordinates(p.coordinates().x, -p.coordinates().y), -p);
  EXPECT_EQ(C::G2::from_coordinates(q.coordinates().x, -q.coordinates().y), -q);
  EXPECT_EQ(C::G1::try_from_coordinates(q.coordinates().x, q.coordinates().y).reason(),
            DecodeFailure::not_in_subgroup);
  EXPECT_EQ(C::G1::try_from_coordinates(q.coordinates().x, p.coordinates().y).reason(),
            DecodeFailure::not_on_curve);
  EXPECT_EQ(C::GT::from_field(e.to_field().square()), e * e);
  if (C::curve().embedding_degree() % 2 == 0) {
    EXPECT_EQ(char3::pow(C::Compressed::decode(e.compress().template encode<Form::t2>()), 2),
              e * e.compress());
  } else {
    EXPECT_THROW(static_cast<void>(e.compress()), std::invalid_argument);
  }
  EXPECT_THROW(char3::pair(p, q, {.kernel = Kernel::adx}), std::invalid_argument);
}

TEST(Families, ModelThePairingConcept) {
  check_interface<Named<"research-bls12-381">>();
  check_interface<Bound<Loaded>>();
}

TEST(Families, AMultiMultipleOnATypeSpansItsBlocks) {
  using C = Bound<Loaded>;
  std::vector<C::Scalar> ks(2100);
  std::iota(ks.begin(), ks.end(), 1);
  EXPECT_EQ(multi_mul_vartime(std::vector(ks.size(), C::G1::generator()), ks),
            2100 * 2101 / 2 * C::G1::generator());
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
