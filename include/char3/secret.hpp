/// \file
/// Wiping secrets from memory. docs/security.md says what that does not reach.
#pragma once

#include <char3/detail/standard.hpp>

#include <cstddef>
#include <memory>
#include <ranges>
#include <type_traits>
#include <utility>
#include <vector>

#pragma GCC visibility push(default)

namespace char3 {
namespace detail {

/// Writes zeros, which no compiler may leave out.
void wipe_bytes(void* bytes, std::size_t size) noexcept;

/// Wipes what it frees.
template <class T>
struct WipingAllocator {
  using value_type = T;

  WipingAllocator() = default;
  template <class Other>
  WipingAllocator(const WipingAllocator<Other>& /*other*/) noexcept {}

  T* allocate(std::size_t count) { return std::allocator<T>().allocate(count); }
  void deallocate(T* values, std::size_t count) noexcept {
    wipe_bytes(static_cast<void*>(values), count * sizeof(T));
    std::allocator<T>().deallocate(values, count);
  }
  bool operator==(const WipingAllocator&) const = default;
};

template <class T>
using WipedVector = std::vector<T, WipingAllocator<T>>;

/// `size` zeros, which are wiped when their last owner goes. They are aligned as by `new`, and to
/// `alignment`, a power of two.
std::shared_ptr<std::byte> shared_secret_bytes(std::size_t size, std::size_t alignment = 1);

template <class T>
concept Flat =
    std::is_trivially_destructible_v<T> && std::is_trivially_copy_constructible_v<T> && !std::is_pointer_v<T>;

/// The library's types that own memory elsewhere release it when they are assigned to or destroyed. Each
/// specialises this as BlankByDefault, or with of(value), which gives the value that wipe() leaves.
template <class T>
struct Blank;

template <class T>
struct BlankByDefault {
  static constexpr bool is_default = true;
};

template <bool IsDying, Flat T>
void wipe_flat(T* values, std::size_t count) {
  wipe_bytes(static_cast<void*>(values), count * sizeof(T));
  if constexpr (!IsDying && std::default_initializable<T>)
    std::uninitialized_value_construct_n(values, count);
}

/// With IsDying, a destructor or an assignment follows, so zeros will do.
template <bool IsDying, class T>
void wipe(T& value) {
  static_assert(!std::is_const_v<T>, "a constant cannot be wiped; declare it as a char3::Secret");
  if constexpr (!std::ranges::contiguous_range<T>) {
    if constexpr (Flat<T>) {
      wipe_flat<IsDying>(std::addressof(value), 1);
    } else if constexpr (requires { Blank<T>::is_default; }) {
      std::destroy_at(std::addressof(value));
      wipe_bytes(static_cast<void*>(std::addressof(value)), sizeof value);
      std::construct_at(std::addressof(value));
    } else {
      static_assert(
          requires { Blank<T>::of(value); }, "wipe() cannot see into this type; wipe its members");
      if constexpr (!IsDying) value = Blank<T>::of(value);
    }
  } else if constexpr (!Flat<std::ranges::range_value_t<T>> ||
                       std::ranges::borrowed_range<std::ranges::range_value_t<T>>) {
    for (auto& item : value) wipe<IsDying>(item);
  } else if constexpr (requires { value.resize(value.capacity()); }) {
    const auto size = value.size();
    value.resize(value.capacity());  // the spare room may hold older items
    wipe_flat<IsDying>(value.data(), value.size());
    value.resize(size);
  } else {
    wipe_flat<IsDying>(std::ranges::data(value), std::ranges::size(value));
  }
}

}  // namespace detail

/// Overwrites a secret, in a way that the compiler cannot drop, and leaves the default value: 0 or the
/// identity, or else zero bytes. It takes any value of a tuned curve or of an AnyCurve, any trivially
/// copyable one, and arrays, vectors, strings and spans of them, which keep their length. A table or a value
/// of an AnyCurve gives up its share of memory that is wiped when the last copy goes.
template <class T>
void wipe(T&& value) {
  static_assert(std::is_lvalue_reference_v<T> || std::ranges::borrowed_range<T>,
                "wipe() takes a variable or a span; a copy would leave the original as it is");
  detail::wipe<false>(value);
}

/// Owns a value that wipe() takes, and wipes it when it dies or is assigned to. Each copy wipes itself. It
/// cannot be printed or compared by mistake: reach the value with `*` or `->`.
template <class T>
class Secret {
  static_assert(!std::ranges::borrowed_range<T>, "a Secret must own its value; call wipe() on a span");

 public:
  /// The default value.
  Secret() = default;
  /// A copy, which leaves the original as it is.
  explicit Secret(const T& value) : value_(value) {}
  /// Takes over a temporary or a moved value, and wipes what is left of that.
  explicit Secret(T&& value) : value_(std::move(value)) {
    detail::wipe<!detail::Flat<T>>(value);  // NOLINT(bugprone-use-after-move): a move may leave a copy
  }
  /// A copy; also for moves.
  Secret(const Secret&) = default;
  ///@{
  /// Wipes the old value first, which an assignment through `*` does not.
  Secret& operator=(const Secret& other) noexcept(std::is_nothrow_copy_assignable_v<T>) {
    if (this != &other) *this = other.value_;
    return *this;
  }
  Secret& operator=(const T& value) {
    if (std::addressof(value) == std::addressof(value_)) return *this;
    detail::wipe<true>(value_);
    value_ = value;
    return *this;
  }
  Secret& operator=(T&& value) {
    if (std::addressof(value) == std::addressof(value_)) return *this;
    *this = std::as_const(value);
    detail::wipe<!detail::Flat<T>>(value);
    return *this;
  }
  ///@}
  ~Secret() { detail::wipe<true>(value_); }

  ///@{
  /// The value.
  T& operator*() { return value_; }
  const T& operator*() const { return value_; }
  T* operator->() { return std::addressof(value_); }
  const T* operator->() const { return std::addressof(value_); }
  ///@}

 private:
  T value_{};
};

/// \cond
template <class T>
struct detail::Blank<Secret<T>> {
  static Secret<T> of(Secret<T> value) {
    char3::wipe(*value);
    return value;
  }
};
/// \endcond

}  // namespace char3

#pragma GCC visibility pop
