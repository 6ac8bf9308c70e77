// Boneh and Boyen, "Efficient selective-ID secure identity-based encryption without random oracles". The
// message is an element of GT, so a ciphertext carries one, compressed. The scheme does not authenticate: an
// altered ciphertext fails to decode, or opens to another message.
#include "protocol.hpp"

namespace {

template <char3::PairingCurve C>
example::Outcome boneh_boyen(C /*curve*/) {
  using Scalar = typename C::Scalar;
  using G1 = typename C::G1;
  using G2 = typename C::G2;
  using GT = typename C::GT;
  struct Ciphertext {
    example::Wire a;
    G1 b;
    G1 c;
  };
  const Scalar identity = Scalar::hash("alice@example.org", "example-bb-identity");

  // The authority publishes g1, h and v, and gives Alice her key.
  const Scalar alpha = Scalar::random();
  const Scalar beta = Scalar::random();
  const Scalar delta = Scalar::random();
  const G1 g1 = alpha * G1::generator();
  const G1 h = delta * G1::generator();
  const char3::FixedBase v(char3::pow(GT::generator(), alpha * beta));
  const Scalar r = Scalar::random();
  const std::array<G2, 2> private_key{(alpha * beta + r * (alpha * identity + delta)) * G2::generator(),
                                      r * G2::generator()};

  // The sender.
  const GT message = GT::random();
  const Scalar s = Scalar::random();
  const Ciphertext sent{example::compressed(message * char3::pow(v, s)), s * G1::generator(),
                        s * (identity * g1 + h)};

  // Alice: a e(c, d1) / e(b, d0).
  const auto opens = [&](const Ciphertext& x) {
    return example::passes([&] {
      return GT::decode(x.a) * char3::pair_product<C>(std::array{-x.b, x.c}, private_key) == message;
    });
  };

  Ciphertext altered = sent;
  altered.a[3] ^= 1;
  const std::size_t points = 2 * G1::size(G1::default_form);
  return {opens(sent), !opens(altered) && !opens({sent.a, sent.b, sent.c + h}), sent.a.size() + points,
          GT::size(char3::Form::full) + points};
}

}  // namespace

int main() {
  return example::run("a ciphertext", [](auto curve) { return boneh_boyen(curve); });
}
