// Random values against docs/dialects.md, by way of their coordinates and NTL.
#include "built_curves.hpp"
#include "support/ntl.hpp"

namespace char3::test::dialects {
namespace {

using Integers = std::vector<NTL::ZZ>;

/// The coefficients of an element of any tower, lowest first.
template <class F>
void append_coefficients(const F& a, Integers& out) {
  if constexpr (requires { a.c0; }) {
    for (const auto& part : {a.c0, a.c1}) append_coefficients(part, out);
  } else if constexpr (requires { a.a0; }) {
    for (const auto& part : {a.a0, a.a1, a.a2}) append_coefficients(part, out);
  } else if constexpr (requires { a.re; }) {
    for (const auto& part : {a.re, a.im}) append_coefficients(part, out);
  } else if constexpr (requires { a.coefficient(0); }) {
    NTL::ZZ& sum = out.emplace_back();
    for (long i = 0; i < F::Parameters::m; ++i)
      sum += a.coefficient(static_cast<std::size_t>(i)) * NTL::power_ZZ(3, i);
  } else {
    out.push_back(integer_of(a.encode()));
  }
}

template <class... Elements>
Integers coefficients(const Elements&... elements) {
  Integers all;
  (append_coefficients(elements, all), ...);
  return all;
}

std::string spaced(const Integers& integers) {
  std::string text;
  for (const NTL::ZZ& each : integers) text += (text.empty() ? "" : " ") + decimal_of(each);
  return text;
}

/// With flags in the last byte.
std::vector<std::uint8_t> little_endian(const Integers& integers, std::size_t width, int flags = 0) {
  std::vector<std::uint8_t> bytes(integers.size() * width);
  for (std::size_t i = 0; i < integers.size(); ++i)
    NTL::BytesFromZZ(&bytes[i * width], integers[i], static_cast<long>(width));
  bytes.back() |= static_cast<std::uint8_t>(flags);
  return bytes;
}

template <class T>
void expect_both_ways(const T& value, Dialect dialect, Form form, const std::vector<std::uint8_t>& bytes) {
  EXPECT_EQ(value.encode(dialect, form), bytes);
  EXPECT_EQ(T::from_dialect(bytes, dialect), value);
}

CURVE_TEST(DecimalListsTheCoefficients) {
  auto generator = seeded();
  const auto curve = AnyCurve::named(C::name);
  for_each_group<C>([&]<class T>(T) {
    using Any = std::conditional_t<detail::is_gt<T>, AnyGT,
                                   std::conditional_t<std::is_same_v<T, typename C::G1>, AnyG1, AnyG2>>;
    auto values = random_values<T>(is_large<C> ? 2 : 12, generator);
    values.emplace_back();
    for (const T& value : values) {
      std::string text;
      if constexpr (detail::is_gt<T>) {
        text = spaced(coefficients(value.to_field()));
      } else {
        text = spaced(coefficients(value.coordinates().x, value.coordinates().y));
      }
      EXPECT_EQ(value.to_text(Dialect::decimal), text);
      EXPECT_EQ(T::from_dialect(text, Dialect::decimal), value);
      EXPECT_EQ(Any(value).to_text(Dialect::decimal), text);
      EXPECT_EQ(Any::from_dialect(curve, text, Dialect::decimal), Any(value));
    }
  });
}

TEST(Dialects, DecimalListsTheCoefficientsInTheFamilies) {
  auto generator = seeded();
  const AnyCurve curve(families::Curve::from_family(families::Family::named("bls12"), "4"));
  const std::size_t width = AnyG1::size(curve, Form::long_point) / 2;
  for_each_any_group([&]<class T>(const T&, std::string_view group) {
    for (const T& value : {T::random(curve, generator), T::identity(curve)}) {
      const auto bytes = value.encode();
      const std::size_t element = bytes.size() / (group == "gt" ? 1 : 2);
      Integers integers;
      for (std::size_t start = 0; start < bytes.size(); start += element) {
        for (std::size_t end = element; end > 0; end -= width)
          integers.push_back(integer_of(Bytes(bytes).subspan(start + end - width, width)));
      }
      EXPECT_EQ(value.to_text(Dialect::decimal), spaced(integers));
      EXPECT_EQ(T::from_dialect(curve, spaced(integers), Dialect::decimal), value);
    }
  });
}

PRIME_TEST(DialectsFollowTheirRulesForTheSignOfY) {
  if (C::G1::dialect_forms(Dialect::mcl).empty()) GTEST_SKIP() << "it has no such dialect";
  auto generator = seeded();
  const auto check = [&]<class T>(T) {
    for (const T& p : random_values<T>(40, generator)) {
      const auto [x, y] = p.coordinates();
      if (!T::dialect_forms(Dialect::mcl).empty()) {
        expect_both_ways(p, Dialect::mcl, Form::short_point,
                         little_endian(coefficients(x), C::Fp::size, IsOdd(coefficients(y)[0]) ? 0x80 : 0));
      }
      if (C::name != "alt_bn128") continue;
      const int flag = coefficients(y).back() > coefficients(-y).back() ? 0x80 : 0;
      expect_both_ways(p, Dialect::arkworks, Form::short_point, little_endian(coefficients(x), 32, flag));
      expect_both_ways(p, Dialect::arkworks, Form::long_point, little_endian(coefficients(x, y), 32, flag));
    }
  };
  check(typename C::G1());
  check(typename C::G2());
}

CHAR3_TEST_OVER(BlstrsWritesTheTorusOfRubinAndSilverberg, IfBuilt<Bls12_381>::for_each,
                std::array{Kernel::automatic}) {
  auto generator = seeded();
  for (const auto& g : random_values<typename C::GT>(20, generator)) {
    const auto [c0, c1] = g.to_field();
    expect_both_ways(g, Dialect::blstrs, Form::t2,
                     little_endian(coefficients((c0 + C::Fp6::one()) * c1.inverse()), 48));
  }
}

}  // namespace
}  // namespace char3::test::dialects
