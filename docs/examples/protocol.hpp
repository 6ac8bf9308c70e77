// What the protocol examples share. They show the API: they are not complete or reviewed designs.
#pragma once

#include <char3/char3.hpp>

#include <iostream>

namespace example {

using Key = std::array<std::uint8_t, 32>;
using Wire = std::vector<std::uint8_t>;

/// In the shortest form that the curve has.
template <char3::GroupElement GT>
Wire compressed(const GT& g) {
  return g.encode(GT::forms.back());
}

template <char3::GroupElement GT>
Key key_from(const GT& shared, std::string_view domain_tag) {
  Key key{};
  char3::expand_message(compressed(shared), domain_tag, key);
  return key;
}

/// Whether `accepts()` is true. Bytes that do not decode are refused.
template <class Check>
bool passes(const Check& accepts) try {
  return accepts();
} catch (const char3::DecodeError&) {
  return false;
}

struct Outcome {
  bool works;
  bool refuses_tampering;
  std::size_t bytes;
  std::size_t uncompressed_bytes;
};

/// Runs protocol(C()) on a ternary curve and on BLS12-381, and gives the exit status. `what` is what is
/// compressed.
template <class Protocol>
int run(std::string_view what, const Protocol& protocol) try {
  bool all_hold = true;
  char3::CurveList<char3::F3_97, char3::Bls12_381>::for_each([&]<class C>(C curve) {
    const Outcome outcome = protocol(curve);
    std::cout << C::name << " (" << C::security.summary << ")\n"
              << "  honest run: " << (outcome.works ? "ok" : "FAILED")
              << "; tampering: " << (outcome.refuses_tampering ? "refused" : "ACCEPTED") << "\n  " << what
              << ": " << outcome.bytes << " bytes in place of " << outcome.uncompressed_bytes
              << ", which saves " << outcome.uncompressed_bytes - outcome.bytes << '\n';
    all_hold = all_hold && outcome.works && outcome.refuses_tampering;
  });
  return all_hold ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}

}  // namespace example
