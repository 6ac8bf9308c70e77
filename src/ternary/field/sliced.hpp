// The field type of vertical slicing.
#pragma once

#include <bit>
#include <cstring>
#include <utility>

#include "algo/products.hpp"
#include "core/scratch.hpp"
#include "core/select.hpp"
#include "ternary/field/fq.hpp"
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
  CHAR3_NOINLINE SliceHandle(const SliceHandle& b) noexcept : buffer_(b.buffer_), is_negated_(b.is_negated_) {
    if (buffer_ != nullptr) ++buffer_->holders;
  }
  // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): the copy keeps the buffer
  CHAR3_NOINLINE SliceHandle& operator=(const SliceHandle& b) noexcept {
    SliceHandle copy = b;
    std::swap(buffer_, copy.buffer_);
    is_negated_ = copy.is_negated_;
    return *this;
  }
  CHAR3_NOINLINE ~SliceHandle() {
    if (buffer_ != nullptr && --buffer_->holders == 0) buffer_->owner->recycle(buffer_);
  }

  [[nodiscard]] CHAR3_NOINLINE SliceHandle negated(bool negate = true) const noexcept {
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

  /// The buffer and its sign; that of zero belongs to the batch.
  [[nodiscard]] CHAR3_NOINLINE const Buffer& buffer() const noexcept {
    return buffer_ != nullptr ? *buffer_ : Slices<K>::current().zero();
  }
  [[nodiscard]] bool is_negated() const { return is_negated_; }

  /// Writes `count` elements of `size` bytes, `stride` bytes apart.
  void store(std::byte* first, std::size_t size, std::size_t stride, std::size_t count) const {
    if (buffer_ != nullptr) return buffer_->owner->store(*buffer_, is_negated_, first, stride, count);
    for (std::size_t i = 0; i < count; ++i) std::memset(first + i * stride, 0, size);
  }

 private:
  Buffer* buffer_ = nullptr;
  bool is_negated_ = false;
};

/// One coefficient of a Sliced, as a field type that has only sums.
template <class Spec, class K>
struct SlicedColumn {
  using Parameters = Spec;
  Column<K> column{};

  SlicedColumn operator+(const SlicedColumn& b) const { return {column + b.column}; }
  SlicedColumn operator-(const SlicedColumn& b) const { return {column - b.column}; }
  SlicedColumn operator-() const { return {-column}; }
};

/// Slices<K>::width elements of F_q, with the ring operations of Fq.
template <class Spec, class K>
struct Sliced {
  using Parameters = Spec;
  using Batch = Slices<K>;
  using OneColumn = SlicedColumn<Spec, K>;
  struct KernelType {
    using Lanes = KernelType;
    static constexpr std::size_t lanes = 1;
  };

  SliceHandle<K> handle;

  static Sliced one() { return constant(1); }
  CHAR3_NOINLINE static Sliced constant(int value) {
    const int trit = (value % 3 + 3) % 3;
    return trit == 0 ? Sliced() : Sliced{{Slices<K>::current().one(), trit == 2}};
  }

  Sliced operator+(const Sliced& b) const { return {handle.plus(b.handle, false)}; }
  Sliced operator-(const Sliced& b) const { return {handle.plus(b.handle, true)}; }
  Sliced operator-() const { return {handle.negated()}; }
  Sliced operator*(const Sliced& b) const { return {handle.times(b.handle)}; }
  [[nodiscard]] Sliced square() const { return *this * *this; }
  [[nodiscard]] Sliced cube() const { return {handle.cube()}; }

  /// The product of the other conjugates, times the norm, which is ±1. That of 0 is 0.
  [[nodiscard]] Sliced inverse_or_zero() const {
    const Sliced others = orbit_product(
        cube(), Spec::m - 1, [](const Sliced& x, int n) { return with_cubed_coefficients<Sliced>(x, n); },
        [](const Sliced& x, const Sliced& y) { return x * y; });
    return others * (others * *this);
  }
};

template <class F>
concept IsSliced = requires {
  typename F::Batch;
};

/// map(in), for a map that takes only sums. A slice does not fit the nearest cache, so each sum on its own
/// would go through memory. This takes one column at a time through the whole map. Its results are not
/// negated.
template <template <class> class In, template <class> class Out, IsSliced V, class Map>
[[gnu::noinline, gnu::flatten]] Out<V> by_sums(const In<V>& in, const Map& map) {
  using Batch = typename V::Batch;
  using C = typename V::OneColumn;
  constexpr std::size_t inputs = core::count_of<V, In<V>>;
  constexpr std::size_t outputs = core::count_of<V, Out<V>>;
  std::array<const typename Batch::Coefficient*, inputs> from;
  std::array<typename Batch::Mask, inputs> signs;
  for (std::size_t j = 0; j < inputs; ++j) {
    from[j] = coefficient<V>(in, j).handle.buffer().coefficients;
    signs[j].bits -= coefficient<V>(in, j).handle.is_negated() ? 1U : 0U;
  }
  Out<V> out;
  std::array<typename Batch::Coefficient*, outputs> to;
  for (std::size_t j = 0; j < outputs; ++j) {
    typename Batch::Buffer* buffer = Batch::current().unfilled();
    coefficient<V>(out, j).handle = {buffer, false};
    to[j] = buffer->coefficients;
  }
  for (std::size_t i = 0; i < V::Parameters::m; ++i) {
    const auto results = std::bit_cast<std::array<C, outputs>>(
        map(std::bit_cast<In<C>>(algo::array_of<inputs>([&](std::size_t j) {
          const auto& [nonzero, negative] = from[j][i].trits;
          return C{{{nonzero, negative ^ (nonzero & signs[j].bits)}}};
        }))));
    CHAR3_UNROLL
    for (std::size_t j = 0; j < outputs; ++j) to[j][i] = results[j].column;
  }
  return out;
}

/// The aggregate that equals values[i] where masks[i] says so, and else 0.
template <IsSliced V, class Aggregate, std::size_t N>
CHAR3_NOINLINE Aggregate chosen(const std::array<Aggregate, N>& values,
                                const std::array<typename V::Batch::Mask, N>& masks) {
  Aggregate result;
  for (std::size_t j = 0; j < core::count_of<V, Aggregate>; ++j) {
    std::array<typename V::Batch::Choice, N> choices;
    std::size_t count = 0;
    for (std::size_t i = 0; i < N; ++i) {
      const auto& handle = coefficient<V>(values[i], j).handle;
      if (core::any_lane(masks[i].bits))
        choices[count++] = {&handle.buffer(), handle.is_negated(), &masks[i]};
    }
    coefficient<V>(result, j).handle = {V::Batch::current().chosen({choices.data(), count}), false};
  }
  return result;
}

}  // namespace char3::ternary
