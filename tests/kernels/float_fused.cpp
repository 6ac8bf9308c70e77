// The float kernel's arithmetic where the compiler fuses every multiply and add that it can. Compiled with
// -mfma.
#include "prime/kernels/float.hpp"
#include "prime/pairing/pair_loops.hpp"

#include <char3/bn/curves.hpp>

#include <cstdio>

namespace {

using namespace char3;

struct FusedNumbers : prime::Doubles {};

struct Fused : prime::Portable {};

bool agrees() {
  using F = prime::Fp<Bn257::Parameters, Fused>;
  using Loops = prime::PairLoops<F, prime::FloatPairing<F, FusedNumbers>>;
  volatile double near_one = 1 + 0x1p-30;
  bool holds = near_one * near_one - 1 == 0x1p-29 + 0x1p-60;  // only if fused
  for (int i = 1; i <= 200; ++i) {
    const auto p = Bn257::Scalar(i).inverse_or_zero() * Bn257::G1::generator();
    const auto q = Bn257::G2::hash(p.encode(), "fused");
    const auto f = Loops::product({&p, 1}, {&q, 1}, Algorithm::automatic);
    holds = holds && std::bit_cast<Bn257::Field>(Loops::reduced(f, detail::Exponent::standard)) ==
                         pair(p, q).to_field();
  }
  return holds;
}

}  // namespace

int main() try {
  if (!is_available(Kernel::avx2)) return 77;  // every CPU with AVX2 and BMI2 has FMA
  return agrees() ? 0 : 1;
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}
