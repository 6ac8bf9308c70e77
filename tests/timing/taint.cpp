// Marks secrets as undefined and computes with them, so that Valgrind or MemorySanitizer reports every branch
// and every address that depends on one. docs/security.md lists what is promised.
//
// Usage: char3_taint KERNEL [leak]. With `leak` it calls a variable-time function, which must be reported.
// `char3_taint --list valgrind` prints the kernels of the prime curves that this CPU and Valgrind can run,
// and
// `--list others` those that only the CPU can.
#include <iostream>

#include "core/kernels.hpp"
#include "promised_calls.hpp"

#if defined(CHAR3_WITHOUT_ASSEMBLY)
#include <sanitizer/msan_interface.h>
#define CHAR3_UNDEFINE __msan_poison
#define CHAR3_DEFINE __msan_unpoison
#else
#include <valgrind/memcheck.h>
#define CHAR3_UNDEFINE VALGRIND_MAKE_MEM_UNDEFINED
#define CHAR3_DEFINE VALGRIND_MAKE_MEM_DEFINED

// Valgrind runs the instructions of ADX but hides them from cpuid. This takes the place of the library's
// function.
bool char3::is_available(Kernel kernel) {
  return kernel == Kernel::automatic ||
         (core::row_of(kernel).is_built && core::row_of(kernel).runs_in_valgrind);
}
#endif

void char3::test::reveal(void* bytes, std::size_t size) { CHAR3_DEFINE(bytes, size); }

namespace {

using namespace char3;

template <class C>
bool check(std::string_view kernel_name, bool leaks) {
  const auto on = test::on_kernel<C>(kernel_name);
  if (!on) return false;
  // These would take minutes, and have no code that the smaller degrees lack.
  constexpr int degree = C::Parameters::Family::embedding_degree;
  if (on->kernel == Kernel::portable && degree > 12) return false;
  if (on->kernel == Kernel::vec128 && (degree > 24 || C::name == "bn462")) return false;
  auto secret = test::Secrets<C>::random(1, -2);
  secret.neighbour = {};
  CHAR3_UNDEFINE(&secret, sizeof secret);
  if (leaks) {
    test::require(!mul_vartime(C::G1::generator(), secret.k, *on).is_identity(), "mul_vartime");
  } else {
    for (const auto& calls : test::promised_calls<C>) calls.run(secret, *on);
    if (C::name == "bls12_381") test::check_long_batches(secret, *on);
  }
  return true;
}

void list_kernels(bool for_valgrind) {
  for (const auto& row : core::kernel_table) {
    bool serves = false;
    for_each_prime_curve([&]<class C>(C) { serves = serves || std::ranges::count(C::kernels, row.id) != 0; });
    if (!serves || row.runs_in_valgrind != for_valgrind) continue;
    if (row.runs_with(platform::features_of_cpu())) {
      std::cout << row.name << '\n';
    } else {
      std::cerr << "This build or CPU cannot run the " << row.name << " kernel: skipped\n";
    }
  }
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc == 3 && std::string_view(argv[1]) == "--list") {
    list_kernels(std::string_view(argv[2]) == "valgrind");
    return 0;
  }
  int curves = 0;
  for_each_prime_curve([&]<class C>(C) { curves += argc > 1 && check<C>(argv[1], argc > 2) ? 1 : 0; });
  return curves > 0 ? 0 : 2;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
