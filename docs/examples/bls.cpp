// A hundred validators sign one block with the scheme of bls_signatures.hpp, and one signature shows it.
#include <iostream>

#include "bls_signatures.hpp"

int main() try {
  namespace bls = example::bls;
  const bls::Wire block{'b', 'l', 'o', 'c', 'k'};

  bool works = true;
  std::vector<bls::Wire> keys;
  std::vector<bls::Wire> signatures;
  for (int i = 0; i < 100; ++i) {
    const auto secret = bls::SecretKey::random();
    keys.push_back(bls::public_key(secret));
    works = works && bls::verify_possession(keys.back(), bls::prove_possession(secret));  // when it registers
    signatures.push_back(bls::sign(secret, block));
  }
  const bls::Wire signature = bls::aggregate(signatures).value_or(bls::Wire());
  works = works && bls::fast_aggregate_verify(keys, block, signature);

  // A rogue key cancels an honest one, so its owner can sign for both. But he cannot prove possession of it.
  const auto own = bls::SecretKey::random();
  const bls::Wire rogue =
      (own * bls::G1::generator() - bls::G1::decode(keys[0])).encode(char3::Form::short_point);
  const bool is_refused = !bls::verify_possession(rogue, bls::prove_possession(own)) &&
                          !bls::fast_aggregate_verify(keys, {'f', 'o', 'r', 'k'}, signature) &&
                          !bls::fast_aggregate_verify(std::span(keys).subspan(1), block, signature);

  std::cout << bls::Curve::name << " (" << bls::Curve::security.summary << ")\n"
            << "  honest run: " << (works ? "ok" : "FAILED")
            << "; tampering: " << (is_refused ? "refused" : "ACCEPTED") << "\n  " << keys.size()
            << " signatures: " << signature.size() << " bytes in place of " << keys.size() * signature.size()
            << '\n';
  return works && is_refused ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
