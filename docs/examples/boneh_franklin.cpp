// Key encapsulation after Boneh and Franklin, "Identity-based encryption from the Weil pairing". The sender
// pairs once for each recipient and keeps the value compressed; every later key costs one power from that
// form.
#include "protocol.hpp"

namespace {

template <char3::PairingCurve C>
example::Outcome boneh_franklin(C /*curve*/) {
  using G1 = typename C::G1;
  const auto identity = C::G2::hash("alice@example.org", "example-bf-identity");

  // The authority.
  const char3::Secret master_secret(C::Scalar::random());
  const G1 master_public = *master_secret * G1::generator();
  const typename C::Prepared private_key(*master_secret * identity);  // it wipes itself

  // The sender.
  const example::Wire address_book_entry = example::compressed(char3::pair(master_public, identity));
  const auto recipient = C::Compressed::decode(address_book_entry);
  const auto encapsulate = [&] {
    const char3::Secret r(C::Scalar::random());
    return std::pair(*r * G1::generator(), example::key_from(char3::pow(recipient, *r), "example-bf-key"));
  };

  // The recipient.
  const auto decapsulate = [&](char3::Bytes wire) {
    return example::key_from(char3::pair(G1::decode(wire), private_key), "example-bf-key");
  };

  const auto [first, first_key] = encapsulate();
  const auto [second, second_key] = encapsulate();
  return {decapsulate(first.encode()) == first_key && decapsulate(second.encode()) == second_key &&
              first_key != second_key,
          decapsulate((first + second).encode()) != first_key, address_book_entry.size(),
          C::GT::size(char3::Form::full)};
}

}  // namespace

int main() {
  return example::run("the stored pairing value", [](auto curve) { return boneh_franklin(curve); });
}
