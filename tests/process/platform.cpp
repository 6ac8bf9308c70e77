// What each system does in its own way: entropy, SHA-2, wiping, threads, and the alignment of the stack.
#include <bit>

#include "support/support.hpp"

namespace char3::test {
namespace {

TEST(Platform, GivesRandomBytesToTheEndOfALongBuffer) {
  std::vector<std::uint8_t> bytes(1000 + 1);
  random_bytes(std::span(bytes).first(1000));
  EXPECT_EQ(bytes.back(), 0);
  // Each block has 800 bits. The chance that fewer than 200 or more than 600 are ones is below 2^-140.
  for (std::size_t begin = 0; begin < 1000; begin += 100) {
    int ones = 0;
    for (const std::uint8_t byte : std::span(bytes).subspan(begin, 100)) ones += std::popcount(byte);
    EXPECT_NEAR(ones, 400, 200);
  }
}

// The answers are from Python's hashlib, by the steps of RFC 9380, section 5.3.1.
TEST(Platform, HashesAMessageOfSeveralMegabytes) {
  std::vector<std::uint8_t> message(2'500'000);
  for (std::size_t i = 0; i < message.size(); ++i) message[i] = static_cast<std::uint8_t>(i % 251);
  std::array<std::uint8_t, 32> out{};
  expand_message(message, "tag", out);
  EXPECT_EQ(to_hex(out), "c5b0a9d7abbdca17141092750a6887c4e748233da7087322eb6d9e9d20ac8481");
  expand_message_sha512(message, "tag", out);
  EXPECT_EQ(to_hex(out), "9ca5a1d1ea633d7dacf7f231a81c6af9f4ccc96c08bd8d88e4dee2b308b17fb3");
}

TEST(Platform, Wipes) {
  auto bytes = from_hex("0102030405060708090a0b");
  detail::wipe_bytes(&bytes[1], 9);
  EXPECT_EQ(to_hex(bytes), "010000000000000000000b");
}

CURVE_TEST(PlatformRunsABatchThatAsksForThreads) {
  const auto ps = progression(C::G1::generator(), C::G1::generator(), 3);
  const std::vector qs(ps.size(), C::G2::generator());
  std::vector<typename C::GT> results(ps.size());
  pair_each<C>(ps, qs, results, {.threads = 3});
  EXPECT_TRUE(results == progression(C::GT::generator(), C::GT::generator(), 3));
}

template <class Work>
[[gnu::noinline]] void below(std::size_t bytes, const Work& work) {
  auto* volatile padding = static_cast<char*>(__builtin_alloca(bytes));
  *padding = 0;
  work();
}

// A caller's stack is aligned to 16 bytes, and a vector may have 64.
CHAR3_TEST_OVER(PlatformTakesAStackOfAnyAlignment, for_each_tuned_curve, C::kernels) {
  for (std::size_t bytes = 16; bytes <= (is_large<C> ? 16 : 64); bytes += 16) {
    below(bytes, [&] {
      const auto e = pair(mul(C::G1::generator(), 2, on), mul(C::G2::generator(), 3, on), on);
      EXPECT_EQ(e, pow(C::GT::generator(), 6, on));
    });
  }
}

}  // namespace
}  // namespace char3::test
