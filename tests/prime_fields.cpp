// F_p and its tower against NTL.
#include <NTL/ZZ_pX.h>

#include <bit>

#include "ntl.hpp"

namespace char3::test {
namespace {

using NTL::ZZ_p;
using NTL::ZZ_pX;

/// F_{p^12} as F_p[w]/((w^6 - c)^2 - i^2), with no tower.
template <class C>
struct Oracle {
  using Spec = typename C::Parameters;
  NTL::ZZ p = integer_of(detail::decimal(prime::characteristic<Spec>.limbs));
  ZZ_pX i;
  ZZ_pX modulus;
  std::vector<typename C::Fp> samples;

  Oracle() {
    ZZ_p::init(p);
    i = ZZ_pX(NTL::INIT_MONO, 6) - Spec::non_residues[0].c0;
    modulus = i * i - Spec::i_squared;
    // Half of the samples are awkward as numbers, and half in Montgomery form.
    const NTL::ZZ inverse_of_r = InvMod(NTL::power2_ZZ(64 * C::Fp::limb_count) % p, p);
    for (const NTL::ZZ& a : awkward_residues(p, 6)) {
      for (const NTL::ZZ& value : {a, a * inverse_of_r % p})
        samples.push_back(C::Fp::decode(bytes_of(value, C::Fp::size)));
    }
  }

  [[nodiscard]] std::vector<typename C::Fp12> twelfths() const {
    std::vector<typename C::Fp12> all;
    for (std::size_t n = 0; n < samples.size(); ++n) {
      std::array<typename C::Fp, 12> coefficients;
      for (std::size_t j = 0; j < 12; ++j)
        coefficients[j] = samples[n < 10 ? n : (n + 5 * j) % samples.size()];
      all.push_back(std::bit_cast<typename C::Fp12>(coefficients));
    }
    return all;
  }

  [[nodiscard]] ZZ_p of(const typename C::Fp& a) const { return NTL::conv<ZZ_p>(integer_of(a.encode())); }
  [[nodiscard]] ZZ_pX of(const typename C::Fp2& a) const { return of(a.re) + of(a.im) * i; }
  [[nodiscard]] ZZ_pX of(const typename C::Fp6& a) const {
    return of(a.a0) + (of(a.a1) << 2) + (of(a.a2) << 4);
  }
  [[nodiscard]] ZZ_pX of(const typename C::Fp12& a) const { return of(a.c0) + (of(a.c1) << 1); }
};

PRIME_TEST(PrimeFieldAgreesWithNtl) {
  const Oracle<C> ntl;
  EXPECT_EQ(ntl.of(C::Fp::constant(-5)), -5);
  for (const auto& a : ntl.samples) {
    const ZZ_p x = ntl.of(a);
    EXPECT_EQ(ntl.of(a.half()), x / 2);
    EXPECT_EQ(ntl.of(a.inverse()), a.is_zero() ? x : inv(x));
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
  const auto all = ntl.twelfths();
  const ZZ_pX w_to_the_p = PowerXMod(ntl.p, ntl.modulus);
  for (std::size_t n = 0; n < all.size(); ++n) {
    const auto& a = all[n];
    const auto& b = all[(7 * n + 1) % all.size()];
    const ZZ_pX x = ntl.of(a);
    EXPECT_EQ(ntl.of(a * b), x * ntl.of(b) % ntl.modulus);
    EXPECT_EQ(ntl.of(a.square()), x * x % ntl.modulus);
    EXPECT_EQ(ntl.of(a.c0.square()), sqr(ntl.of(a.c0)) % ntl.modulus);
    EXPECT_EQ(ntl.of(a.inverse()), a.is_zero() ? x : InvMod(x, ntl.modulus));
    EXPECT_EQ(ntl.of(a.frobenius()), CompMod(x, w_to_the_p, ntl.modulus));
    EXPECT_EQ(a.frobenius_squared(), a.frobenius().frobenius());
  }
}

// A value of GT is stored as an element of F_{p^12}, so a kernel's group law is its product there. That of
// avx512 is the one of adx; ifma/lanes.cpp tests its lanes.
PRIME_KERNEL_TEST(PrimeKernelProductAgreesWithNtl) {
  using GT = typename C::GT;
  const Oracle<C> ntl;
  const auto all = ntl.twelfths();
  for (std::size_t n = 0; n < all.size(); ++n) {
    for (const auto& b : {all[n], all[7], all[(7 * n + 1) % all.size()]}) {
      const GT product =
          detail::group_engine<GT>(on.kernel).multiply(std::bit_cast<GT>(all[n]), std::bit_cast<GT>(b));
      EXPECT_EQ(ntl.of(std::bit_cast<typename C::Fp12>(product)), ntl.of(all[n]) * ntl.of(b) % ntl.modulus);
    }
  }
}

PRIME_KERNEL_TEST(FinalExponentiationIsTheDefinition) {
  const Oracle<C> ntl;
  const auto u = integer_of(detail::signed_decimal(C::Parameters::u));
  const NTL::ZZ power = C::Parameters::Family::name == "bn" ? 2 * u * (6 * u * u + 3 * u + 1) : NTL::ZZ(3);
  const NTL::ZZ order = integer_of(C::order());
  const auto f = ntl.twelfths().back();
  const ZZ_pX exact = PowerMod(ntl.of(f), (NTL::power(ntl.p, 12) - 1) / order, ntl.modulus);
  const auto value = std::bit_cast<typename C::MillerValue>(f);
  EXPECT_EQ(ntl.of(final_exponentiation_exact(value, on).to_field()), exact);
  EXPECT_EQ(ntl.of(final_exponentiation(value, on).to_field()), PowerMod(exact, power % order, ntl.modulus));
  EXPECT_EQ(integer_of(C::default_power().to_string()), power % order);
}

}  // namespace
}  // namespace char3::test
