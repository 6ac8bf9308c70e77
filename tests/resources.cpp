// Arithmetic allocates nothing, and pairings and batches stay within their memory.
#include <malloc.h>
#include <pthread.h>

#include <cstdlib>

#include "support.hpp"

namespace {

thread_local std::size_t allocations = 0;
thread_local std::ptrdiff_t bytes_held = 0;
thread_local std::ptrdiff_t most_bytes_held = 0;

}  // namespace

void* operator new(std::size_t size) { return operator new (size, std::align_val_t{16}); }

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept { return operator new(size); }

void* operator new(std::size_t size, std::align_val_t alignment) {
  ++allocations;
  void* memory = nullptr;
  if (posix_memalign(&memory, std::max<std::size_t>(static_cast<std::size_t>(alignment), 16), size) != 0)
    throw std::bad_alloc();
  bytes_held += static_cast<std::ptrdiff_t>(malloc_usable_size(memory));
  most_bytes_held = std::max(most_bytes_held, bytes_held);
  return memory;
}

void operator delete(void* memory) noexcept {
  bytes_held -= static_cast<std::ptrdiff_t>(malloc_usable_size(memory));
  std::free(memory);
}
void operator delete(void* memory, std::size_t /*size*/) noexcept { operator delete(memory); }
void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept { operator delete(memory); }
void operator delete(void* memory, std::size_t /*size*/, std::align_val_t /*alignment*/) noexcept {
  operator delete(memory);
}

namespace char3::test {
namespace {

/// Runs `work` on a painted stack, and gives the bytes of it that were written.
template <class Work>
std::size_t stack_use(Work work) {
  std::string stack(std::size_t{1} << 20, '#');
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstack(&attributes, stack.data(), stack.size());
  pthread_t thread{};
  const auto start = [](void* argument) -> void* {
    (*static_cast<Work*>(argument))();
    return nullptr;
  };
  EXPECT_EQ(pthread_create(&thread, &attributes, start, &work), 0);
  pthread_join(thread, nullptr);
  pthread_attr_destroy(&attributes);
  return stack.size() - stack.find_first_not_of('#');
}

KERNEL_TEST(ArithmeticDoesNotAllocate) {
  auto generator = seeded();
  const auto p = C::G1::random(generator);
  const auto q = C::G2::random(generator);
  const auto k = C::Scalar::random(generator);
  const std::size_t at_start = allocations;
  const typename C::Prepared prepared(q, on);
  ASSERT_GT(allocations, at_start) << "the counter does not see the library";

  for (const Algorithm algorithm : C::algorithms) {
    const std::size_t before = allocations;
    const auto e = pair(p, q, {.kernel = on.kernel, .algorithm = algorithm});
    const bool holds = C::GT::decode(e.template encode<Form::t6>(on), on) == pair(p, prepared, on);
    EXPECT_EQ(allocations, before) << name(algorithm);
    EXPECT_TRUE(holds);
  }
  for_each_group<C>([&]<class T>(T) {
    const T g = T::generator();
    for (const Options& options : every_method<T>(on)) {
      const std::size_t before = allocations;
      const bool holds = power_vartime(g, k, options) == power(T::decode(g.encode(on), on), k * k / k, on);
      EXPECT_EQ(allocations, before) << name(options.method);
      EXPECT_TRUE(holds);
    }
  });
}

CURVE_TEST(ABatchKeepsUnder16MiBOfScratchOnTheHeap) {
  // Two blocks and more, where a vector kernel makes that quick.
  const std::size_t size = kernel_in_use<C>() == Kernel::avx512 ? 4200 : 300;
  const std::vector ps(size, C::G1::generator());
  const std::vector qs(size, C::G2::generator());
  const std::vector ks(size, C::Scalar::hash("k", "tag"));
  std::vector gs(size, C::GT::generator());
  const auto bytes = encode_each(gs, Form::t6);
  std::ptrdiff_t heap = 0;
  const std::size_t stack = stack_use([&] {
    pair_each<C>(ps, qs, gs);
    pow_each<C>(gs, ks, gs);
    decode_each(bytes, Form::t6, gs);
    heap = most_bytes_held;
  });
  EXPECT_LT(heap, 16 << 20);
  EXPECT_LT(stack, 512U << 10);
}

KERNEL_TEST(APairingUsesUnder256KiBOfStack) {
  const auto p = C::G1::generator();
  const auto q = C::G2::generator();
  for (const Algorithm algorithm : C::algorithms) {
    const Options options{.kernel = on.kernel, .algorithm = algorithm};
    EXPECT_LT(stack_use([&] { static_cast<void>(pair(p, q, options).template encode<Form::t6>(on)); }),
              256U << 10)
        << name(algorithm);
  }
}

}  // namespace
}  // namespace char3::test
