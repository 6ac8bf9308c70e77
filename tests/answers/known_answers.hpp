// Checks a line of tests/vectors with every algorithm and method. For an emulator, CHAR3_ONE_METHOD in the
// environment leaves out all methods but the default. A large curve tries them on one exponent.
#pragma once

#include <map>

#include "support/support.hpp"

namespace char3::test {

using Words = std::vector<std::string>;

inline DecodeFailure expected_reason(const std::string& why) {
  using enum DecodeFailure;
  static const std::map<std::string, DecodeFailure> reasons{{"not-on-curve", not_on_curve},
                                                            {"infinity-tag-with-nonzero-x", bad_identity},
                                                            {"infinity-flag-with-nonzero-x", bad_identity},
                                                            {"byte-above-242", byte_above_242},
                                                            {"wrong-length", wrong_length},
                                                            {"nonzero-padding", nonzero_padding},
                                                            {"coordinate-not-reduced", not_reduced},
                                                            {"short-form-without-flag", bad_flags},
                                                            {"flag-on-long-form", bad_flags},
                                                            {"order-7", not_in_subgroup},
                                                            {"order-7l", not_in_subgroup},
                                                            {"not-in-subgroup", not_in_subgroup},
                                                            {"order-divides-cofactor", not_in_subgroup},
                                                            {"order-3r", not_in_subgroup},

                                                            {"infinity-with-nonzero-x", bad_identity},
                                                            {"infinity-with-sign", bad_flags},
                                                            {"zeros-without-flag", not_on_curve},
                                                            {"frobenius-is-power-x0-outside-t6", not_in_t2},
                                                            {"zero", not_in_t2},
                                                            {"not-in-t2", not_in_t2},
                                                            {"minus-one", not_in_t6},
                                                            {"in-t2-not-t6", not_in_t6},
                                                            {"a2-zero-a1-nonzero", not_in_t6},
                                                            {"a2-zero-trit-nonzero", not_in_t6},
                                                            {"b1-zero-b0-nonzero", not_in_t6},
                                                            {"in-t6-wrong-order", not_in_gt},
                                                            {"no-factor-six-solution", not_in_gt}};
  return reasons.at(why);
}

template <class T>
T read(const std::string& hex, const Options& on) {
  return T::decode(from_hex(hex), on);
}

template <class T>
void check_power(const Words& line, std::size_t first, const Options& on) {
  const auto base = read<T>(line[first], on);
  const auto k = T::Curve::Scalar::from_string_reduced(line[first + 1]);
  const std::string& expected = line[first + 2];
  EXPECT_EQ(power(base, k, on).to_hex(), expected);
  if (std::getenv("CHAR3_ONE_METHOD") != nullptr) return;
  if (is_large<typename T::Curve> && line[first + 1] != "-1") return;
  for (const Options& options : every_method<T>(on)) {
    EXPECT_EQ(power_vartime(base, k, options).to_hex(), expected) << name(options.method);
    if constexpr (detail::is_gt<T>) {
      EXPECT_EQ(pow_vartime(base.compress(on), k, options).to_hex(), expected) << name(options.method);
    }
  }
}

template <class T>
void check_group_line(const Words& line, const Options& on) {
  if (line[0] == "generator") {
    EXPECT_EQ(T::generator().to_hex(), line[2]);
  } else if (line[0] == "mul") {
    check_power<T>(line, 2, on);
  } else if (line[0] == "point") {
    EXPECT_EQ(to_hex(read<T>(line[2], on).encode(Form::long_point, on)), line[3]);
    EXPECT_EQ(to_hex(read<T>(line[3], on).encode(Form::short_point, on)), line[2]);
  } else if (line[0] == "hash") {
    EXPECT_EQ(T::hash(line[3], line[2], on).to_hex(), line[4]);
  } else {
    ASSERT_EQ(line[0], "reject");
    const auto reason =
        detail::is_gt<T> && line[3] == "order-7l" ? DecodeFailure::not_in_gt : expected_reason(line[3]);
    EXPECT_EQ(describe(T::try_decode(from_hex(line[2]), on).reason()), describe(reason));
    EXPECT_THROW(read<T>(line[2], on), DecodeError);
    if constexpr (detail::is_gt<T>) {
      EXPECT_EQ(T::Curve::Compressed::try_decode(from_hex(line[2]), on).reason(), reason);
    }
  }
}

template <class C>
void check_pairing(const Words& line, Options on) {
  using GT = typename C::GT;
  const auto p = read<typename C::G1>(line[1], on);
  const auto q = read<typename C::G2>(line[2], on);
  ASSERT_EQ(line.size(), 3 + (line[0] == "pair" ? GT::forms.size() : 1));
  for (const Algorithm algorithm : C::algorithms) {
    SCOPED_TRACE(name(algorithm));
    on.algorithm = algorithm;
    GT e = line[0] == "exact" ? pair_exact(p, q, on) : pair(p, q, on);
    for (int i = 0; line[0] == "pbc" && i < 146; ++i) e = e.cube();
    for (std::size_t i = 3; i < line.size(); ++i) {
      EXPECT_EQ(to_hex(e.encode(GT::forms.at(i - 3), on)), line[i]);
      EXPECT_EQ(read<GT>(line[i], on), e);
    }
  }
}

template <class C>
void check_line(const Words& line, const Options& on) {
  SCOPED_TRACE(testing::PrintToString(line));
  if (line[0] == "order") {
    EXPECT_EQ(C::order(), line[1]);
  } else if (line[0] == "pair" || line[0] == "exact" || line[0] == "pbc") {
    check_pairing<C>(line, on);
  } else if (line[0] == "pow") {
    check_power<typename C::GT>(line, 1, on);
  } else if (line[1] == "scalar") {
    EXPECT_EQ(C::Scalar::hash(line[3], line[2]).to_hex(), line[4]);
  } else if (line[1] == "g1") {
    check_group_line<typename C::G1>(line, on);
  } else if (line[1] == "g2") {
    check_group_line<typename C::G2>(line, on);
  } else {
    check_group_line<typename C::GT>(line, on);
  }
}

}  // namespace char3::test
