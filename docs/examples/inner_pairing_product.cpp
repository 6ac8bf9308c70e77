// The argument SIPP of Bünz, Maller, Mishra, Tyagi and Vesely, "Proofs for inner pairing products and
// applications". It shows that Z is the product of n pairings e(A_i, B_i), with 2 log n elements of GT, and
// the verifier computes one pairing. The proof is nothing but elements of GT, so t6 cuts it to a third.
#include "protocol.hpp"

namespace {

using char3::Form;

template <char3::PairingCurve C>
struct Claim {
  std::vector<typename C::G1> a;
  std::vector<typename C::G2> b;
  typename C::GT z;
  example::Wire transcript;

  /// The length must be a power of two.
  Claim(std::vector<typename C::G1> firsts, std::vector<typename C::G2> seconds,
        const typename C::GT& product)
      : a(std::move(firsts)), b(std::move(seconds)), z(product) {
    absorb(char3::encode_each(a, Form::short_point));
    absorb(char3::encode_each(b, Form::short_point));
    absorb(z.encode(Form::t6));
  }

  void absorb(char3::Bytes bytes) { transcript.insert(transcript.end(), bytes.begin(), bytes.end()); }

  /// The prover's message: the products across the two halves.
  [[nodiscard]] example::Wire cross_terms() const {
    const std::size_t half = a.size() / 2;
    return char3::encode_each({char3::pair_product(std::span(a).last(half), std::span(b).first(half)),
                               char3::pair_product(std::span(a).first(half), std::span(b).last(half))},
                              Form::t6);
  }

  /// Makes it a claim of half the length, with a challenge of 128 bits.
  void halve(char3::Bytes message) {
    std::array<typename C::Compressed, 2> cross;
    char3::decode_each(message, Form::t6, cross);
    absorb(message);
    std::array<std::uint8_t, 16> challenge{};
    char3::expand_message(transcript, "example-sipp", challenge);
    const auto x = C::Scalar::reduce(challenge);

    z *= char3::multi_pow_vartime(cross, {x, x.inverse()});
    const auto fold = [](auto& points, const typename C::Scalar& k) {
      const auto low = std::span(points).first(points.size() / 2);
      char3::fold_each_vartime(low, k, std::span(points).last(low.size()), low);
      points.resize(low.size());
    };
    fold(a, x);
    fold(b, x.inverse());
  }
};

template <class C>
std::vector<example::Wire> prove(Claim<C> claim) {
  std::vector<example::Wire> proof;
  while (claim.a.size() > 1) claim.halve(proof.emplace_back(claim.cross_terms()));
  return proof;
}

template <class C>
bool verify(Claim<C> claim, const std::vector<example::Wire>& proof) {
  if (proof.size() + 1 != static_cast<std::size_t>(std::bit_width(claim.a.size()))) return false;
  for (const example::Wire& message : proof) claim.halve(message);
  return char3::pair(claim.a[0], claim.b[0]) == claim.z;
}

template <char3::PairingCurve C>
example::Outcome inner_pairing_product(C /*curve*/) {
  std::vector<typename C::G1> a(64);
  std::vector<typename C::G2> b(64);
  for (auto& p : a) p = C::G1::random();
  for (auto& q : b) q = C::G2::random();
  const Claim<C> claim(a, b, char3::pair_product(a, b));
  const Claim<C> false_claim(a, b, claim.z * C::GT::generator());

  const auto proof = prove(claim);
  return {verify(claim, proof), !verify(false_claim, proof) && !verify(false_claim, prove(false_claim)),
          proof.size() * proof[0].size(), proof.size() * 2 * C::GT::size(Form::full)};
}

}  // namespace

int main() {
  return example::run("a proof for 64 pairings", [](auto curve) { return inner_pairing_product(curve); });
}
