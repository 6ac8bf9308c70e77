// How a multi-power reads its bases and exponents, so that a caller need not lay them end to end.
#pragma once

#include <char3/detail/standard.hpp>

#include <cstddef>
#include <span>

#pragma GCC visibility push(default)

namespace char3::detail {

/// `size` values that lie anywhere. The address of a base lasts as long as the call. That of an exponent may
/// last only until the next is found.
struct Scattered {
  const void* (*find)(const void* context, std::size_t i);
  const void* context;
  std::size_t size;
};

/// A view of values that are `stride` bytes apart or Scattered, and must outlive it. Every kernel inlines it.
class Addresses {
 public:
  [[gnu::always_inline]] Addresses(const void* values, std::size_t stride, std::size_t size)
      : values_(values), stride_(stride), size_(size) {}
  [[gnu::always_inline]] explicit Addresses(const Scattered& values)
      : scattered_(&values), size_(values.size) {}

  [[nodiscard, gnu::always_inline]] std::size_t size() const { return size_; }

  [[gnu::always_inline]] const void* operator[](std::size_t i) const {
    if (scattered_ == nullptr) return static_cast<const std::byte*>(values_) + (first_ + i) * stride_;
    return scattered_->find(scattered_->context, first_ + i);
  }

  [[nodiscard, gnu::always_inline]] Addresses subspan(std::size_t begin, std::size_t size) const {
    Addresses part = *this;
    part.first_ += begin;
    part.size_ = size;
    return part;
  }

 private:
  const void* values_ = nullptr;
  const Scattered* scattered_ = nullptr;
  std::size_t stride_ = 0;
  std::size_t first_ = 0;
  std::size_t size_;
};

/// The same for values of the type T.
template <class T>
struct Terms {
  Addresses addresses;

  [[gnu::always_inline]] Terms(std::span<const T> values)
      : addresses(values.data(), sizeof(T), values.size()) {}
  [[gnu::always_inline]] Terms(std::span<T> values) : Terms(std::span<const T>(values)) {}
  [[gnu::always_inline]] Terms(const Scattered& values) : addresses(values) {}

  [[nodiscard, gnu::always_inline]] std::size_t size() const { return addresses.size(); }
  [[gnu::always_inline]] const T& operator[](std::size_t i) const {
    return *static_cast<const T*>(addresses[i]);
  }

  [[nodiscard, gnu::always_inline]] Terms subspan(std::size_t begin, std::size_t size) const {
    Terms part = *this;
    part.addresses = addresses.subspan(begin, size);
    return part;
  }
};

}  // namespace char3::detail

#pragma GCC visibility pop
