// F_{p^12} over vector lanes takes up to 7 KiB an element, and a final exponentiation names dozens of them.
#pragma once

#include <memory>

#include "prime/tower/sextic.hpp"

namespace char3::prime {

/// A Sextic that lives on the heap, where each result is built in place, and wiped when it goes. A value that
/// was moved from can only be assigned or destroyed.
template <class K>
class HeapSextic {
 public:
  HeapSextic() : HeapSextic(made([] { return Sextic<K>(); })) {}
  HeapSextic(const Sextic<K>& a) : HeapSextic(made([&] { return a; })) {}
  HeapSextic(const HeapSextic& a) : HeapSextic(*a) {}
  HeapSextic(HeapSextic&&) noexcept = default;
  HeapSextic& operator=(HeapSextic a) noexcept {
    value_ = std::move(a.value_);
    return *this;
  }
  CHAR3_NOINLINE ~HeapSextic() = default;

  /// Holds make().
  template <class Make>
  CHAR3_NOINLINE static HeapSextic made(const Make& make) {
    return HeapSextic(new Sextic<K>(make()));
  }
  static HeapSextic one() { return made(Sextic<K>::one); }

  const Sextic<K>& operator*() const { return *value_; }

  HeapSextic operator-(const HeapSextic& b) const {
    return made([&] { return *value_ - *b; });
  }
  HeapSextic operator*(const HeapSextic& b) const { return *this * *b; }
  /// By an element or a line.
  template <class Factor>
  HeapSextic operator*(const Factor& b) const {
    return made([&] { return *value_ * b; });
  }
  [[nodiscard]] HeapSextic square() const { return mapped<&Sextic<K>::square>(); }
  [[nodiscard]] HeapSextic cyclotomic_square() const { return mapped<&Sextic<K>::cyclotomic_square>(); }
  [[nodiscard]] HeapSextic inverse() const { return mapped<&Sextic<K>::inverse>(); }
  [[nodiscard]] HeapSextic conjugate() const { return mapped<&Sextic<K>::conjugate>(); }
  [[nodiscard]] HeapSextic frobenius() const { return mapped<&Sextic<K>::frobenius>(); }
  [[nodiscard]] HeapSextic relative_frobenius() const { return mapped<&Sextic<K>::relative_frobenius>(); }

 private:
  struct WipeAndDelete {
    void operator()(Sextic<K>* a) const {
      detail::wipe_bytes(a, sizeof *a);
      delete a;
    }
  };

  explicit HeapSextic(Sextic<K>* owned) : value_(owned) {}

  template <auto Member>
  [[nodiscard]] HeapSextic mapped() const {
    return made([&] { return (*value_.*Member)(); });
  }

  std::unique_ptr<Sextic<K>, WipeAndDelete> value_;
};

template <class K>
auto where_zero(const HeapSextic<K>& a) {
  return where_zero(*a);
}

}  // namespace char3::prime
