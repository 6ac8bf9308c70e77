// BLS signatures with proofs of possession: the ciphersuite BLS_SIG_BLS12381G2_XMD:SHA-256_SSWU_RO_POP_ of
// Boneh, Gorbunov, Wahby, Wee, Wood and Zhang, "BLS Signatures" (draft-irtf-cfrg-bls-signature), which is the
// one of Ethereum's consensus layer. Public keys are in G1 and signatures in G2.
#pragma once

#include <char3/char3.hpp>

namespace example::bls {

using Curve = char3::Bls12_381;
using G1 = Curve::G1;
using G2 = Curve::G2;
using SecretKey = Curve::Scalar;
using Wire = std::vector<std::uint8_t>;  // a public key of 48 bytes, a signature of 96, or a message

inline constexpr std::string_view signature_tag = "BLS_SIG_BLS12381G2_XMD:SHA-256_SSWU_RO_POP_";
inline constexpr std::string_view proof_tag = "BLS_POP_BLS12381G2_XMD:SHA-256_SSWU_RO_POP_";

/// The draft allows only the short form, and only points of the group.
template <class Point>
std::optional<Point> read(char3::Bytes bytes) {
  if (bytes.size() != Point::size(char3::Form::short_point)) return std::nullopt;
  const auto point = Point::try_decode(bytes);
  return point ? std::optional(*point) : std::nullopt;
}

/// KeyValidate: the identity is no key.
inline std::optional<G1> read_key(char3::Bytes bytes) {
  const auto key = read<G1>(bytes);
  return key && !key->is_identity() ? key : std::nullopt;
}

template <class Point>
Wire times_secret(const Point& point, const SecretKey& secret) {
  if (secret.is_zero()) throw std::invalid_argument("a secret key must not be zero");
  return (secret * point).encode(char3::Form::short_point);
}

inline Wire public_key(const SecretKey& secret) { return times_secret(G1::generator(), secret); }

inline Wire sign(const SecretKey& secret, char3::Message message) {
  return times_secret(G2::hash(message, signature_tag), secret);
}

/// Shows that the owner of a public key knows its secret, so the key was not chosen to cancel others.
inline Wire prove_possession(const SecretKey& secret) {
  return times_secret(G2::hash(public_key(secret), proof_tag), secret);
}

/// Nothing for no signatures, or for a bad one.
inline std::optional<Wire> aggregate(std::span<const Wire> signatures) {
  if (signatures.empty()) return std::nullopt;
  G2 sum;
  for (const Wire& bytes : signatures) {
    const auto signature = read<G2>(bytes);
    if (!signature) return std::nullopt;
    sum += *signature;
  }
  return sum.encode(char3::Form::short_point);
}

/// Whether the product of all e(keys[i], hashes[i]) is e(G, signature), with one final exponentiation.
inline bool pairings_agree(std::vector<G1> keys, std::vector<G2> hashes, const G2& signature) {
  keys.push_back(-G1::generator());
  hashes.push_back(signature);
  return char3::pair_product_is_one<Curve>(keys, hashes);
}

/// CoreAggregateVerify.
inline bool verify_with_tag(std::span<const Wire> keys, std::span<const Wire> messages,
                            char3::Bytes signature, std::string_view tag) {
  const auto point = read<G2>(signature);
  if (!point || keys.empty() || keys.size() != messages.size()) return false;
  std::vector<G1> points;
  std::vector<G2> hashes;
  for (std::size_t i = 0; i < keys.size(); ++i) {
    const auto key = read_key(keys[i]);
    if (!key) return false;
    points.push_back(*key);
    hashes.push_back(G2::hash(messages[i], tag));
  }
  return pairings_agree(points, hashes, *point);
}

inline bool verify_possession(const Wire& key, char3::Bytes proof) {
  return verify_with_tag({&key, 1}, {&key, 1}, proof, proof_tag);
}

inline bool verify(const Wire& key, const Wire& message, char3::Bytes signature) {
  return verify_with_tag({&key, 1}, {&message, 1}, signature, signature_tag);
}

/// Each key signed its own message. Here and below, every key must have passed verify_possession().
inline bool aggregate_verify(std::span<const Wire> keys, std::span<const Wire> messages,
                             char3::Bytes signature) {
  return verify_with_tag(keys, messages, signature, signature_tag);
}

/// All keys signed the same message: two pairings, however many they are.
inline bool fast_aggregate_verify(std::span<const Wire> keys, const Wire& message, char3::Bytes signature) {
  G1 sum;
  for (const Wire& bytes : keys) {
    const auto key = read_key(bytes);
    if (!key) return false;
    sum += *key;
  }
  return verify(sum.encode(char3::Form::short_point), message, signature);
}

/// Whether each of many signatures holds, at once. Random weights keep two forgeries from cancelling.
inline bool batch_verify(std::span<const Wire> keys, std::span<const Wire> messages,
                         std::span<const Wire> signatures) {
  if (keys.empty() || keys.size() != messages.size() || keys.size() != signatures.size()) return false;
  std::vector<G1> weighted_keys;
  std::vector<G2> hashes;
  G2 weighted_sum;
  for (std::size_t i = 0; i < keys.size(); ++i) {
    const auto key = read_key(keys[i]);
    const auto signature = read<G2>(signatures[i]);
    if (!key || !signature) return false;
    const auto weight = Curve::Scalar::random();
    weighted_keys.push_back(char3::mul_vartime(*key, weight));
    hashes.push_back(G2::hash(messages[i], signature_tag));
    weighted_sum += char3::mul_vartime(*signature, weight);
  }
  return pairings_agree(weighted_keys, hashes, weighted_sum);
}

}  // namespace example::bls
