// Joux, "A one round protocol for tripartite Diffie-Hellman". Each party sends its share in both groups. The
// shares are not authenticated here.
#include <optional>

#include "protocol.hpp"

namespace {

template <char3::PairingCurve C>
example::Outcome joux(C /*curve*/) {
  using G1 = typename C::G1;
  using G2 = typename C::G2;
  struct Share {
    G1 p;
    G2 q;
  };
  const auto share_of = [](const typename C::Scalar& secret) {
    return Share{secret * G1::generator(), secret * G2::generator()};
  };
  const auto is_well_formed = [](const Share& share) {
    return !share.p.is_identity() && char3::pair_product_is_one<C>(std::array{share.p, -G1::generator()},
                                                                   std::array{G2::generator(), share.q});
  };
  // e(G1, G2)^abc, compressed, for a key to be derived from; nothing for a bad share.
  const auto agree = [&](const typename C::Scalar& secret, const Share& left,
                         const Share& right) -> std::optional<example::Wire> {
    if (!is_well_formed(left) || !is_well_formed(right)) return std::nullopt;
    return example::compressed(char3::pow(char3::pair(left.p, right.q), secret));
  };

  const auto a = C::Scalar::random();
  const auto b = C::Scalar::random();
  const auto c = C::Scalar::random();
  const example::Wire alices = agree(a, share_of(b), share_of(c)).value();
  const Share altered{share_of(b).p.doubled(), share_of(b).q};
  return {agree(b, share_of(c), share_of(a)) == alices && agree(c, share_of(a), share_of(b)) == alices,
          !agree(a, altered, share_of(c)) && agree(a, share_of(b + 1), share_of(c)) != alices, alices.size(),
          C::GT::size(char3::Form::full)};
}

}  // namespace

int main() {
  return example::run("the shared value", [](auto curve) { return joux(curve); });
}
