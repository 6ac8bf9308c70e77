// A verifier for Groth, "On the size of pairing-based non-interactive arguments", on the files of snarkjs.
//
// Usage: char3_groth16 verification_key.json public.json proof.json
// The status is 0 for a valid proof, and 1 for anything else.
#include <char3/char3.hpp>

#include <boost/property_tree/json_parser.hpp>
#include <iostream>

namespace {

using Json = boost::property_tree::ptree;

Json read_file(const std::string& path) {
  Json json;
  read_json(path, json);
  return json;
}

/// A number, or nested arrays of them, as JSON again.
std::string text_of(const Json& json) {
  std::string items;
  for (const auto& [key, item] : json) items += (items.empty() ? "[" : ",") + text_of(item);
  return json.empty() ? json.data() : items + "]";
}

/// The decoder checks that the point is in its group.
template <class Point>
Point point(const Json& json) {
  return Point::from_dialect(text_of(json), char3::Dialect::snarkjs);
}

template <class C>
bool verify(const Json& key, const Json& inputs, const Json& proof) {
  const auto g1 = [](const Json& file, const char* name) {
    return point<typename C::G1>(file.get_child(name));
  };
  const auto g2 = [](const Json& file, const char* name) {
    return point<typename C::G2>(file.get_child(name));
  };

  // With from_string_reduced(), the input x + r would pass for x.
  std::vector<typename C::Scalar> xs{1};
  for (const auto& [name, x] : inputs) xs.push_back(C::Scalar::from_string_strict(x.data()));
  std::vector<typename C::G1> bases;
  for (const auto& [name, base] : key.get_child("IC")) bases.push_back(point<typename C::G1>(base));
  if (xs.size() != bases.size())
    throw std::invalid_argument("the key is for another number of public inputs");

  // e(A, B) = e(α, β) e(Σ x_i IC_i, γ) e(C, δ)
  return char3::pair_product_is_one(
      {-g1(proof, "pi_a"), g1(key, "vk_alpha_1"), char3::multi_mul_vartime(bases, xs), g1(proof, "pi_c")},
      {g2(proof, "pi_b"), g2(key, "vk_beta_2"), g2(key, "vk_gamma_2"), g2(key, "vk_delta_2")});
}

bool verify_files(const Json& key, const Json& inputs, const Json& proof) {
  if (key.get("protocol", "") != "groth16")
    throw std::invalid_argument("the first file is not a Groth16 key");
  const std::string curve = key.get("curve", "");
  if (curve == "bn128") return verify<char3::AltBn128>(key, inputs, proof);
  if (curve == "bls12381") return verify<char3::Bls12_381>(key, inputs, proof);
  throw std::invalid_argument("the key's curve is '" + curve + "', but must be bn128 or bls12381");
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 4)
    throw std::invalid_argument("usage: char3_groth16 verification_key.json public.json proof.json");
  const bool is_valid = verify_files(read_file(argv[1]), read_file(argv[2]), read_file(argv[3]));
  std::cout << (is_valid ? "valid" : "invalid") << '\n';
  return is_valid ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
