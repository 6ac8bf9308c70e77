// Small curves against the definitions, computed with NTL's own extension fields.
#include <NTL/ZZ_pE.h>

#include "support.hpp"

namespace char3::families::test {
namespace {

using NTL::ZZ;
using NTL::ZZ_pE;

/// The curve's field as NTL's, while this lives.
class Oracle {
 public:
  explicit Oracle(const Curve& curve) : curve_(curve), p_(integer_of(curve.characteristic())), base_(p_) {
    FieldElement top = FieldElement::generator(curve);
    for (int i = 1; i < curve.embedding_degree(); ++i) top = top * FieldElement::generator(curve);
    ZZ_pE::init(NTL::ZZ_pX(NTL::INIT_MONO, curve.embedding_degree()) - polynomial(top.encode()));
  }

  [[nodiscard]] ZZ_pE element(Bytes bytes) const { return NTL::conv<ZZ_pE>(polynomial(bytes)); }

  /// f_{n,A}(S) for n > 0, one step at a time from f_{i+1} = f_i l/v; the curve's a is `a`.
  [[nodiscard]] ZZ_pE miller(long n, Bytes a_bytes, Bytes s_bytes, long a) const {
    const auto [x1, y1] = coordinates(a_bytes);
    const auto [xs, ys] = coordinates(s_bytes);
    ZZ_pE x = x1;
    ZZ_pE y = y1;
    ZZ_pE f(1);
    for (long i = 1; i < n; ++i) {
      if (i > 1 && x == x1) return f * (xs - x1);
      const ZZ_pE slope = i == 1 ? (3 * sqr(x) + a) / (2 * y) : (y - y1) / (x - x1);
      x = sqr(slope) - x - x1;
      y = slope * (x1 - x) - y1;
      f *= (ys - y1 - slope * (xs - x1)) / (xs - x);
    }
    return f;
  }

 private:
  [[nodiscard]] NTL::ZZ_pX polynomial(Bytes bytes) const {
    NTL::ZZ_pX f;
    for (const std::size_t width = G1::size(curve_) / 2; !bytes.empty(); bytes = bytes.subspan(width)) {
      f = (f << 1) + NTL::conv<NTL::ZZ_p>(integer_of(bytes.first(width)));
    }
    return f;
  }

  [[nodiscard]] std::pair<ZZ_pE, ZZ_pE> coordinates(Bytes bytes) const {
    return {element(bytes.first(bytes.size() / 2)), element(bytes.last(bytes.size() / 2))};
  }

