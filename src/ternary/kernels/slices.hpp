// Vertical slicing: a coefficient of hundreds of elements fills two vectors, one bit for each element. Shifts
// become indices, so this arithmetic takes m and k at run time and is compiled once for each kernel. See
// docs/kernels.md.
#pragma once

#include <char3/ternary/field.hpp>

#include <memory>
#include <span>

#include "core/attributes.hpp"

namespace char3::ternary {

/// One coefficient of each element of a slice, with the sums of a field. K is a kernel of lanes.
template <class K>
struct Column {
  static constexpr bool is_summand = true;
  TritWord<typename WordOf<K>::type> trits;

  CHAR3_INLINE Column operator+(const Column& b) const { return {K::add(trits, b.trits)}; }
  CHAR3_INLINE Column operator-(const Column& b) const { return {K::subtract(trits, b.trits)}; }
  CHAR3_INLINE Column operator-() const { return {{trits.nonzero, trits.negative ^ trits.nonzero}}; }
};

/// The field and the memory of one batch.
template <class K>
class Slices {
 public:
  using Coefficient = Column<K>;
  /// Elements side by side.
  static constexpr std::size_t width = 4 * sizeof(Coefficient);

  /// Some of those elements. Element e is bit e / n of word e % n, for n words.
  struct Mask {
    typename WordOf<K>::type bits{};

    CHAR3_INLINE void insert(std::size_t element) {
      bits[element % (width / 64)] |= std::uint64_t{1} << element / (width / 64);
    }
  };

  /// m coefficients, shared by the values that hold them and never changed once they are filled.
  struct Buffer {
    Coefficient* coefficients;
    Slices* owner;
    std::size_t holders;
    Buffer* next_free;
  };

  Slices(int m, int k);
  Slices(const Slices&) = delete;
  Slices& operator=(const Slices&) = delete;
  ~Slices();

  /// The batch that this thread is working on.
  static Slices& current();

  /// A value where its mask says so.
  struct Choice {
    const Buffer* buffer;
    bool is_negated;
    const Mask* mask;
  };

  [[nodiscard]] const Buffer& zero() const;

  /// Each of these returns buffers with one more holder.
  Buffer* one();
  Buffer* unfilled();
  Buffer* sum(const Buffer& a, const Buffer& b, bool subtract);
  Buffer* product(const Buffer& a, const Buffer& b);
  /// In F_{q^2}, from the parts in 1 and in σ.
  std::array<Buffer*, 2> product(const std::array<const Buffer*, 2>& a,
                                 const std::array<const Buffer*, 2>& b);
  /// No two masks meet, and outside all of them the result is 0.
  Buffer* chosen(std::span<const Choice> choices);
  Buffer* cube(const Buffer& a);
  /// From `count` elements of 64-bit words that lie `stride` bytes apart; the other positions are zero.
  Buffer* load(const std::byte* first, std::size_t stride, std::size_t count);

  void store(const Buffer& a, bool negate, std::byte* first, std::size_t stride, std::size_t count) const;
  /// Takes back a buffer that has no holders.
  void recycle(Buffer* buffer);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace char3::ternary
