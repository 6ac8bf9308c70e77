// The curves of embedding degree 24 and 48.
#include <char3/char3.hpp>

#include <iostream>

namespace {

using char3::Form;

void check(bool holds, int line = __builtin_LINE()) {
  if (!holds) throw std::logic_error("a check failed on line " + std::to_string(line));
}

template <char3::PairingCurve C>
void use(std::string_view name, std::size_t compressed_size) {
  static_assert(C::is_constant_time && !C::security.is_broken);
  check(C::name == name && C::GT::size(Form::t6) == compressed_size);

  const auto k = C::Scalar::random();
  const auto p = C::G1::hash("a message", "frozen");
  const auto q = C::G2::hash("a message", "frozen");
  const auto e = char3::pair(k * p, q);
  check(e == char3::pair(p, k * q) && e == char3::pow(char3::pair(p, q), k) && e != char3::pair(p, q));
  check(C::GT::decode(e.template encode<Form::t6>()) == e);
  check(C::GT::decode(e.template encode<Form::t2>()) == e);
}

}  // namespace

int main() try {
  use<char3::Bls24_509>("bls24_509", 512);
  use<char3::Bls48_581>("bls48_581", 1168);

  std::array<std::uint8_t, 32> by_sha512{};
  std::array<std::uint8_t, 32> by_sha256{};
  char3::expand_message_sha512("a message", "frozen", by_sha512);
  char3::expand_message("a message", "frozen", by_sha256);
  check(by_sha512 != by_sha256);
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
