// Boneh, Lynn and Shacham, "Short signatures from the Weil pairing", with the aggregation of Boneh, Gentry,
// Lynn and Shacham. Each signer hashes its key with its message, so that nobody can choose a key that cancels
// the others.
#include "protocol.hpp"

namespace {

template <char3::PairingCurve C>
example::Outcome bls(C /*curve*/) {
  using G1 = typename C::G1;
  using G2 = typename C::G2;
  const auto point_of = [](const G2& key, const std::string& message) {
    return G1::hash(key.to_hex() + message, "example-bls");
  };

  const std::vector<std::string> messages{"one", "two", "three", "four"};
  std::vector<G2> keys;
  G1 aggregate;
  for (const std::string& message : messages) {
    const auto secret = C::Scalar::random();
    keys.push_back(secret * G2::generator());
    aggregate += secret * point_of(keys.back(), message);
  }

  // The product of all e(H(key, message), key) is e(signature, G2): one Miller loop and one final
  // exponentiation.
  const auto verify = [&](const std::vector<std::string>& claimed, char3::Bytes signature) {
    return example::passes([&] {
      std::vector ps{-G1::decode(signature)};
      std::vector qs{G2::generator()};
      for (std::size_t i = 0; i < keys.size(); ++i) {
        if (keys[i].is_identity()) return false;
        ps.push_back(point_of(keys[i], claimed.at(i)));
        qs.push_back(keys[i]);
      }
      return char3::pair_product_is_one<C>(ps, qs);
    });
  };

  const auto signature = aggregate.encode();

  return {
      verify(messages, signature),
      !verify({"one", "two", "four", "three"}, signature) && !verify(messages, aggregate.doubled().encode()),
      signature.size(), 2 * signature.size()};  // y would be as long as x
}

}  // namespace

int main() {
  return example::run("the signature, as x and a sign", [](auto curve) { return bls(curve); });
}
