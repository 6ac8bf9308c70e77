// An element of F_{p^k} takes up to 12 KiB in lanes or in residues, and a final exponentiation names dozens
// of them.
#pragma once

#include <memory>

#include "core/scratch.hpp"
#include "prime/family/public_digits.hpp"
#include "prime/lazy/pair.hpp"

namespace char3::prime::lazy {

/// An element of the full field that lives on the heap, where each result is built in place, and wiped when
/// it goes. A value that was moved from can only be assigned or destroyed.
template <class E>
class OnHeap {
 public:
  OnHeap() : OnHeap(made([] { return E(); })) {}
  explicit OnHeap(const E& a) : OnHeap(made([&] { return a; })) {}
  OnHeap(const OnHeap& a) : OnHeap(*a) {}
  OnHeap(OnHeap&&) noexcept = default;
  OnHeap& operator=(OnHeap a) noexcept {
    bytes_ = std::move(a.bytes_);
    return *this;
  }
  CHAR3_NOINLINE ~OnHeap() = default;

  /// Holds make().
  template <class Make>
  CHAR3_NOINLINE static OnHeap made(const Make& make) {
    OnHeap result(new std::byte[sizeof(E) + alignof(E)]);
    new (result.place()) E(make());
    return result;
  }
  static OnHeap one() { return made(E::one); }

  const E& operator*() const { return *place(); }
  E& operator*() { return *place(); }

  OnHeap operator*(const OnHeap& b) const {
    return made([&] { return *place() * *b; });
  }
  [[nodiscard]] OnHeap cyclotomic_square() const { return mapped<&E::cyclotomic_square>(); }
  [[nodiscard]] OnHeap inverse_or_zero() const { return mapped<&E::inverse_or_zero>(); }
  [[nodiscard]] OnHeap conjugate() const { return mapped<&E::conjugate>(); }
  [[nodiscard]] OnHeap frobenius() const { return mapped<&E::frobenius>(); }
  [[nodiscard]] OnHeap relative_frobenius() const { return mapped<&E::relative_frobenius>(); }

 private:
  struct WipeAndDelete {
    CHAR3_INLINE void operator()(std::byte* bytes) const {
      detail::wipe_bytes(bytes, sizeof(E) + alignof(E));
      delete[] bytes;
    }
  };

  explicit OnHeap(std::byte* owned) : bytes_(owned) {}

  [[nodiscard]] E* place() const { return reinterpret_cast<E*>(core::aligned(bytes_.get(), alignof(E))); }

  template <auto Member>
  [[nodiscard]] OnHeap mapped() const {
    return made([&] { return (*place().*Member)(); });
  }

  std::unique_ptr<std::byte, WipeAndDelete> bytes_;
};

template <class E>
auto where_equal(const OnHeap<E>& a, const OnHeap<E>& b) {
  return where_equal(*a, *b);
}

/// One element of F_{p^12} in residues is never larger, so a single pairing there needs no heap.
template <class F>
inline constexpr std::size_t largest_on_stack = Holding<F>::lanes == 1 && SpecOf<F>::non_residues.size() == 1
                                                    ? 4352
                                                    : 3584;

/// work(g), with g on the heap if it is large. A result of that type comes back as an E.
template <class E, class Work>
CHAR3_INLINE auto with_room(const E& g, const Work& work) {
  if constexpr (sizeof(E) <= largest_on_stack<typename E::F>) {
    return work(g);
  } else if constexpr (std::is_same_v<decltype(work(OnHeap<E>(g))), OnHeap<E>>) {
    return *work(OnHeap<E>(g));
  } else {
    return work(OnHeap<E>(g));
  }
}

}  // namespace char3::prime::lazy

template <class E>
struct char3::prime::CyclotomicGroup<char3::prime::lazy::OnHeap<E>>
    : algo::FieldGroup<lazy::OnHeap<E>, BinaryExponents> {
  static void square_in_place(lazy::OnHeap<E>& g, std::size_t count) {
    CyclotomicGroup<E>::square_in_place(*g, count);
  }
};
