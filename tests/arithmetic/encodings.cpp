#include <unordered_set>

#include "support/outsiders.hpp"

namespace char3::test {
namespace {

// Whatever a changed encoding decodes to must encode back to it, so no value has a second encoding.
KERNEL_TEST(EncodingsAreCanonical) {
  auto generator = seeded();
  for_each_group<C>([&]<class T>(T) {
    for (const T& value : {T(), T::random(generator)}) {
      for (const Form form : T::forms) {
        const auto bytes = value.encode(form, on);
        ASSERT_EQ(T::decode(bytes, on), value);
        ASSERT_EQ(T::decode_unchecked(bytes, on), value);
        for (const std::size_t position : {std::size_t{0}, bytes.size() / 2, bytes.size() - 1}) {
          for (const int change : {1, 3, 27, 64, 81, 128, 192, 243}) {
            auto changed = bytes;
            changed[position] = static_cast<std::uint8_t>(changed[position] + change);
            for (const auto& decoded : {T::try_decode(changed, on), T::try_decode_unchecked(changed, on)}) {
              EXPECT_TRUE(!decoded || (*decoded).encode(form, on) == changed) << to_hex(changed);
            }
          }
        }
      }
    }
    EXPECT_EQ(T::try_decode({}, on).reason(), DecodeFailure::wrong_length);
  });
}

CURVE_TEST(TheIdentityIsZerosWhenCompressed) {
  for (const Form form : C::GT::forms) {
    EXPECT_EQ(typename C::GT().encode(form) == std::vector<std::uint8_t>(C::GT::size(form)),
              form != Form::full);
  }
}

CURVE_TEST(UncheckedDecodersSkipOnlyTheOrder) {
  const auto [in_t2, in_t6] = outside_gt<C>();
  EXPECT_EQ(C::GT::try_from_field(in_t2.to_field()).reason(), DecodeFailure::not_in_t6);
  EXPECT_EQ(C::GT::try_decode_unchecked(std::vector<std::uint8_t>(C::GT::size(Form::full))).reason(),
            DecodeFailure::not_in_t2);
  for (const Form form : {Form::full, Form::t2, Form::t6}) {
    const auto bytes = in_t6.encode(form);
    EXPECT_EQ(C::GT::try_decode(bytes).reason(), DecodeFailure::not_in_gt);
    EXPECT_EQ(C::GT::decode_unchecked(bytes).to_field(), in_t6.to_field());
    EXPECT_FALSE(C::GT::decode_unchecked(bytes).is_in_subgroup());
  }
}

KERNEL_TEST(HashesLandInTheGroup) {
  for_each_group<C>([&]<class T>(T) {
    const std::array<std::uint8_t, 1> bytes{'a'};
    const std::unordered_set<T> distinct{
        T::hash("a", "tag", on), T::hash(bytes, std::string("tag")),      T::hash("b", "tag", on),
        T::hash("", "tag", on),  T::hash("a", std::string(300, 't'), on), T()};
    EXPECT_EQ(distinct.size(), 5U);

    for (const T& value : distinct)
      EXPECT_EQ(combine(power_vartime(value, -1, {.method = Method::ternary}), value), T());
    EXPECT_THROW(T::hash("a", "", on), std::invalid_argument);
  });
}

template <class P>
void check_hash_steps(const Options& on) {
  std::vector<std::uint8_t> uniform(2 * uniform_size<P>);
  (is_large<typename P::Curve> ? expand_message_sha512 : expand_message)("message", "tag", uniform);
  const auto u0 = field_from_uniform<P>(Bytes(uniform).first(uniform_size<P>));
  const auto u1 = field_from_uniform<P>(Bytes(uniform).last(uniform_size<P>));
  EXPECT_TRUE((hash_to_field<P>("message", "tag") == std::array{u0, u1}));
  EXPECT_EQ(clear_cofactor(map_to_curve<P>(u0, on) + map_to_curve<P>(u1, on), on),
            P::hash("message", "tag", on));
  EXPECT_SAYS(std::invalid_argument, field_from_uniform<P>(uniform), "uniform bytes");

  const auto [x, y] = map_to_curve<P>(u0, on).coordinates();
  EXPECT_TRUE(CurvePoint<P>::from_coordinates(x, -y) == -map_to_curve<P>(u0, on));
  EXPECT_EQ(CurvePoint<P>::try_from_coordinates(x, y + y).reason(), DecodeFailure::not_on_curve);
  EXPECT_EQ(clear_cofactor(CurvePoint<P>(), on), P());
}

PRIME_KERNEL_TEST(TheStepsOfAHashMakeTheHash) {
  check_hash_steps<typename C::G1>(on);
  check_hash_steps<typename C::G2>(on);
}

TEST(Messages, KeepTheirZeroBytes) {
  static_assert(!std::is_convertible_v<char(&)[4], Message>);  // NOLINT(modernize-avoid-c-arrays)
  EXPECT_EQ(to_hex(Message(std::vector<char>{'a', 0, 'b'}).bytes()), "610062");
  EXPECT_EQ(to_hex(Message(std::array{std::byte{0}, std::byte{1}}).bytes()), "0001");
  EXPECT_EQ(to_hex(Message("ab").bytes()), "6162");
}

TEST(Hex, AgreesWithTheStandardLibraryOnEveryByte) {
  for (int c = 0; c < 256; ++c) {
    const std::array byte{static_cast<std::uint8_t>(c)};
    EXPECT_EQ(to_hex(byte), (std::ostringstream() << std::hex << c + 256).str().substr(1));
    const std::string digit(1, static_cast<char>(c));
    for (const std::string& text : {"1" + digit, digit + "1"}) {
      const auto bytes = try_from_hex(text);
      ASSERT_EQ(bytes.reason(), std::isxdigit(c) != 0 ? DecodeFailure::none : DecodeFailure::not_hex) << c;
      EXPECT_TRUE(!bytes || bytes->at(0) == std::stoi(text, nullptr, 16)) << c;
    }
  }
}

// NOLINTBEGIN(modernize-avoid-c-arrays)
TEST(Messages, TakeNoSilentPrefixOfAnArrayAndReadNothingPastIt) {
  static const char text[] = "ab";
  static const char padded[4] = {'a', 'b', 0, 0};
  static const struct {
    char full[2] = {'a', 'b'};
    char next[2] = {'c', 0};
  } arrays;
  static const char binary[4] = {'a', 0, 'b', 0};
  EXPECT_EQ(to_hex(Message(text).bytes()), "6162");
  EXPECT_EQ(to_hex(Message(arrays.full).bytes()), "6162");
  EXPECT_EQ(to_hex(Message("").bytes()), "");
  EXPECT_EQ(to_hex(Message(std::span(binary)).bytes()), "61006200");
  EXPECT_EQ(to_hex(Message(&binary[0]).bytes()), "61");
  EXPECT_SAYS(std::invalid_argument, AltBn128::G1::hash(binary, "tag"), "a zero before its last place");
  EXPECT_SAYS(std::invalid_argument, AltBn128::G1::hash(padded, "tag"), "a zero before its last place");
  EXPECT_SAYS(std::invalid_argument, AltBn128::Scalar::hash("message", "a\0b"), "std::string_view");
}
// NOLINTEND(modernize-avoid-c-arrays)

TEST(RandomBytes, FillALongBufferToItsEnd) {
  std::vector<std::uint8_t> bytes(1000);
  random_bytes(bytes);
  EXPECT_EQ(std::search_n(bytes.begin(), bytes.end(), 16, 0), bytes.end());
}

CURVE_TEST(ValuesPrintAndParseAsHex) {
  for_each_group<C>([&]<class T>(T) {
    auto generator = seeded();
    const T value = T::random(generator);
    std::ostringstream text;
    text << value;
    EXPECT_EQ(text.str(), to_hex(value.encode()));
    EXPECT_EQ(T::from_hex("0x" + text.str()), value);
    EXPECT_EQ(T::try_from_hex("0g").reason(), DecodeFailure::not_hex);
    EXPECT_EQ(T::try_from_hex("abc").reason(), DecodeFailure::odd_hex_length);
    const std::array others{T::random(), T::random(), T::random()};  // in a small group, one might be equal
    EXPECT_LT(std::ranges::count(others, value), 3);
  });
}

}  // namespace
}  // namespace char3::test
