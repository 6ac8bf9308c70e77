// F_{p^12} over vector lanes takes up to 7 KiB an element, and a final exponentiation names dozens of them.
#pragma once

#include <memory>

#include "prime/pairing/lines.hpp"

namespace char3::bn {

/// An Fp12 that lives on the heap, where each result is built in place. A value that was moved from can only
/// be assigned or destroyed.
template <class V>
class HeapFp12 {
 public:
  HeapFp12() : HeapFp12(made([] { return Fp12<V>(); })) {}
  HeapFp12(const Fp12<V>& a) : HeapFp12(made([&] { return a; })) {}
  HeapFp12(const HeapFp12& a) : HeapFp12(*a) {}
  HeapFp12(HeapFp12&&) noexcept = default;
  HeapFp12& operator=(HeapFp12 a) noexcept {
    value_ = std::move(a.value_);
    return *this;
  }
  ~HeapFp12() = default;

  /// Holds make().
  template <class Make>
  CHAR3_NOINLINE static HeapFp12 made(const Make& make) {
    return HeapFp12(new Fp12<V>(make()));
  }
  static HeapFp12 one() { return made(Fp12<V>::one); }

  const Fp12<V>& operator*() const { return *value_; }

  HeapFp12 operator-(const HeapFp12& b) const {
    return made([&] { return *value_ - *b; });
  }
  HeapFp12 operator*(const HeapFp12& b) const { return *this * *b; }
  HeapFp12 operator*(const Fp12<V>& b) const {
    return made([&] { return *value_ * b; });
  }
  HeapFp12 operator*(const Line<V>& b) const {
    return made([&] { return *value_ * b; });
  }
  [[nodiscard]] HeapFp12 square() const { return mapped<&Fp12<V>::square>(); }
  [[nodiscard]] HeapFp12 cyclotomic_square() const { return mapped<&Fp12<V>::cyclotomic_square>(); }
  [[nodiscard]] HeapFp12 inverse() const { return mapped<&Fp12<V>::inverse>(); }
  [[nodiscard]] HeapFp12 conjugate() const { return mapped<&Fp12<V>::conjugate>(); }
  [[nodiscard]] HeapFp12 frobenius() const { return mapped<&Fp12<V>::frobenius>(); }
  [[nodiscard]] HeapFp12 frobenius_squared() const { return mapped<&Fp12<V>::frobenius_squared>(); }

 private:
  explicit HeapFp12(Fp12<V>* owned) : value_(owned) {}

  template <auto Member>
  [[nodiscard]] HeapFp12 mapped() const {
    return made([&] { return (*value_.*Member)(); });
  }

  std::unique_ptr<Fp12<V>> value_;
};

}  // namespace char3::bn
