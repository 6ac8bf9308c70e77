// Every call works in the destructors of statics and of thread-locals that are older than its first use.
//
// Usage: char3_lifetime used_before|first_use. It is linked with api/typed.cpp, and wraps its main().
#include <char3/families.hpp>

#include <cstdio>
#include <cstdlib>
#include <thread>

extern "C" int whole_api() __asm__("__real_main");
extern "C" int start(int argc, char** argv) __asm__("__wrap_main");

namespace {

using namespace char3;

void use_everything() noexcept try {
  const AnyCurve curve = AnyCurve::named("e9");
  const AnyScalar k = curve.scalar(5);
  if (whole_api() != 0 ||
      pair(k * curve.generator_g1(), curve.generator_g2()) != pow(curve.generator_gt(), k))
    std::abort();
} catch (const std::exception& error) {
  std::puts(error.what());
  std::abort();
}

int destructors_run = 0;

struct LastUser {
  ~LastUser() {
    use_everything();
    ++destructors_run;
  }
};

/// The status is 0 only if this runs last.
const struct Verdict {
  ~Verdict() { std::_Exit(destructors_run == expected ? 0 : 1); }
  static inline int expected = 1;
} verdict;

const LastUser last_of_all;

void use_on_this_thread() {
  thread_local const LastUser last_on_thread;
  ++Verdict::expected;
  use_everything();
}

}  // namespace

int start(int argc, char** argv) {
  if (argc > 1 && std::string_view(argv[1]) == "used_before") {
    std::thread(use_on_this_thread).join();
    use_on_this_thread();
  }
  return 2;
}
