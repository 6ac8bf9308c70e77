// The real code on curves small enough to try every input.
#include <set>

#include <char3/families/tuned.hpp>

#include "support/support.hpp"

namespace char3::test {
namespace {

using ByteString = std::vector<std::uint8_t>;

template <class C>
int order_of() {
  return std::stoi(C::order());
}

/// g^0, g^1, ..., by repeated products.
template <class T>
std::vector<T> all_elements() {
  std::vector<T> all{T()};
  for (T g = T::generator(); !g.is_identity(); g = combine(g, T::generator())) all.push_back(g);
  EXPECT_EQ(static_cast<int>(all.size()), order_of<typename T::Curve>());
  return all;
}

/// Of all byte strings of a form's length whose bytes are below `limit`, exactly the encodings of the group's
/// elements decode.
template <class T>
void check_every_string(Form form, int limit = 256) {
  std::set<ByteString> valid;
  for (const T& g : all_elements<T>()) valid.insert(g.encode(form));
  ASSERT_EQ(static_cast<int>(valid.size()), order_of<typename T::Curve>());
  ByteString bytes(T::size(form));
  for (std::size_t place = 0; place < bytes.size();) {
    std::array<T, 1> decoded;
    const bool decodes = static_cast<bool>(try_decode_each(bytes, form, decoded));
    ASSERT_EQ(decodes, valid.erase(bytes) == 1) << to_hex(bytes);
    ASSERT_TRUE(!decodes || decoded[0].encode(form) == bytes) << to_hex(bytes);
    for (place = 0; place < bytes.size() && bytes[place] == limit - 1; ++place) bytes[place] = 0;
    if (place < bytes.size()) ++bytes[place];
  }
  EXPECT_TRUE(valid.empty());
}

TERNARY_TEST(ExactlyTheValidShortStringsDecode) {
  check_every_string<typename C::G1>(Form::short_point);
  check_every_string<typename C::GT>(Form::x6);
  if (C::Parameters::m == 5) check_every_string<typename C::GT>(Form::t6);
  if (C::Parameters::m == 7) check_every_string<typename C::GT>(Form::t6, 244);  // all above 242 are alike
}

PRIME_TEST(ExactlyTheValidShortStringsDecodeOnAPrimeCurve) {
  check_every_string<typename C::G1>(Form::short_point);
  if (C::Fp::size > 1) return;
  check_every_string<typename C::G1>(Form::long_point);
  check_every_string<typename C::G2>(Form::short_point);
  check_every_string<typename C::G2>(Form::long_point, 21);  // all from p = 19 on are alike
  check_every_string<typename C::GT>(Form::t6, 21);
}

/// How many strings of a form's length, made of numbers below p and one of these flags, decode without and
/// with the test of membership. Those that pass it must be powers of the generator.
template <class T>
std::array<int, 2> count_decodable(Form form, std::initializer_list<int> flags) {
  constexpr auto p = static_cast<int>(prime::characteristic<typename T::Curve::Parameters>.limbs[0]);
  static_assert(T::Curve::Fp::size == 2);
  std::set<ByteString> members;
  for (const T& g : all_elements<T>()) members.insert(g.encode(form));
  std::array<int, 2> counts{};
  ByteString bytes(T::size(form));
  int strings = 1;
  for (std::size_t i = 0; i < bytes.size(); i += 2) strings *= p;
  for (int n = 0; n < strings; ++n) {
    for (const int flag : flags) {
      for (int i = 0, rest = n; i < std::ssize(bytes); i += 2, rest /= p) {
        bytes[static_cast<std::size_t>(i)] = static_cast<std::uint8_t>(rest % p >> 8 | (i == 0 ? flag : 0));
        bytes[static_cast<std::size_t>(i) + 1] = static_cast<std::uint8_t>(rest % p);
      }
      const auto value = T::try_decode_unchecked(bytes);
      if (!value) continue;
      const bool is_member = value->is_in_subgroup();
      EXPECT_EQ(is_member, members.contains(bytes)) << to_hex(bytes);
      ++counts[0];
      counts[1] += is_member ? 1 : 0;
    }
  }
  return counts;
}

// The orders of the twists are from PARI/GP.
CHAR3_TEST_OVER(TheEndomorphismTestsAcceptExactlyTheSubgroups, BlsCurves::for_each,
                std::array{Kernel::automatic}) {
  const int r = order_of<C>();
  const bool is_smaller = r == 13;
  EXPECT_EQ(count_decodable<typename C::G1>(Form::long_point, {0}), (std::array{3 * r - 1, r - 1}));
  EXPECT_EQ(count_decodable<typename C::G2>(Form::short_point, {0x80, 0xa0}),
            (std::array{(is_smaller ? 109 : 2197) * r - 1, r - 1}));
  if (is_smaller) {
    EXPECT_EQ(count_decodable<typename C::GT>(Form::t6, {0}),
              (std::array{37 * 37 * 37 * 37 - 37 * 37 + 1, r}));
  }
}

// On toy_bn103 and toy_bls37 the flags of a point take a second byte.
PRIME_TEST(TheFamiliesGetNumbersAsLongAsP) {
  const std::size_t size = prime::characteristic<typename C::Parameters>.limbs[0] < 256 ? 1 : 2;
  EXPECT_EQ(families::internal::unflagged(C::G1::generator()).size(), 2 * size);
  EXPECT_EQ(families::internal::untwisted(C::G2::generator()).size(), 24 * size);
}

PRIME_TEST(EveryFieldElementMapsIntoTheGroup) {
  const auto p = static_cast<std::int64_t>(prime::characteristic<typename C::Parameters>.limbs[0]);
  for (std::int64_t n = 0; n < p; ++n) {
    const auto u = C::Fp::constant(n);
    const auto point = map_to_curve<typename C::G1>(u);
    ASSERT_EQ(decltype(point)::from_coordinates(point.coordinates().x, point.coordinates().y), point);
    ASSERT_TRUE(clear_cofactor(point).is_in_subgroup()) << n;
    ASSERT_TRUE(clear_cofactor(map_to_curve<typename C::G2>({u, u.square()})).is_in_subgroup()) << n;
  }
}

// Unchecked decoding solves the factor-six relation and nothing else.
TERNARY_TEST(TheFactorSixRelationHoldsForExactlyTheOrdersThatDivideThePointCount) {
  const int point_count = order_of<C>() * std::stoi(std::string(C::Parameters::cofactor));
  int solutions = 0;
  for (int n = 0; n < 65536; ++n) {
    const ByteString bytes{static_cast<std::uint8_t>(n), static_cast<std::uint8_t>(n >> 8)};
    std::array<typename C::GT, 1> decoded;
    if (!try_decode_each_unchecked(bytes, Form::x6, decoded)) continue;
    ++solutions;
    auto power = C::Field::one();
    for (int bit = 12; bit >= 0; --bit)
      power = (point_count >> bit & 1) != 0 ? power.square() * decoded[0].to_field() : power.square();
    ASSERT_EQ(power, C::Field::one()) << to_hex(bytes);
  }
  EXPECT_EQ(solutions, point_count);
}

CURVE_TEST(EveryExponentWithEveryMethod) {
  for_each_group<C>([]<class T>(T) {
    const auto all = all_elements<T>();
    const FixedBase table(all[1]);
    for (std::size_t k = 0; k < all.size(); ++k) {
      ASSERT_EQ(power(table, k), all[k]);
      ASSERT_EQ(power_vartime(table, k), all[k]);
      ASSERT_EQ(power(all[1], k), all[k]);
      for (const Options& options : every_method<T>({}))
        ASSERT_EQ(power_vartime(all[1], k, options), all[k]) << name(options.method);
    }
  });
}

CURVE_TEST(EveryPairOfPoints) {
  const auto ps = all_elements<typename C::G1>();
  const auto qs = all_elements<typename C::G2>();
  const auto values = all_elements<typename C::GT>();
  const std::size_t order = ps.size();
  const std::size_t stride = order > 300 ? 211 : 1;  // at m = 7 only the default algorithm takes every pair
  for (std::size_t a = 0; a < order; ++a) {
    for (std::size_t b = 0; b < order; ++b) {
      ASSERT_TRUE(ps[a] + ps[b] == ps[(a + b) % order]) << a << ' ' << b;
      ASSERT_TRUE(C::is_symmetric || qs[a] + qs[b] == qs[(a + b) % order]) << a << ' ' << b;
      ASSERT_TRUE(pair(ps[a], qs[b]) == values[a * b % order]) << a << ' ' << b;
      if ((a + b) % stride != 0) continue;
      for (const Algorithm algorithm : C::algorithms) {
        ASSERT_EQ(pair(ps[a], qs[b], {.algorithm = algorithm}), values[a * b % order]) << name(algorithm);
      }
    }
  }
}

}  // namespace
}  // namespace char3::test
