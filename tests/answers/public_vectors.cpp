// Other projects' test files, read from the folder CHAR3_PUBLIC_VECTORS, and the rules of Ethereum's input.
#include "support/public_files.hpp"

namespace char3::test {
namespace {

CHAR3_TEST_OVER(EthereumFiles, CurveList<AltBn128>::for_each, C::kernels) {
  if (!has_folder) GTEST_SKIP() << "CHAR3_PUBLIC_VECTORS is not set";
  check_precompile("bn256Add", evm::add, on);
  check_precompile("bn256ScalarMul", evm::mul, on);
  check_precompile("bn256Pairing", evm::pairing, on);
}

TEST(ExpandMessage, MatchesRfc9380) {
  if (!has_folder) GTEST_SKIP() << "CHAR3_PUBLIC_VECTORS is not set";
  for (const char* stem : {"expand_message_xmd_SHA256_38", "expand_message_xmd_SHA256_256"}) {
    const auto file = read_json(stem);
    EXPECT_EQ(file.get_child("tests").size(), 10U);
    for (const auto& [key, each] : file.get_child("tests")) {
      std::vector<std::uint8_t> out(std::stoul(each.get<std::string>("len_in_bytes"), nullptr, 16));
      expand_message(each.get<std::string>("msg"), file.get<std::string>("DST"), out);
      EXPECT_EQ(to_hex(out), each.get<std::string>("uniform_bytes"));
    }
  }
}

TEST(ExpandMessage, RefusesAnEmptyTagAndTooMuchOutput) {
  std::vector<std::uint8_t> out(8160);
  EXPECT_NO_THROW(expand_message("", "tag", out));
  EXPECT_THROW(expand_message("message", "", out), std::invalid_argument);
  out.push_back(0);
  EXPECT_THROW(expand_message("message", "tag", out), std::invalid_argument);
}

TEST(Ethereum, PadsShortInputAndIgnoresSurplus) {
  const auto p = AltBn128::G1::generator();
  const std::string point = p.to_hex(Form::long_point);
  EXPECT_EQ(evm::add({}), evm::PointBytes());
  EXPECT_EQ(to_hex(evm::add(from_hex(point))), point);
  EXPECT_EQ(evm::add(from_hex(point + point + "ffff")), p.doubled().encode<Form::long_point>());
  const auto k = AltBn128::Scalar::from_string_reduced("0xff" + std::string(62, '0'));  // above the order
  EXPECT_EQ(evm::mul(from_hex(point + "ff")), (k * p).encode<Form::long_point>());
  EXPECT_EQ(evm::pairing({}).back(), 1);
}

TEST(Ethereum, RefusesBadPoints) {
  const std::string point = AltBn128::G1::generator().to_hex(Form::long_point);
  EXPECT_EQ(evm::try_add(from_hex("8" + point.substr(1))).reason(), DecodeFailure::not_reduced);
  EXPECT_EQ(evm::try_add(from_hex(point + "40")).reason(), DecodeFailure::not_reduced);
  EXPECT_EQ(evm::try_mul(from_hex(point.substr(0, 127) + "3")).reason(), DecodeFailure::not_on_curve);
  EXPECT_EQ(evm::try_pairing(from_hex(point)).reason(), DecodeFailure::wrong_length);
  int outside_g2 = 0;
  for (const auto& line : read_vectors("alt_bn128")) {
    if (line[0] != "reject" || line[1] != "g2" || line[2].size() != 256) continue;
    EXPECT_EQ(evm::try_pairing(from_hex(std::string(128, '0') + line[2])).reason(),
              DecodeFailure::not_in_subgroup);
    ++outside_g2;
  }
  EXPECT_EQ(outside_g2, 2);
}

}  // namespace
}  // namespace char3::test
