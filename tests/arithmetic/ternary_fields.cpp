// F_q and its tower against NTL.
#include <NTL/lzz_pEX.h>

#include <bit>

#include "support/ntl.hpp"

namespace char3::test {
namespace {

using NTL::zz_pE;
using NTL::zz_pEX;

/// F_{q^6} as pairs of polynomials in ρ, by the definition.
struct Pair {
  zz_pEX real;
  zz_pEX imaginary;
  bool operator==(const Pair& b) const { return (real == b.real) != 0 && (imaginary == b.imaginary) != 0; }
};

Pair product(const Pair& x, const Pair& y, const zz_pEX& cubic) {
  return {(x.real * y.real - x.imaginary * y.imaginary) % cubic,
          (x.real * y.imaginary + x.imaginary * y.real) % cubic};
}

template <class C>
struct TernaryOracle {
  using Spec = typename C::Parameters;
  zz_pEX cubic;
  std::vector<typename C::Fq> samples;

  TernaryOracle() {
    NTL::zz_p::init(3);
    NTL::zz_pX trinomial(2);
    SetCoeff(trinomial, Spec::k);
    SetCoeff(trinomial, Spec::m);
    zz_pE::init(trinomial);
    SetCoeff(cubic, 3);
    SetCoeff(cubic, 1, -1);
    SetCoeff(cubic, 0, -Spec::b);

    const auto add = [&](const auto& trit) {
      samples.emplace_back();
      for (int i = 0; i < Spec::m; ++i) samples.back().set_coefficient(static_cast<std::size_t>(i), trit(i));
    };
    for (const int value : {0, 1, 2}) add([&](int /*i*/) { return value; });
    for (const int position : {0, 1, 63, 64, Spec::k, Spec::m - Spec::k, Spec::m - 1}) {
      add([&](int i) { return i == position ? -1 : 0; });
    }
    add([](int i) { return 1 + i % 2; });
    auto generator = seeded();
    while (samples.size() < 24) add([&](int /*i*/) { return static_cast<int>(generator() % 3); });
  }

  /// Sextics of extreme and random coefficients.
  [[nodiscard]] std::vector<typename C::Fq6> sextics() const {
    std::vector<typename C::Fq6> all;
    for (std::size_t i = 0; i < samples.size(); ++i) {
      const auto at = [&](std::size_t j) { return samples[i < 3 ? i : (i + 5 * j) % samples.size()]; };
      all.push_back({{at(0), at(1), at(2)}, {at(3), at(4), at(5)}});
    }
    return all;
  }

