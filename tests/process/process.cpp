// The library in a process whose threads have small stacks, or that forks. Each test needs a fresh process.
#include <pthread.h>
#include <sys/wait.h>
#include <unistd.h>

#include <latch>
#include <thread>

#include "support/support.hpp"

namespace char3::test {
namespace {

/// Whether a child process gets true from work(), within a minute.
template <class Work>
bool holds_in_a_child(const Work& work) {
  const pid_t child = fork();
  if (child == 0) {
    alarm(60);
    _exit(work() ? 0 : 1);
  }
  int status = -1;
  waitpid(child, &status, 0);
  return status == 0;
}

CURVE_TEST(WorkersHaveRoomWhateverTheDefaultStack) {
  EXPECT_TRUE(holds_in_a_child([] {
    pthread_attr_t least;
    pthread_attr_init(&least);
    pthread_attr_setstacksize(&least, static_cast<std::size_t>(PTHREAD_STACK_MIN));
    pthread_setattr_default_np(&least);
    const auto q = C::G2::generator();
    std::vector ps(2, C::G1::generator());
    std::vector<typename C::GT> results(2);
    pair_each(ps, {q, -q}, results, {.threads = 2});
    pow_each(results, -1, results, {.threads = 2});
    return results[1] == C::GT::generator();
  }));
}

TEST(AConstant, IsDerivedAgainInAChildThatWasForkedMeanwhile) {
  static std::latch begun(1);
  static std::latch forked(1);
  static const pid_t parent = getpid();
  const auto constant = [] {
    return detail::computed_once([] {
      if (getpid() != parent) return 2;
      begun.count_down();
      forked.wait();
      return 1;
    });
  };
  const std::jthread first(constant);
  begun.wait();
  EXPECT_TRUE(holds_in_a_child([&] { return constant() == 2; }));
  forked.count_down();
  EXPECT_EQ(constant(), 1);
}

TEST(AConstant, IsDerivedAgainAfterAnException) {
  static int calls = 0;
  const auto constant = [] {
    return detail::computed_once([] { return ++calls == 1 ? throw std::bad_alloc() : calls; });
  };
  EXPECT_THROW(constant(), std::bad_alloc);
  EXPECT_EQ(constant() + constant(), 4);
}

}  // namespace
}  // namespace char3::test
