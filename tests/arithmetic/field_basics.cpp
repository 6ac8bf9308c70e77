#include "field_basics.hpp"

#include "support/ntl.hpp"

namespace char3::test {
namespace {

SAMPLE_TEST(FieldsHaveTheBasics) {
  constexpr std::size_t twist_degree = C::G2::Field::size / C::G1::Field::size;
  constexpr std::size_t degree = 6 * twist_degree;
  check_field_basics<typename C::G1::Field>(1);
  if constexpr (!C::is_symmetric) check_field_basics<typename C::G2::Field>(twist_degree);
  check_field_basics<typename C::Field::Half>(degree / 2);
  check_field_basics<typename C::Field>(degree);
}

PRIME_TEST(PrimeFieldsFollowTheirFormats) {
  using Fp = typename C::Fp;
  EXPECT_EQ(C::GT::generator().to_field().encode(), C::GT::generator().template encode<Form::full>());

  const NTL::ZZ p = integer_of((-Fp::one()).encode()) + 1;
  for (const NTL::ZZ& a : awkward_residues(p, 2)) {
    const Fp element = Fp::decode(bytes_of(a, Fp::size));
    EXPECT_EQ(element.to_string(), decimal_of(a));
    EXPECT_EQ(Fp::from_string_reduced(decimal_of(a + p)), element);
    EXPECT_EQ(Fp::from_string_reduced(decimal_of(a - 3 * p)), element);
    EXPECT_EQ(Fp::try_from_string_strict(decimal_of(a + p)).reason(), DecodeFailure::not_reduced);
  }
  using K = typename C::G2::Field;
  constexpr int d = K::size / Fp::size;
  std::string text;
  for (int i = 0; i < 6 * d; ++i) text += std::to_string(i) + " ";
  const auto f = C::Field::from_string_reduced(text);
  const auto second = std::bit_cast<std::array<Fp, d>>(f.c0.a1);
  EXPECT_TRUE(second[0] == Fp::constant(d) && second[1] == Fp::constant(d + 1));
  EXPECT_EQ((std::bit_cast<std::array<Fp, d>>(f.c1.a0)[0]), Fp::constant(3 * d));
  const typename C::Fp2 z{second[0], second[1]};
  auto a = z;
  EXPECT_EQ(a *= Fp::constant(2), z + z);
  EXPECT_EQ(a / Fp::constant(2), z);
}

TERNARY_TEST(TernaryFieldsFollowTheirFormats) {
  using Fq = typename C::Fq;
  EXPECT_EQ(C::GT::generator().to_field().encode(), C::GT::generator().template encode<Form::full>());

  auto generator = seeded();
  const auto f = C::Fq6::random(generator);
  std::string text;
  std::array<int, 3> counts{};
  for (const Fq& a : {f.c0.a0, f.c0.a1, f.c0.a2, f.c1.a0, f.c1.a1, f.c1.a2}) {
    NTL::ZZ number;
    for (std::size_t i = C::Parameters::m; i-- > 0;) {
      number = 3 * number + a.coefficient(i);
      ++counts.at(static_cast<std::size_t>(a.coefficient(i)));
    }
    (text += text.empty() ? "" : " ") += decimal_of(number);
    EXPECT_EQ(Fq::from_string_reduced("-" + decimal_of(number)), -a);
  }
  EXPECT_EQ(f.to_string(), text);
  EXPECT_EQ(C::Fq6::from_string_reduced(text), f);
  EXPECT_GT(std::ranges::min(counts), C::Parameters::m);
  EXPECT_EQ(Fq::try_from_string_reduced(decimal_of(NTL::power_ZZ(3, C::Parameters::m))).reason(),
            DecodeFailure::not_reduced);
}

}  // namespace
}  // namespace char3::test
