// Hess, "Efficient identity based signature schemes based on pairings". A signature here is (u, r), with its
// commitment r in GT sent compressed.
#include "protocol.hpp"

namespace {

template <char3::PairingCurve C>
example::Outcome hess(C /*curve*/) {
  using G1 = typename C::G1;
  using G2 = typename C::G2;
  struct Signature {
    example::Wire u;
    example::Wire r;
  };
  const auto point_of = [](std::string_view name) { return G1::hash(name, "example-hess-identity"); };
  const auto challenge = [](example::Wire r, std::string_view message) {
    r.insert(r.end(), message.begin(), message.end());
    return C::Scalar::hash(r, "example-hess-challenge");
  };

  // The authority.
  const auto master_secret = C::Scalar::random();
  const G2 master_public = master_secret * G2::generator();
  const G1 private_key = master_secret * point_of("alice@example.org");

  // The signer needs no pairing: r = e(G1, G2)^k.
  const auto k = C::Scalar::random();
  const example::Wire r = example::compressed(char3::pow(C::GT::generator(), k));
  const G1 u = challenge(r, "pay 10") * private_key + k * G1::generator();
  const Signature signature{u.encode(G1::default_form), r};

  // e(u, G2) = e(identity, master_public)^v r, with one final exponentiation.
  const auto verify = [&](std::string_view name, std::string_view message, const Signature& s) {
    return example::passes([&] {
      const std::array ps{G1::decode(s.u), char3::mul_vartime(point_of(name), -challenge(s.r, message))};
      return char3::pair_product<C>(ps, std::array{G2::generator(), master_public}) == C::GT::decode(s.r);
    });
  };

  Signature altered = signature;
  altered.r[3] ^= 1;
  return {verify("alice@example.org", "pay 10", signature),
          !verify("alice@example.org", "pay 99", signature) &&
              !verify("bob@example.org", "pay 10", signature) &&
              !verify("alice@example.org", "pay 10", altered),
          signature.u.size() + r.size(), signature.u.size() + C::GT::size(char3::Form::full)};
}

}  // namespace

int main() {
  return example::run("a signature", [](auto curve) { return hess(curve); });
}
