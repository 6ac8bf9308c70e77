// The assembly against the portable kernel and NTL, and the branches of Karabina's decompression.
#include "prime/field/adx.hpp"
#include "prime/field/automatic.hpp"
#include "prime/pairing/cyclotomic.hpp"
#include "support/ntl.hpp"

namespace char3::test {
namespace {

using NTL::ZZ;

template <std::size_t N>
prime::Limbs<N> limbs_of(const ZZ& value) {
  return core::load_big_endian<N>(bytes_of(value, 8 * N));
}

template <std::size_t N>
ZZ number_of(const prime::Limbs<N>& limbs) {
  return integer_of(detail::decimal(limbs));
}

/// Sums, differences, halves and small combinations of values of M limbs, which are below `bound`.
template <class Kernel, std::size_t M>
void check_linear(const ZZ& p, const ZZ& bound) {
  const auto values = awkward_residues(bound, 4);
  for (const ZZ& a : values) {
    auto half = limbs_of<M>(a);
    Kernel::halve(half, half);
    ASSERT_EQ(number_of(half), (IsOdd(a) != 0 ? a + p : a) / 2);
    for (const ZZ& b : values) {
      const auto check = [&](auto routine, const ZZ& expected) {
        const auto x = limbs_of<M>(a);
        const auto y = limbs_of<M>(b);
        std::array outputs{prime::Limbs<M>{}, x, y};
        routine(outputs[0], x, y);
        routine(outputs[1], outputs[1], y);
        routine(outputs[2], x, outputs[2]);
        for (const auto& out : outputs) ASSERT_EQ(out, limbs_of<M>(expected % bound)) << a << ", " << b;
      };
      check(Kernel::template add<M>, a + b);
      check(Kernel::template subtract<M>, a - b);
      if constexpr (requires { typename Kernel::Pairs; }) {
        check(Kernel::template combine<9, -1, M>, 9 * a - b);
        check(Kernel::template combine<63, 1, M>, 63 * a + b);
      }
    }
  }
}

template <class Spec, class K>
void check_kernel() {
  using Kernel = typename K::template Arithmetic<Spec>;
  using F = prime::Fp<Spec, K>;
  constexpr std::size_t n = Kernel::n;
  const ZZ p = number_of(prime::modulus<Spec>.p);
  const ZZ r = NTL::power2_ZZ(64 * n);
  const ZZ r_inverse = InvMod(r % p, p);
  check_linear<Kernel, n>(p, p);
  check_linear<Kernel, 2 * n>(p, p * r);

  for (const ZZ& a : awkward_residues(p * r, 20)) {
    prime::Limbs<n> reduced{};
    Kernel::reduce(reduced, limbs_of<2 * n>(a));
    ASSERT_EQ(number_of(reduced), a * r_inverse % p);
  }
  const auto values = awkward_residues(p, 6);
  for (const ZZ& a : awkward_residues(p, 200)) {
    auto x = limbs_of<n>(a);
    prime::Limbs<2 * n> wide{};
    Kernel::square(wide, x);
    ASSERT_EQ(number_of(wide), a * a);
    Kernel::square(x, x);
    ZZ power = a * a * r_inverse % p;
    ASSERT_EQ(number_of(x), power);
    for (const std::size_t count : {1U, 6U}) {
      Kernel::square_repeatedly(x, count);
      for (std::size_t i = 0; i < count; ++i) power = power * power * r_inverse % p;
      ASSERT_EQ(number_of(x), power);
    }
  }
  for (const ZZ& a : values) {
    for (const ZZ& b : values) {
      auto x = limbs_of<n>(a);
      prime::Limbs<2 * n> wide{};
      Kernel::multiply(wide, x, limbs_of<n>(b));
      ASSERT_EQ(number_of(wide), a * b);
      Kernel::multiply(x, x, limbs_of<n>(b));
      ASSERT_EQ(number_of(x), a * b * r_inverse % p);

      const auto pair = [&](const ZZ& re, const ZZ& im) {
        return std::bit_cast<prime::Quadratic<F>>(std::array{limbs_of<n>(re % p), limbs_of<n>(im % p)});
      };
      const ZZ c = p - 1 - a;
      auto z = pair(a, b);
      ASSERT_EQ(z + pair(b, c), pair(a + b, b + c));
      ASSERT_EQ(z - pair(b, c), pair(a - b, b - c));
      const auto [c0, c1] = Spec::non_residues[0];
      ASSERT_EQ(times_xi(z), pair(c0 * a + c1 * Spec::i_squared * b, c1 * a + c0 * b));
      ASSERT_EQ(z * pair(b, c),
                pair((a * b + Spec::i_squared * b * c) * r_inverse, (a * c + b * b) * r_inverse));
      ASSERT_EQ(z.square(), pair((a * a + Spec::i_squared * b * b) * r_inverse, 2 * a * b * r_inverse));
    }
  }
}

constexpr std::array limb_kernels{Kernel::portable, Kernel::adx};

CHAR3_TEST_OVER(LimbRoutinesAgreeWithNtl, for_each_prime_curve, limb_kernels) {
  if constexpr (core::row_of(Kernel::adx).is_built && C::kernels.size() > 1) {
    if (on.kernel == Kernel::adx) return check_kernel<typename C::Parameters, prime::Adx>();
  }
  check_kernel<typename C::Parameters, prime::Portable>();
}

PRIME_TEST(TheQuadraticCharacterAgreesWithNtl) {
  using Spec = typename C::Parameters;
  const ZZ p = number_of(prime::modulus<Spec>.p);
  auto values = awkward_residues(p, 2000);
  for (long bit = 0; bit + 1 < NumBits(p); ++bit) {  // whose steps have long runs of one kind
    for (const ZZ& a : {NTL::power2_ZZ(bit), NTL::power2_ZZ(bit) + 1, p >> bit})
      values.insert(values.end(), {a % p, (p - a) % p});
  }
  for (const ZZ& a : values)
    ASSERT_EQ(prime::BaselineRoutines<Spec>::is_square(limbs_of<C::Fp::limb_count>(a)), Jacobi(a, p) >= 0)
        << a;
}

PRIME_TEST(KarabinaDecompressionHandlesItsExceptions) {
  using F = typename C::Fp;
  using E = typename C::Field;
  std::vector<E> elements{E::one(), C::GT::generator().to_field()};
  for (const auto& line : read_vectors("karabina")) {
    if (line[0] == C::name) elements.push_back(C::GT::decode_unchecked(from_hex(line[1])).to_field());
  }
  ASSERT_TRUE(elements.size() == 3 || C::name != "alt_bn128") << "the known elements are missing";
  ASSERT_TRUE(elements.size() == 2 || elements[2].c1.a0.is_zero());

  std::vector<prime::KarabinaForm<prime::TwistField<F>>> compressed;
  for (const E& g : elements) {
    EXPECT_EQ(g.cyclotomic_square(), g * g);
    compressed.push_back(prime::KarabinaForm<prime::TwistField<F>>::of(g));
  }
  std::vector<E> whole(elements.size());
  prime::decompress<prime::TwistField<F>>(compressed, whole);
  EXPECT_EQ(whole, elements);
}

}  // namespace
}  // namespace char3::test
