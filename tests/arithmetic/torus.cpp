// The quotient group against the field: the class of e stands for conj(e)/e.
#include "support/support.hpp"

namespace char3::test {
namespace {

CURVE_TEST(EveryProductOfTable2AgreesWithTheField) {
  using E = typename C::Field;
  using Projective = typename C::TorusProjective;
  auto generator = seeded();
  const auto arbitrary = [&] {
    return C::GT::random(generator).to_field() + C::GT::random(generator).to_field();
  };
  const E e = arbitrary();
  const E in_subfield{e.c0, {}};
  const std::vector<Projective> classes{
      {e}, {arbitrary()}, {e.conjugate()}, {in_subfield}, Projective::from_field(-E::one())};

  for (const Projective& a : classes) {
    const E g = a.representative.conjugate() * a.representative.inverse();
    EXPECT_EQ(a.to_field(), g);
    EXPECT_EQ(Projective::from_field(g), a);
    EXPECT_THROW(Projective::from_field(g + E::one() + E::one() + e), DecodeError);
    EXPECT_EQ(Projective{a.representative * in_subfield}.affine(), a.affine());
    EXPECT_EQ(a.affine().is_infinite != 0, g == E::one());
    EXPECT_EQ(a.square().to_field(), g * g);
    EXPECT_EQ(a.cube().to_field(), g * g * g);
    EXPECT_EQ(a.inverse().to_field(), g.inverse());
    EXPECT_EQ(a.affine().inverse(), a.inverse().affine());
    EXPECT_EQ(a.frobenius().to_field(), g.frobenius());
    EXPECT_EQ(a.affine().frobenius(), a.frobenius().affine());
    for (const Projective& b : classes) {
      const E expected = g * b.to_field();
      EXPECT_EQ(a == b, g == b.to_field());
      for (const Projective& product : {a * b, a * b.affine(), a.affine() * b, a.affine() * b.affine()}) {
        EXPECT_EQ(product.to_field(), expected);
        EXPECT_EQ(product.affine().projective().to_field(), expected);
      }
    }
  }
  EXPECT_EQ(classes.back().to_field(), -E::one());
}

KERNEL_TEST(CompressedValuesMultiplyAndPower) {
  using GT = typename C::GT;
  auto generator = seeded();
  const auto k = C::Scalar::random(generator);
  const GT g = GT::random(generator);
  for (const GT& h : {GT::random(generator), GT(), g.inverse()}) {
    const typename C::Compressed compressed = h.compress(on);
    EXPECT_EQ(compressed.decompress(on), h);
    EXPECT_EQ(compressed.torus().projective().to_field(), h.to_field());
    EXPECT_EQ(compressed.encode(on), h.encode());
    EXPECT_EQ(compressed.template encode<Form::full>(on), h.template encode<Form::full>());
    for (const Form form : GT::forms) EXPECT_EQ(C::Compressed::decode(h.encode(form), on), compressed);
    EXPECT_EQ(g * compressed, g * h);
    EXPECT_EQ(compressed * g, g * h);
    EXPECT_EQ(pow(compressed, k, on), pow(h, k, on));
    EXPECT_EQ(GT::from_field(h.to_field()), h);
  }
  EXPECT_EQ(GT().compress(on), typename C::Compressed());
  EXPECT_EQ(GT::try_from_field({}).reason(), DecodeFailure::not_in_t2);
}

// Otherwise a computation that collapsed to 0 would satisfy every equation, and pass every test here.
CURVE_TEST(ARepresentativeOfZeroEqualsNothing) {
  const typename C::TorusProjective zero{typename C::Field()};
  const auto collapsed = C::GT::from_torus_unchecked(zero);
  for (const auto& g : {typename C::GT(), C::GT::generator()}) {
    EXPECT_FALSE(zero == g.torus());
    EXPECT_FALSE(g.torus() == zero);
    EXPECT_FALSE(collapsed == g);
    EXPECT_FALSE(g == collapsed);
  }
}

}  // namespace
}  // namespace char3::test
