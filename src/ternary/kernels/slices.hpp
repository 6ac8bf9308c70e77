// Vertical slicing: a coefficient of hundreds of elements fills two vectors, one bit for each element. Shifts
// become indices, so this arithmetic takes m and k at run time and is compiled once for each kernel. See
// docs/kernels.md.
#pragma once

#include <char3/ternary/field.hpp>

#include <memory>

namespace char3::ternary {

/// The field and the memory of one batch. K is a kernel of lanes.
template <class K>
class Slices {
 public:
  using Coefficient = TritWord<typename WordOf<K>::type>;
  /// Elements side by side.
  static constexpr std::size_t width = 8 * sizeof(Coefficient::nonzero);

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

  /// Each of these returns a buffer with one holder.
  Buffer* one();
  Buffer* sum(const Buffer& a, const Buffer& b, bool subtract);
  Buffer* product(const Buffer& a, const Buffer& b);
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
