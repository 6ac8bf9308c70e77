// BLS12-381 as others use it: RFC 9380, EIP-2537 and BLS signatures.
#include <filesystem>
#include <map>

#include "../../docs/examples/bls_signatures.hpp"
#include "support/public_files.hpp"

namespace char3::test {
namespace {

#define BLS12_381_TEST(Name) CHAR3_TEST_OVER(Name, CurveList<Bls12_381>::for_each, C::kernels)

/// From "0x..." or "0x...,0x...", lowest coefficient first.
template <class K>
K element_of(const std::string& text) {
  std::array<Bls12_381::Fp, std::is_same_v<K, Bls12_381::Fp> ? 1 : 2> coefficients;
  std::istringstream parts(text);
  std::string part;
  for (auto& a : coefficients) a = (std::getline(parts, part, ','), Bls12_381::Fp::decode(from_hex(part)));
  return std::bit_cast<K>(coefficients);
}

template <class P>
CurvePoint<P> point_of(const Json& point) {
  return CurvePoint<P>::from_coordinates(element_of<typename P::Field>(point.get<std::string>("x")),
                                         element_of<typename P::Field>(point.get<std::string>("y")));
}

template <class P>
void check_suite(const std::string& stem, const Options& on) {
  const Json file = read_json(stem);
  const auto tag = file.get<std::string>("dst");
  EXPECT_EQ(file.get_child("vectors").size(), 5U);
  for (const auto& [key, each] : file.get_child("vectors")) {
    const auto message = each.template get<std::string>("msg");
    const auto u = hash_to_field<P>(message, tag);
    EXPECT_TRUE(u[0] == element_of<typename P::Field>(each.get_child("u").front().second.data()));
    EXPECT_TRUE(u[1] == element_of<typename P::Field>(each.get_child("u").back().second.data()));
    EXPECT_TRUE(map_to_curve<P>(u[0], on) == point_of<P>(each.get_child("Q0")));
    EXPECT_TRUE(map_to_curve<P>(u[1], on) == point_of<P>(each.get_child("Q1")));
    EXPECT_TRUE(CurvePoint<P>(P::hash(message, tag, on)) == point_of<P>(each.get_child("P")));
  }
}

BLS12_381_TEST(HashesMatchRfc9380) {
  if (!has_folder) GTEST_SKIP() << "CHAR3_PUBLIC_VECTORS is not set";
  check_suite<typename C::G1>("BLS12381G1_XMD_SHA-256_SSWU_RO", on);
  check_suite<typename C::G2>("BLS12381G2_XMD_SHA-256_SSWU_RO", on);
}

// Inputs that no hash meets: a zero denominator, coefficients that are zero, and the kernel of the isogeny.
BLS12_381_TEST(TheMapHandlesItsExceptions) {
  const auto lines = read_vectors("bls12_381.map");
  EXPECT_GE(lines.size(), 10U);
  for (const auto& line : lines) {
    const std::string result =
        line[1] == "g1"
            ? clear_cofactor(map_to_curve<typename C::G1>(element_of<typename C::Fp>(line[2]), on), on)
                  .to_hex()
            : clear_cofactor(map_to_curve<typename C::G2>(element_of<typename C::Fp2>(line[2]), on), on)
                  .to_hex();
    EXPECT_EQ(result, line[3]) << line[2];
  }
}

template <class Result>
void check_eip_file(const std::string& name, Result (*precompile)(Bytes, const Options&), const Options& on,
                    bool has_answers = true) {
  static const std::map<std::string, DecodeFailure> reasons{
      {"invalid input length", DecodeFailure::wrong_length},
      {"invalid point: not on curve", DecodeFailure::not_on_curve},
      {"invalid fp.Element encoding", DecodeFailure::not_reduced},
      {"invalid field element top bytes", DecodeFailure::nonzero_padding},
      {"g1 point is not in the correct subgroup", DecodeFailure::not_in_subgroup},
      {"g2 point is not in the correct subgroup", DecodeFailure::not_in_subgroup}};
  if (has_answers) check_precompile("eip-2537/" + name + "_bls", precompile, on, 5);
  const Json failures = read_json("eip-2537/fail-" + name + "_bls");
  EXPECT_GE(failures.size(), 5U);
  for (const auto& [key, each] : failures) {
    try {
      precompile(from_hex(each.template get<std::string>("Input")), on);
      ADD_FAILURE() << each.template get<std::string>("Name");
    } catch (const DecodeError& error) {
      EXPECT_EQ(error.reason(), reasons.at(each.template get<std::string>("ExpectedError")))
          << each.template get<std::string>("Name");
    }
  }
}

BLS12_381_TEST(Eip2537Files) {
  if (!has_folder) GTEST_SKIP() << "CHAR3_PUBLIC_VECTORS is not set";
  check_eip_file("add_G1", evm::bls12_g1add, on);
  check_eip_file("add_G2", evm::bls12_g2add, on);
  check_eip_file("mul_G1", evm::bls12_g1msm, on);
  check_eip_file("mul_G2", evm::bls12_g2msm, on);
  check_eip_file("msm_G1", evm::bls12_g1msm, on);
  check_eip_file("msm_G2", evm::bls12_g2msm, on, false);
  check_eip_file("pairing_check", evm::bls12_pairing, on);
  check_eip_file("map_fp_to_G1", evm::bls12_map_g1, on);
  check_eip_file("map_fp2_to_G2", evm::bls12_map_g2, on);
}

/// A point as EIP-2537 writes it, in hex.
template <class P>
std::string padded_hex(const CurvePoint<P>& p) {
  std::string hex;
  for (const auto& a :
       std::bit_cast<std::array<Bls12_381::Fp, P::size(Form::long_point) / 48>>(p.coordinates()))
    hex += std::string(32, '0') + to_hex(a.encode());
  return hex;
}

template <class P, class Precompile>
void check_eip_group(Precompile add, Precompile msm, const Options& on) {
  const P g = P::generator();
  const CurvePoint<P> outsider = map_to_curve<P>(P::Field::one());
  EXPECT_EQ(P::try_from_coordinates(outsider.coordinates().x, outsider.coordinates().y).reason(),
            DecodeFailure::not_in_subgroup);
  EXPECT_EQ(to_hex(*add(from_hex(padded_hex(outsider) + padded_hex<P>(g)), on)), padded_hex(outsider + g));
  EXPECT_EQ(to_hex(*add(from_hex(padded_hex(outsider) + padded_hex(-outsider)), on)), padded_hex<P>(P()));

  std::string terms;  // enough for the lanes, with an identity, and a scalar above the order
  for (int i = 0; i < 9; ++i) terms += padded_hex<P>(i * g) + std::string(64, 'f');
  const auto largest = Bls12_381::Scalar::from_string_reduced("0x" + std::string(64, 'f'));
  EXPECT_EQ(to_hex(*msm(from_hex(terms), on)), padded_hex<P>(36 * largest * g));
  EXPECT_EQ(msm(from_hex(padded_hex(outsider) + std::string(64, '0') + terms), on).reason(),
            DecodeFailure::not_in_subgroup);
  EXPECT_EQ(msm({}, on).reason(), DecodeFailure::wrong_length);
  EXPECT_EQ(msm(from_hex("01" + terms.substr(2)), on).reason(), DecodeFailure::nonzero_padding);
  EXPECT_EQ(msm(from_hex(terms.replace(32, 2, "40")), on).reason(),
            DecodeFailure::not_reduced);  // not a flag
}

BLS12_381_TEST(Eip2537AddsOutsidersAndMultipliesOnlyMembers) {
  check_eip_group<typename C::G1>(evm::try_bls12_g1add, evm::try_bls12_g1msm, on);
  check_eip_group<typename C::G2>(evm::try_bls12_g2add, evm::try_bls12_g2msm, on);
  const auto p = C::G1::generator();
  const auto pair_hex = [](const typename C::G1& a) {
    return padded_hex<typename C::G1>(a) + padded_hex<typename C::G2>(C::G2::generator());
  };
  EXPECT_EQ(evm::bls12_pairing(from_hex(pair_hex(p) + pair_hex(-p)), on).back(), 1);
  EXPECT_EQ(evm::bls12_pairing(from_hex(pair_hex(p) + pair_hex(p)), on).back(), 0);
  EXPECT_SAYS(DecodeError, evm::bls12_pairing({}, on), "0 bytes is not a positive multiple of 384");
}

/// What the example answers to one of Ethereum's cases, as its files write it.
std::string signature_answer(const std::string& kind, const Json& input) {
  namespace bls = example::bls;
  const auto one = [&](const char* key) { return from_hex(input.get<std::string>(key)); };
  const auto many = [&](const char* key) {
    std::vector<bls::Wire> all;
    for (const auto& [name, each] : input.get_child(key)) all.push_back(from_hex(each.data()));
    return all;
  };
  if (kind == "aggregate") {
    const auto signature = bls::aggregate(many(""));
    return signature ? "0x" + to_hex(*signature) : "null";
  }
  if (kind == "sign") {
    try {
      return "0x" + to_hex(bls::sign(bls::SecretKey::decode(one("privkey")), one("message")));
    } catch (const std::invalid_argument&) {
      return "null";
    }
  }
  const std::map<std::string, std::function<bool()>> checks{
      {"verify", [&] { return bls::verify(one("pubkey"), one("message"), one("signature")); }},
      {"aggregate_verify",
       [&] { return bls::aggregate_verify(many("pubkeys"), many("messages"), one("signature")); }},
      {"fast_aggregate_verify",
       [&] { return bls::fast_aggregate_verify(many("pubkeys"), one("message"), one("signature")); }},
      {"batch_verify",
       [&] { return bls::batch_verify(many("pubkeys"), many("messages"), many("signatures")); }},
      {"deserialization_G1", [&] { return bls::read<bls::G1>(one("pubkey")).has_value(); }},
      {"deserialization_G2", [&] { return bls::read<bls::G2>(one("signature")).has_value(); }}};
  return checks.at(kind)() ? "true" : "false";
}

TEST(BlsSignatures, PassEthereumsFiles) {
  if (!has_folder) GTEST_SKIP() << "CHAR3_PUBLIC_VECTORS is not set";
  int cases = 0;
  for (const auto& entry :
       std::filesystem::recursive_directory_iterator(CHAR3_PUBLIC_VECTORS "/bls-signatures")) {
    if (entry.path().extension() != ".json") continue;
    const std::string kind = entry.path().parent_path().filename();
    const Json file = read_json("bls-signatures/" + kind + "/" + entry.path().stem().string());
    if (kind == "hash_to_G2") {
      const auto q = Bls12_381::G2::hash(file.get<std::string>("input.msg"),
                                         "QUUX-V01-CS02-with-BLS12381G2_XMD:SHA-256_SSWU_RO_");
      EXPECT_TRUE(point_of<Bls12_381::G2>(file.get_child("output")) == q) << entry.path();
    } else {
      EXPECT_EQ(signature_answer(kind, file.get_child("input")), file.get<std::string>("output"))
          << entry.path();
    }
    ++cases;
  }
  EXPECT_GE(cases, 96);
}

}  // namespace
}  // namespace char3::test
