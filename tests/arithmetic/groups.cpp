// The group laws, powers and multiples, against plain square-and-multiply.
#include "support/ntl.hpp"

namespace char3::test {
namespace {

template <class A, class B>
concept Addable = requires(A a, B b) {
  a + b;
};
template <class A, class B>
concept Pairable = requires(A a, B b) {
  char3::pair(a, b);
};
template <class A, class B>
concept Multipliable = requires(A a, B b) {
  a* b;
};

static_assert(!Addable<AltBn128::G1, AltBn128::G2> && !Addable<AltBn128::G1, Bn254Nogami::G1>);
static_assert(!Pairable<AltBn128::G2, AltBn128::G1> && !Pairable<AltBn128::G1, Bn254Nogami::G2>);
static_assert(!Multipliable<Bn254Nogami::Scalar, AltBn128::G1> &&
              !Multipliable<AltBn128::GT, AltBn128::MillerValue>);

CURVE_TEST(PointsFollowTheChordAndTangentLaw) {
  static_assert(PairingCurve<C> && std::is_trivially_copyable_v<typename C::Scalar>);
  auto generator = seeded();
  const auto check = [&]<class P>(P) {
    static_assert(std::is_trivially_copyable_v<P>);
    const P p = P::random(generator);
    const P q = P::random(generator);
    const auto [x1, y1] = p.coordinates();
    const auto [x2, y2] = q.coordinates();
    const auto slope = (y2 - y1) * (x2 - x1).inverse();
    const auto x3 = slope.square() - x1 - x2;
    EXPECT_EQ(p + q, P::from_coordinates(x3, slope * (x1 - x3) - y1));
    EXPECT_EQ(P::try_from_coordinates(x1, y2).reason(), DecodeFailure::not_on_curve);
    EXPECT_EQ(P::from_coordinates(P().coordinates().x, P().coordinates().y), P());

    EXPECT_EQ(p + p, p + q + p - q);
    EXPECT_EQ(p.doubled(), p + p);
    EXPECT_EQ(p.tripled(), p + p + p);
    EXPECT_EQ(p + -p, P());
    EXPECT_EQ(p + P(), p);
    EXPECT_EQ(P() + p, p);
    EXPECT_EQ(P().doubled() + P().tripled(), P());
    EXPECT_NE(p, -p);
    EXPECT_NE(p, P());
    EXPECT_EQ(-2 * p, -(p + p));
  };
  check(typename C::G1());
  check(typename C::G2());
}

KERNEL_TEST(EveryMethodAgreesWithSquareAndMultiply) {
  const NTL::ZZ r = integer_of(C::order());
  std::vector<NTL::ZZ> exponents{
      r - 1, r, r + 1, r / 2, r / 3, r * r + 5, NTL::power2_ZZ(NumBits(r) - 1) - 1};
  for (int small = 0; small < 5; ++small) exponents.emplace_back(small);
  NTL::SetSeed(NTL::ZZ(2));
  if (is_large<C>) exponents = {r, NTL::ZZ(2)};
  exponents.push_back(RandomBnd(r));

  auto generator = seeded();
  for_each_group<C>([&]<class T>(T) {
    const T g = T::random(generator);
    const FixedBase table(g, on);
    const FixedBase table_of_identity(T(), on);
    for (const NTL::ZZ& exponent : exponents) {
      SCOPED_TRACE(decimal_of(exponent));
      const auto k = C::Scalar::from_string_reduced(decimal_of(exponent));
      const T expected = plain_power(g, exponent, T(), combine<T>);
      EXPECT_EQ(power(g, k, on), expected);
      EXPECT_EQ(power(table, k, on), expected);
      EXPECT_EQ(power_vartime(table, k), expected);  // a table serves every kernel
      EXPECT_EQ(power(table_of_identity, k, on), T());
      for (const Options& options : every_method<T>(on)) {
        EXPECT_EQ(power_vartime(g, k, options), expected) << name(options.method);
      }
    }
    for (const Options& options : every_method<T>(on))
      EXPECT_EQ(power_vartime(T(), -7, options), T()) << name(options.method);
  });
}

KERNEL_TEST(MultiPowersAgreeWithTheirExponents) {
  using Scalar = typename C::Scalar;
  auto generator = seeded();
  for_each_group<C>([&]<class T>(T) {
    // The bases cycle through g^-5, ..., g^5, so equal ones, inverses and the identity meet in every bucket.
    const T g = T::random(generator);
    std::vector<T> cycle;
    for (int i = -5; i <= 5; ++i) cycle.push_back(power(g, i));
    for (const std::size_t count : {0U, 1U, 2U, 12U, is_large<C> ? 40U : 700U}) {
      std::vector<T> bases;
      auto ks = random_values<Scalar>(count, generator);
      Scalar total;
      for (std::size_t i = 0; i < count; ++i) {
        bases.push_back(cycle[i % 11]);
        if (i % 7 == 3) ks[i] = static_cast<int>(i % 3) - 1;
        total += ks[i] * (static_cast<int>(i % 11) - 5);
      }
      EXPECT_EQ(multi_power(bases, ks, on), power(g, total)) << count;
      EXPECT_EQ(multi_power(bases, ks, {.threads = 3}), power(g, total)) << count;
      ks.emplace_back();
      EXPECT_THROW(multi_power(bases, ks, on), std::invalid_argument);
    }
  });
}

// Sizes around the vectors and the changes of method, and terms that all meet in one bucket.
PRIME_KERNEL_TEST(MultiPowersTakeAnyTerms) {
  using Scalar = typename C::Scalar;
  auto generator = seeded();
  for_each_group<C>([&]<class T>(T) {
    const T g = T::random(generator);
    const FixedBase table(g);
    const auto expect = [&](const std::vector<T>& bases, const std::vector<Scalar>& ks, const Scalar& total) {
      EXPECT_EQ(multi_power(bases, ks, on), power(table, total)) << group_name<T>() << bases.size();
    };
    std::vector<T> bases;
    std::vector<Scalar> ks;
    Scalar total;
    for (const std::size_t count : {7U, 8U, 9U, 15U, 16U, 17U, 31U, 32U, 33U, 65U}) {
      while (bases.size() < count) {
        bases.push_back(bases.empty() ? g : combine(bases.back(), g));
        total += ks.emplace_back(Scalar::random(generator)) * bases.size();
      }
      if (!is_large<C> || count < 10) expect(bases, ks, total);
    }
    decode_each(encode_each(bases, T::forms.back()), T::forms.back(), bases);  // now every z is 1
    expect(bases, ks, total);

    const Scalar k = ks[0];
    expect(bases, std::vector(65, k), k * (65 * 33));
    expect(std::vector(65, g), std::vector(65, k), k * 65);
    expect(std::vector(65, T()), ks, 0);
    expect(bases, std::vector(65, Scalar()), 0);
    const std::array opposites{g, power(g, -1)};
    for (std::size_t i = 0; i < 65; ++i) bases[i] = opposites[i % 2];
    expect(bases, std::vector(65, k), k);
  });
}

CURVE_TEST(ChoicesThatDoNotApplyAreRefused) {
  const auto g = C::GT::generator();
  const auto p = C::G1::generator();
  const auto q = C::G2::generator();
  EXPECT_THROW(pow_vartime(g, 2, {.method = Method::tau}), std::invalid_argument);
  EXPECT_THROW(mul_vartime(p, 2, {.method = Method::trace}), std::invalid_argument);
  EXPECT_THROW(static_cast<void>(p.encode(Form::t6)), std::invalid_argument);
  EXPECT_THROW(pair(p, q, {.algorithm = C::is_symmetric ? Algorithm::affine : Algorithm::eta_t}),
               std::invalid_argument);
  if (std::ranges::count(C::kernels, Kernel::floating) == 0) {
    EXPECT_THROW(pair(p, q, {.kernel = Kernel::floating}), std::invalid_argument);
  }
  if (C::is_constant_time) {
    EXPECT_THROW(pow(g, 2, {.method = Method::window}), std::invalid_argument);
  } else {
    EXPECT_EQ(pow(g, 2, {.method = Method::window}), g * g);
  }
}

}  // namespace
}  // namespace char3::test
