// F_p and its tower against NTL.
#include <bit>

#include "support/tower_oracle.hpp"

namespace char3::test {
namespace {

using NTL::ZZ_p;
using NTL::ZZ_pX;

template <class C>
struct Oracle {
  using Spec = typename C::Parameters;
  using K = typename C::G2::Field;
  using Field = typename C::Field;
  static constexpr std::size_t k = Spec::Family::embedding_degree;
  NTL::ZZ p = integer_of(detail::decimal(prime::characteristic<Spec>.limbs));
  TowerOracle<C> tower{p, NTL::ZZ(1)};
  const ZZ_pX& modulus = tower.modulus;
  std::vector<typename C::Fp> samples;

  Oracle() {
    // Half of the samples are awkward as numbers, and half in Montgomery form.
    const NTL::ZZ inverse_of_r = InvMod(NTL::power2_ZZ(64 * C::Fp::limb_count) % p, p);
    for (const NTL::ZZ& a : awkward_residues(p, 6)) {
      for (const NTL::ZZ& value : {a, a * inverse_of_r % p})
        samples.push_back(C::Fp::decode(bytes_of(value, C::Fp::size)));
    }
  }

  [[nodiscard]] std::vector<Field> elements() const {
    std::vector<Field> all;
    for (std::size_t n = 0; n < samples.size(); n += is_large<C> && n >= 10 ? 9 : 1) {
      std::array<typename C::Fp, k> coefficients;
      for (std::size_t j = 0; j < k; ++j)
        coefficients[j] = samples[n < 10 ? n : (n + 5 * j) % samples.size()];
      all.push_back(std::bit_cast<Field>(coefficients));
    }
    return all;
  }

  [[nodiscard]] ZZ_p of(const typename C::Fp& a) const { return NTL::conv<ZZ_p>(integer_of(a.encode())); }
  [[nodiscard]] ZZ_pX of(const K& a) const {
    ZZ_pX sum;
    const auto coefficients = std::bit_cast<std::array<typename C::Fp, k / 6>>(a);
    for (std::size_t j = 0; j < k / 6; ++j) sum += tower.basis[j] * of(coefficients[j]);
    return sum;
  }
  [[nodiscard]] ZZ_pX of(const typename Field::Half& a) const {
    return of(a.a0) + (of(a.a1) << 2) + (of(a.a2) << 4);
  }
  [[nodiscard]] ZZ_pX of(const Field& a) const { return of(a.c0) + (of(a.c1) << 1); }
};

PRIME_TEST(PrimeFieldAgreesWithNtl) {
  const Oracle<C> ntl;
  EXPECT_EQ(ntl.of(C::Fp::constant(-5)), -5);
  for (const auto& a : ntl.samples) {
    const ZZ_p x = ntl.of(a);
    EXPECT_EQ(ntl.of(a.half()), x / 2);
    EXPECT_EQ(ntl.of(a.inverse_or_zero()), a.is_zero() ? x : inv(x));
    const auto root = a.sqrt();
    EXPECT_EQ(root.has_value(), Jacobi(rep(x), ntl.p) >= 0);
    EXPECT_TRUE(!root || root->square() == a);
    for (const auto& b : ntl.samples) {
      ASSERT_EQ(ntl.of(a + b), x + ntl.of(b));
      ASSERT_EQ(ntl.of(a - b), x - ntl.of(b));
      ASSERT_EQ(ntl.of(a * b), x * ntl.of(b));
    }
    for (const auto& b : {ntl.samples[0], ntl.samples.back()}) {
      const typename C::Fp2 z{a, b};
      const auto z_root = z.sqrt();
      EXPECT_EQ(z_root.has_value(), Jacobi(rep(ntl.of(z.norm())), ntl.p) >= 0);
      EXPECT_TRUE(!z_root || z_root->square() == z);
    }
  }
}

PRIME_TEST(PrimeTowerAgreesWithNtl) {
  const Oracle<C> ntl;
  const auto all = ntl.elements();
  const ZZ_pX w_to_the_p = PowerXMod(ntl.p, ntl.modulus);
  for (std::size_t n = 0; n < all.size(); ++n) {
    const auto& a = all[n];
    const auto& b = all[(7 * n + 1) % all.size()];
    const ZZ_pX x = ntl.of(a);
    EXPECT_EQ(ntl.of(a * b), x * ntl.of(b) % ntl.modulus);
    EXPECT_EQ(ntl.of(a.square()), x * x % ntl.modulus);
    EXPECT_EQ(ntl.of(a.c0.square()), sqr(ntl.of(a.c0)) % ntl.modulus);
    EXPECT_EQ(ntl.of(a.inverse_or_zero()), a.is_zero() ? x : InvMod(x, ntl.modulus));
    EXPECT_EQ(ntl.of(a.frobenius()), CompMod(x, w_to_the_p, ntl.modulus));
    EXPECT_EQ(a.frobenius_squared(), a.frobenius().frobenius());
    EXPECT_EQ(a.c0.a0.frobenius(), a.frobenius().c0.a0);
    EXPECT_EQ(a.c1.a0.square().sqrt().value().square(), a.c1.a0.square());
  }
}

// A value of GT is stored as an element of F_{p^k}, so a kernel's group law is its product there. That of
// avx512 is the one of adx; ifma/lanes.cpp tests its lanes.
PRIME_KERNEL_TEST(PrimeKernelProductAgreesWithNtl) {
  using GT = typename C::GT;
  const Oracle<C> ntl;
  const auto all = ntl.elements();
  const auto holding = [](const typename C::Field& a) {
    GT g;
    detail::Storage::of(g) = {a, false};
    return g;
  };
  for (std::size_t n = 0; n < all.size(); ++n) {
    for (const auto& b : {all[n], all[7], all[(7 * n + 1) % all.size()]}) {
      const GT product = detail::group_engine<GT>(on.kernel).multiply(holding(all[n]), holding(b));
      EXPECT_EQ(ntl.of(detail::Storage::of(product).value), ntl.of(all[n]) * ntl.of(b) % ntl.modulus);
    }
  }
}

// The definition would take NTL seconds on the large curves, whose known answers come from it.
PRIME_KERNEL_TEST(FinalExponentiationIsTheDefinition) {
  if (is_large<C>) GTEST_SKIP() << "left to the known answers";
  const Oracle<C> ntl;
  const auto u = integer_of(detail::signed_decimal(C::Parameters::u));
  const NTL::ZZ power = C::Parameters::Family::name == "bn" ? 2 * u * (6 * u * u + 3 * u + 1) : NTL::ZZ(3);
  const NTL::ZZ order = integer_of(C::order());
  const auto f = ntl.elements().back();
  const ZZ_pX exact = PowerMod(ntl.of(f), (NTL::power(ntl.p, ntl.tower.k) - 1) / order, ntl.modulus);
  const auto value = std::bit_cast<typename C::MillerValue>(f);
  EXPECT_EQ(ntl.of(final_exponentiation_exact(value, on).to_field()), exact);
  EXPECT_EQ(ntl.of(final_exponentiation(value, on).to_field()), PowerMod(exact, power % order, ntl.modulus));
  EXPECT_EQ(integer_of(C::default_power().to_string()), power % order);
}

}  // namespace
}  // namespace char3::test
