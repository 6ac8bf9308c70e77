// Runs the promised calls on bls12_381 with different secrets, and compares the addresses of every
// instruction and memory operand. Unlike the taint test it needs no emulator, so it checks the avx512 code
// that ships.
//
// Usage: char3_trace KERNEL PART, where PART names some of the promised calls. The part `leaks` has a branch
// and an address that depend on a secret, and both must be found.
#include <sched.h>

#include <iostream>

#include "promised_calls.hpp"
#include "tracer.hpp"

void char3::test::reveal(void* /*bytes*/, std::size_t /*size*/) {}

namespace {

using namespace char3;
using C = Bls12_381;
using Secrets = test::Secrets<C>;

/// Two unrelated sets, and one of zeros and identities.
template <class Run>
test::TraceVerdict trace(const Run& run) {
  const std::array all{Secrets::random(1, -2), Secrets::random(2, std::int64_t{1} << 40), Secrets{}};
  Secrets secret = all[0];
  run(secret);  // the first use derives constants and binds symbols
  return test::compare_traces(
      std::ssize(all), [&](int i) { secret = all.at(static_cast<std::size_t>(i)); }, [&] { run(secret); });
}

bool finds_leaks(const Options& on) {
  const auto branch = trace([&](const Secrets& secret) { mul_vartime(C::G1::generator(), secret.k, on); });
  const auto address = trace([](const Secrets& secret) {
    static const std::array<volatile char, 256> table{};
    [[maybe_unused]] const char entry = table[secret.k.encode().back()];
  });
  std::cout << "in mul_vartime, " << branch.difference << "\nin a table lookup, " << address.difference
            << '\n';
  return !branch.difference.empty() && address.difference.starts_with("an address");
}

/// The tracer and its copies take turns, which is several times faster on one core.
void stay_on_this_core() {
  cpu_set_t core;
  CPU_ZERO(&core);
  CPU_SET(static_cast<std::size_t>(sched_getcpu()), &core);
  sched_setaffinity(0, sizeof core, &core);
}

}  // namespace

int main(int argc, char** argv) try {
  const auto on = argc == 3 ? test::on_kernel<C>(argv[1]) : std::nullopt;
  if (!on) return 2;
  stay_on_this_core();
  if (std::string_view(argv[2]) == "leaks") return finds_leaks(*on) ? 0 : 1;
  for (const auto& calls : test::promised_calls<C>) {
    if (calls.name != argv[2]) continue;
    const auto verdict = trace([&](const Secrets& secret) { calls.run(secret, *on); });
    std::cout << calls.name << ": " << verdict.instructions << " instructions agree"
              << (verdict.difference.empty() ? "" : ", then " + verdict.difference) << '\n';
    return verdict.difference.empty() && verdict.instructions > 100'000 ? 0 : 1;
  }
  return 2;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
