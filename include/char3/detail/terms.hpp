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

/// A view of a span of T, or of Scattered values of T, which must outlive it. Every kernel inlines it.
template <class T>
class Terms {
 public:
  [[gnu::always_inline]] Terms(std::span<const T> values) : values_(values.data()), size_(values.size()) {}
  [[gnu::always_inline]] Terms(std::span<T> values) : values_(values.data()), size_(values.size()) {}
  [[gnu::always_inline]] Terms(const Scattered& values) : scattered_(&values), size_(values.size) {}

  [[nodiscard, gnu::always_inline]] std::size_t size() const { return size_; }

  [[gnu::always_inline]] const T& operator[](std::size_t i) const {
    if (scattered_ == nullptr) return values_[first_ + i];
    return *static_cast<const T*>(scattered_->find(scattered_->context, first_ + i));
  }

  [[nodiscard, gnu::always_inline]] Terms subspan(std::size_t begin, std::size_t size) const {
    Terms part = *this;
    part.first_ += begin;
    part.size_ = size;
    return part;
  }

 private:
  const T* values_ = nullptr;
  const Scattered* scattered_ = nullptr;
  std::size_t first_ = 0;
  std::size_t size_;
};

}  // namespace char3::detail

#pragma GCC visibility pop