  static zz_pE of(const typename C::Fq& a) {
    NTL::zz_pX polynomial;
    for (int i = 0; i < Spec::m; ++i) SetCoeff(polynomial, i, a.coefficient(static_cast<std::size_t>(i)));
    return NTL::conv<zz_pE>(polynomial);
  }
  static zz_pEX of(const typename C::Fq3& a) {
    return zz_pEX(NTL::INIT_MONO, 0, of(a.a0)) + zz_pEX(NTL::INIT_MONO, 1, of(a.a1)) +
           zz_pEX(NTL::INIT_MONO, 2, of(a.a2));
  }
  static Pair of(const typename C::Fq6& a) { return {of(a.c0), of(a.c1)}; }
};

TERNARY_TEST(BaseFieldAgreesWithNtl) {
  const TernaryOracle<C> ntl;
  for (const auto& a : ntl.samples) {
    const zz_pE x = ntl.of(a);
    EXPECT_EQ(ntl.of(-a), -x);
    EXPECT_EQ(ntl.of(a.square()), x * x);
    EXPECT_EQ(ntl.of(a.cube()), x * x * x);
    EXPECT_EQ(NTL::power(ntl.of(a.cube_root()), 3), x);
    EXPECT_EQ(ntl.of(a.inverse_or_zero()), a.is_zero() ? x : inv(x));
    EXPECT_EQ(a.trace(), rep(trace(x)));
    const auto root = a.sqrt();
    EXPECT_EQ(root.has_value(), rep(norm(x)) != 2);  // a square has a square norm
    if (root) {
      EXPECT_EQ(sqr(ntl.of(*root)), x);
    }
    for (const auto& b : ntl.samples) {
      ASSERT_EQ(ntl.of(a + b), x + ntl.of(b));
      ASSERT_EQ(ntl.of(a - b), x - ntl.of(b));
      ASSERT_EQ(ntl.of(a * b), x * ntl.of(b));
    }
  }
  EXPECT_THROW(static_cast<void>(ntl.samples[0].coefficient(C::Parameters::m)), std::out_of_range);
}

TERNARY_TEST(TowerAgreesWithNtl) {
  const TernaryOracle<C> ntl;
  const auto all = ntl.sextics();
  for (std::size_t i = 0; i < all.size(); ++i) {
    const auto& a = all[i];
    const auto& b = all[(7 * i + 1) % all.size()];
    const Pair x = ntl.of(a);
    EXPECT_EQ(ntl.of(a.c0 * b.c1), x.real * ntl.of(b.c1) % ntl.cubic);
    EXPECT_EQ(ntl.of(a * b), product(x, ntl.of(b), ntl.cubic));
    EXPECT_EQ(ntl.of(a.square()), product(x, x, ntl.cubic));
    EXPECT_EQ(a.cube(), a * a * a);
    EXPECT_EQ(a.c0.cube(), a.c0 * a.c0.square());
    EXPECT_EQ(ntl.of(a.c0.inverse_or_zero()), a.c0.is_zero() ? x.real : InvMod(x.real, ntl.cubic));
    EXPECT_EQ(a * a.inverse_or_zero(), a.is_zero() ? a : C::Fq6::one());

    auto q_th_power = a;
    for (int j = 0; j < C::Parameters::m; ++j) q_th_power = q_th_power.cube();
    EXPECT_EQ(a.frobenius(), q_th_power);
    EXPECT_EQ(a.conjugate(), a.frobenius().frobenius().frobenius());

    const typename C::SparseFq6 s{b.c0.a0, b.c0.a1, b.c0.a2};
    const typename C::SparseFq6 t{a.c1.a0, a.c1.a1, a.c1.a2};
    EXPECT_EQ(ntl.of(a * s), product(x, ntl.of(s.dense()), ntl.cubic));
    EXPECT_EQ(ntl.of(s * t), product(ntl.of(s.dense()), ntl.of(t.dense()), ntl.cubic));
  }
}

// The map of docs/formats.md, written again with NTL. Returns the encoding of the point before its cofactor.
template <class C>
std::vector<std::uint8_t> specified_hash(const std::string& message, const std::string& tag) {
  constexpr int m = C::Parameters::m;
  for (std::uint8_t counter = 0;; ++counter) {
    std::vector<std::uint8_t> seed(36);
    std::vector<std::uint8_t> uniform(std::size_t{32} * (m / 64 + 1));
    expand_message(message, tag, std::span(seed).first(32));
    seed.back() = counter;
    expand_message(seed, tag, uniform);

    NTL::zz_pX x;
    std::vector<std::uint8_t> encoding(m / 5 + 1);
    long trit = 0;
    for (int i = 0; i <= m; ++i) {
      trit = integer_of(Bytes(uniform).subspan(32 * static_cast<std::size_t>(i / 64), 32)) /
             NTL::power_ZZ(3, i % 64) % 3;
      if (i < m) SetCoeff(x, i, trit);
      encoding[static_cast<std::size_t>(i / 5)] +=
          static_cast<std::uint8_t>(trit * NTL::power_long(3, i % 5));
    }
    const auto element = NTL::conv<zz_pE>(x);
    if (trit != 0 && rep(norm(NTL::power(element, 3) - element + C::Parameters::b)) == 1) return encoding;
  }
}

TERNARY_TEST(HashFollowsItsSpecification) {
  const TernaryOracle<C> ntl;
  for (const std::string message : {"", "abc", "alice@example.org", "d", "e"}) {
    const auto point = C::G1::decode_unchecked(specified_hash<C>(message, "tag"));
    const NTL::ZZ cofactor = integer_of(std::string(C::Parameters::cofactor));
    EXPECT_EQ(C::G1::hash(message, "tag"), plain_power(point, cofactor, {}, combine<typename C::G1>));
  }
}

// Lists of these lengths take one product across a vector, the lanes, and lanes of half the width.
TERNARY_KERNEL_TEST(KernelProductsAgreeWithNtl) {
  const TernaryOracle<C> ntl;
  for (const auto& a : ntl.samples) {
    std::vector<zz_pE> expected;
    expected.reserve(ntl.samples.size());
    for (const auto& b : ntl.samples) expected.push_back(ntl.of(a) * ntl.of(b));
    for (const std::size_t length : {1U, 8U, 24U}) {
      std::vector<typename C::Fq> products(length, a);
      for (std::size_t first = 0; first < ntl.samples.size(); first += length) {
        multiply_each(std::vector(length, a), std::span(ntl.samples).subspan(first, length), products, on);
        for (std::size_t i = 0; i < length; ++i)
          ASSERT_EQ(ntl.of(products[i]), expected[first + i]) << length;
      }
    }
  }
}

// A value of GT is stored as any representative of its class, so a kernel's group law is its arithmetic in
// F_{q^6}, in all of its lanes.
TERNARY_KERNEL_TEST(KernelArithmeticAgreesWithNtl) {
  using GT = typename C::GT;
  const TernaryOracle<C> ntl;
  const auto& kernel = detail::group_engine<GT>(on.kernel);
  const auto all = ntl.sextics();
  for (std::size_t i = 0; i < all.size(); ++i) {
    const Pair x = ntl.of(all[i]);
    const auto a = std::bit_cast<GT>(all[i]);
    EXPECT_EQ(ntl.of(std::bit_cast<typename C::Fq6>(kernel.cube(a))),
              product(x, product(x, x, ntl.cubic), ntl.cubic));
    for (const auto& b : {all[i], all[1], all[(7 * i + 2) % all.size()]}) {
      EXPECT_EQ(ntl.of(std::bit_cast<typename C::Fq6>(kernel.multiply(a, std::bit_cast<GT>(b)))),
                product(x, ntl.of(b), ntl.cubic));
    }
  }
}

}  // namespace
}  // namespace char3::test
