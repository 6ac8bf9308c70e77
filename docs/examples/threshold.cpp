// Threshold decryption, with the distributed key generator of Boneh and Franklin, "Identity-based encryption
// from the Weil pairing". Five servers share a master key, and any three can give a recipient its private
// key. This shows the API: it is not a complete or reviewed design.
//
// Usage: char3_threshold [CURVE]
#include <char3/char3.hpp>

#include <iostream>

namespace {

using char3::AnyCurve;
using char3::Secret;
using Key = Secret<std::array<std::uint8_t, 32>>;

constexpr int threshold = 3;

struct Server {
  int number;
  Secret<AnyCurve::Scalar> share;  // f(number), where the master key is f(0)
  AnyCurve::G1 public_share;
};

struct Committee {
  AnyCurve::G1 public_key;
  std::vector<Server> servers;
};

/// The polynomial f, and the master key with it, is wiped on return.
Committee deal(const AnyCurve& curve, int size) {
  Secret<std::array<AnyCurve::Scalar, threshold>> f;
  for (auto& coefficient : *f) coefficient = curve.random_scalar();
  Committee committee{f->back() * curve.generator_g1(), {}};
  for (int number = 1; number <= size; ++number) {
    Secret<AnyCurve::Scalar> share;
    for (const auto& coefficient : *f) *share = *share * curve.scalar(number) + coefficient;
    committee.servers.push_back({number, share, *share * curve.generator_g1()});
  }
  return committee;
}

Key key_from(const AnyCurve::GT& shared) {
  Key key;
  char3::expand_message(*Secret(shared.encode()), "example-threshold-key", *key);
  return key;
}

/// Each server's answer is checked, so that a faulty one cannot spoil the key unseen.
Secret<AnyCurve::G2> private_key(const AnyCurve& curve, const AnyCurve::G2& identity,
                                 const std::vector<Server>& servers) {
  std::vector<AnyCurve::Scalar> numbers;
  Secret<std::vector<AnyCurve::G2>> answers;
  for (const Server& server : servers) {
    numbers.push_back(curve.scalar(server.number));
    answers->push_back(*server.share * identity);
    if (!char3::pair_product_is_one({-curve.generator_g1(), server.public_share},
                                    {answers->back(), identity}))
      throw std::runtime_error("server " + std::to_string(server.number) + " gave a wrong answer");
  }
  mul_each(*answers, lagrange_coefficients(numbers), *answers);
  Secret<AnyCurve::G2> sum;
  for (const auto& answer : *answers) *sum += answer;
  return sum;
}

}  // namespace

int main(int argc, char** argv) try {
  const AnyCurve curve = AnyCurve::named(argc > 1 ? argv[1] : "bls12_381");
  std::cout << curve.name() << " (" << curve.security().summary << ")\n";
  const auto [public_key, servers] = deal(curve, 5);
  const AnyCurve::G2 identity = curve.hash_g2("alice@example.org", "example-threshold-identity");

  // The sender.
  const Secret r(curve.random_scalar());
  const auto wire = (*r * curve.generator_g1()).encode();
  const Key sent = key_from(pair(*r * public_key, identity));

  // The recipient.
  const auto decrypts = [&](const AnyCurve::G2& key) {
    return *key_from(pair(curve.decode_g1(wire), key)) == *sent;
  };
  const bool three_can = decrypts(*private_key(curve, identity, {servers[0], servers[2], servers[4]}));
  const bool two_can = decrypts(*private_key(curve, identity, {servers[1], servers[3]}));
  std::cout << "  three servers: " << (three_can ? "decrypted" : "FAILED")
            << "; two: " << (two_can ? "DECRYPTED" : "failed, as they should") << '\n';
  return three_can && !two_can ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