  Curve curve_;
  ZZ p_;
  NTL::ZZ_pPush base_;
  NTL::ZZ_pEPush extension_;
};

TEST(Families, FieldArithmeticAgreesWithNtl) {
  auto generator = seeded();
  std::vector<Curve> curves = small_curves();
  for (const char* each : {"e11", "e16", "e27", "research-bls12-381-tower"})
    curves.push_back(Curve::named(each));
  for (const Curve& curve : curves) {
    SCOPED_TRACE(curve.name());
    const Oracle ntl(curve);
    const FieldElement x = FieldElement::generator(curve);
    const auto q = G2::generator(curve).encode();
    const std::vector values{FieldElement::identity(curve),
                             -x.inverse() * x,
                             x,
                             FieldElement::decode(curve, Bytes(q).first(q.size() / 2)),
                             FieldElement::random(curve, generator),
                             FieldElement::random(curve, generator)};
    for (const FieldElement& a : values) {
      const ZZ_pE own = ntl.element(a.encode());
      EXPECT_EQ(ntl.element(a.frobenius().encode()), power(own, NTL::ZZ_p::modulus()));
      EXPECT_EQ(ntl.element(a.inverse_or_zero().encode()), IsZero(own) ? own : inv(own));
      for (const FieldElement& b : values) {
        EXPECT_EQ(ntl.element((a * b).encode()), own * ntl.element(b.encode()));
        EXPECT_EQ(ntl.element((a - b).encode()), own - ntl.element(b.encode()));
      }
    }
  }
}

TEST(Families, UnreducedValuesAreMillersFunctions) {
  const Curve curve = small_curves().at(5);
  ASSERT_EQ(curve.name(), "mnt6");
  const Oracle ntl(curve);
  const G1 p = G1::generator(curve);
  const G2 q = G2::generator(curve);
  const ZZ_pE tate = ntl.miller(2971, p.encode(), q.encode(), 13);
  const ZZ_pE weil = -tate / ntl.miller(2971, q.encode(), p.encode(), 13);
  for (const auto& [pairing, expected] : {std::pair(Pairing::tate, tate), {Pairing::weil, weil}}) {
    for (Variant variant : every_loop(curve, pairing)) {
      variant.denominators = Denominators::kept;
      EXPECT_EQ(ntl.element(miller_loop(p, q, variant).encode()), expected) << label_of(variant);
    }
  }
  EXPECT_EQ(ntl.element(pair(p, q, {Pairing::tate}).encode()),
            power(tate, (ZZ_pE::cardinality() - 1) / 2971));
}

TEST(Families, EveryVariantIsOneBilinearMap) {
  auto generator = seeded();
  for (const Curve& curve : small_curves()) {
    SCOPED_TRACE(curve.name());
    const Scalar a = Scalar::random(curve, generator);
    const Scalar b = Scalar::random(curve, generator);
    const G1 p = G1::generator(curve);
    const G2 q = G2::generator(curve);
    const std::vector ps{a * p, G1::identity(curve), p, p, -p, p};
    const std::vector qs{b * q, q, G2::identity(curve), q, q, q};
    for (const Pairing pairing : pairings) {
      if (curve.objection({pairing})) continue;
      const GT g = pair(p, q, {pairing});
      EXPECT_FALSE(g.is_identity()) << name(pairing);
      const FieldElement exact = miller_loop(p, q, {.pairing = pairing, .denominators = Denominators::kept});
      for (const Variant& variant : every_loop(curve, pairing)) {
        EXPECT_EQ(pair_product(curve, ps, qs, variant), pow(g, a * b) * g) << label_of(variant);
        EXPECT_TRUE(variant.denominators != Denominators::kept || miller_loop(p, q, variant) == exact)
            << label_of(variant);
      }
      for (const FinalExponentiation method : final_exponentiations) {
        const Variant variant{.pairing = pairing, .final_exponentiation = method};
        if (curve.objection(variant)) continue;
        EXPECT_EQ(pair(p, q, variant),
                  pow(g, from_string_reduced(
                             curve, method == FinalExponentiation::scott_power ? curve.scott_power() : "1")))
            << label_of(variant);
      }
    }
    EXPECT_TRUE(pair_product(curve, {}, {}).is_identity());
  }
}

TEST(Families, DecodersAcceptOnlyTheGroups) {
  auto generator = seeded();
  for (const char* each : {"research-bls12-381", "e9", "e11"}) {
    const Curve curve = Curve::named(each);
    const Oracle ntl(curve);
    const std::size_t width = G1::size(curve) / 2;
    const auto point = G1::generator(curve).encode();
    std::vector<std::uint8_t> embedded(G2::size(curve));
    std::copy_n(point.begin(), width, embedded.begin() + std::ssize(embedded) / 2 - static_cast<long>(width));
    std::copy_n(point.rbegin(), width, embedded.rbegin());
    EXPECT_EQ(G2::try_decode(curve, embedded).reason(), DecodeFailure::not_in_subgroup);
    const G2 mixed = G2::decode_unchecked(curve, embedded) + G2::generator(curve);
    EXPECT_EQ(G2::try_decode(curve, mixed.encode()).reason(), DecodeFailure::not_in_subgroup);
    embedded.back() ^= 1;
    EXPECT_EQ(G2::try_decode_unchecked(curve, embedded).reason(), DecodeFailure::not_on_curve);
    EXPECT_EQ(G1::try_decode(curve, std::vector<std::uint8_t>(2 * width, 0xff)).reason(),
              DecodeFailure::not_reduced);
    EXPECT_EQ(G1::try_decode(curve, embedded).reason(), DecodeFailure::wrong_length);

    const FieldElement f = FieldElement::random(curve, generator);
    FieldElement cyclotomic = f.frobenius() / f;  // for these k, then the rest of the easy part
    if (curve.embedding_degree() != 11) {
      const auto image = [](FieldElement a, int n) {
        while (n-- > 0) a = a.frobenius();
        return a;
      };
      cyclotomic =
          curve.embedding_degree() == 9 ? image(f, 3) / f : image(f, 8) * image(f, 6) / (image(f, 2) * f);
    }
    for (const FieldElement& outside : {FieldElement::identity(curve), -f.inverse() * f, f, cyclotomic}) {
      EXPECT_EQ(GT::try_decode(curve, outside.encode()).reason(), DecodeFailure::not_in_gt);
    }
    EXPECT_THROW(final_exponentiation(FieldElement::identity(curve)), std::invalid_argument);
    EXPECT_THROW(final_exponentiation(f, {Pairing::weil}), std::invalid_argument);
  }
  const Curve bls = Curve::named("research-bls12-381");
  EXPECT_EQ(G1::try_from_hex(bls, std::string(191, '0') + "2").reason(),
            DecodeFailure::not_in_subgroup);  // of order 3
}

TEST(Families, T2IsHalfOfTheTorusCoordinate) {
  const Curve curve = Curve::named("e12-128");  // a binomial: σ is X, and the even coefficients are kept
  const Oracle ntl(curve);
  const GT g = GT::generator(curve);
  const ZZ_pE value = ntl.element(g.encode());
  const ZZ_pE sigma = ntl.element(FieldElement::generator(curve).encode());
  EXPECT_EQ(
      NTL::conv<ZZ_pE>(CompMod(rep(ntl.element(g.encode(Form::t2))), rep(sqr(sigma)), ZZ_pE::modulus())),
      sigma * (1 + value) / (1 - value));
  EXPECT_EQ(GT::identity(curve).encode(Form::t2), std::vector<std::uint8_t>(GT::size(curve) / 2));
}

}  // namespace
}  // namespace char3::families::test
