// The field type of vertical slicing.
#pragma once

#include <cstring>
#include <utility>

#include "core/attributes.hpp"
#include "ternary/kernels/slices.hpp"

namespace char3::ternary {

/// A shared, signed reference to a buffer of the current batch: tens of KiB of coefficients. So a formula can
/// copy and negate values for free, and its temporaries are not on the stack. Zero has no buffer.
template <class K>
class SliceHandle {
 public:
  using Buffer = typename Slices<K>::Buffer;

  SliceHandle() = default;
  /// Takes over a holder of `buffer`.
  SliceHandle(Buffer* buffer, bool is_negated) : buffer_(buffer), is_negated_(is_negated) {}
  SliceHandle(const SliceHandle& b) : buffer_(b.buffer_), is_negated_(b.is_negated_) {
    if (buffer_ != nullptr) ++buffer_->holders;
  }
  SliceHandle& operator=(SliceHandle b) {
    std::swap(buffer_, b.buffer_);
    is_negated_ = b.is_negated_;
    return *this;
  }
  CHAR3_NOINLINE ~SliceHandle() {
    if (buffer_ != nullptr && --buffer_->holders == 0) buffer_->owner->recycle(buffer_);
  }

  [[nodiscard]] SliceHandle negated(bool negate = true) const {
    SliceHandle result = *this;
    result.is_negated_ = is_negated_ != negate;
    return result;
  }
  [[nodiscard]] CHAR3_NOINLINE SliceHandle plus(const SliceHandle& b, bool subtract) const {
    if (b.buffer_ == nullptr) return *this;
    if (buffer_ == nullptr) return b.negated(subtract);
    return {buffer_->owner->sum(*buffer_, *b.buffer_, subtract != (is_negated_ != b.is_negated_)),
            is_negated_};
  }
  [[nodiscard]] CHAR3_NOINLINE SliceHandle times(const SliceHandle& b) const {
    if (buffer_ == nullptr || b.buffer_ == nullptr) return {};
    return {buffer_->owner->product(*buffer_, *b.buffer_), is_negated_ != b.is_negated_};
  }
  [[nodiscard]] CHAR3_NOINLINE SliceHandle cube() const {
    return buffer_ == nullptr ? *this : SliceHandle(buffer_->owner->cube(*buffer_), is_negated_);
  }

  /// Writes `count` elements of `size` bytes, `stride` bytes apart.
  void store(std::byte* first, std::size_t size, std::size_t stride, std::size_t count) const {
    if (buffer_ != nullptr) return buffer_->owner->store(*buffer_, is_negated_, first, stride, count);
    for (std::size_t i = 0; i < count; ++i) std::memset(first + i * stride, 0, size);
  }

 private:
  Buffer* buffer_ = nullptr;
  bool is_negated_ = false;
};

/// Slices<K>::width elements of F_q, with the ring operations of Fq.
template <class Spec, class K>
struct Sliced {
  using Parameters = Spec;
  struct KernelType {
    using Lanes = KernelType;
    static constexpr std::size_t lanes = 1;
  };

  SliceHandle<K> handle;

  static Sliced one() { return constant(1); }
  static Sliced constant(int value) {
    const int trit = (value % 3 + 3) % 3;
    return trit == 0 ? Sliced() : Sliced{{Slices<K>::current().one(), trit == 2}};
  }

  Sliced operator+(const Sliced& b) const { return {handle.plus(b.handle, false)}; }
  Sliced operator-(const Sliced& b) const { return {handle.plus(b.handle, true)}; }
  Sliced operator-() const { return {handle.negated()}; }
  Sliced operator*(const Sliced& b) const { return {handle.times(b.handle)}; }
  [[nodiscard]] Sliced square() const { return *this * *this; }
  [[nodiscard]] Sliced cube() const { return {handle.cube()}; }
};

}  // namespace char3::ternary
