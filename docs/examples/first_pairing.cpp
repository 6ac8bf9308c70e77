#include <char3/char3.hpp>

#include <iostream>

int main() {
  using C = char3::F3_97;  // or char3::Bn462, and so on: the rest is the same

  const C::Scalar k = C::Scalar::random();
  const C::G1 p = k * C::G1::generator();
  const C::G2 q = C::G2::hash("alice@example.org", "my-app-v1");
  const C::GT e = char3::pair(p, q);

  const auto wire = e.encode<char3::Form::t6>();  // 39 bytes in place of 117
  std::cout << char3::to_hex(wire) << '\n';
  return C::GT::decode(wire) == char3::pow(char3::pair(C::G1::generator(), q), k) ? 0 : 1;
}
