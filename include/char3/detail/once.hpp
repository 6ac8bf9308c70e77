// Constants that are derived on first use. A plain static would not do: a child that is forked while another
// thread initialises one waits for that thread for ever, and a destructor may need one after its own has run.
#pragma once

#include <char3/detail/standard.hpp>

#include <array>
#include <atomic>
#include <cstddef>
#include <new>
#include <type_traits>

#pragma GCC visibility push(default)

namespace char3::detail {

/// Like std::once_flag, but a child process takes over work that a thread of its parent had begun.
class OnceFlag {
 public:
  /// Returns when some call of work() has returned.
  template <class Work>
  [[gnu::always_inline]] void call(const Work& work) {
    if (state_.load(std::memory_order_acquire) != done) [[unlikely]]
      run([](const void* context) { (*static_cast<const Work*>(context))(); }, &work);
  }

 private:
  void run(void (*work)(const void*), const void* context);

  static constexpr int idle = 0;
  static constexpr int done = -1;
  std::atomic<int> state_ = idle;  // or the process that is at work
};

/// make(), from the first call with this lambda, which must not capture. The value takes no heap, and is
/// never destroyed.
template <class Make>
[[gnu::always_inline]] inline const auto& computed_once(Make /*make*/) {
  using T = decltype(Make()());
  static constinit OnceFlag flag;
  alignas(T) static constinit std::array<std::byte, sizeof(T)> room{};
  flag.call([] { ::new (static_cast<void*>(&room)) T(Make()()); });
  return *std::launder(reinterpret_cast<const T*>(&room));
}

}  // namespace char3::detail

#pragma GCC visibility pop
