// Between boxes and the arrays that an engine takes, for trivially copyable values.
#pragma once

#include "runtime/backend.hpp"

namespace char3::runtime {

/// Takes over `value`.
Box owning(Ref value, void (*destroy)(Ref));

/// Values of one size, end to end, which are wiped after use.
class Packed {
 public:
  Packed(std::size_t count, std::size_t size);
  Packed(Refs values, std::size_t size);
  Packed(const Packed&) = delete;
  Packed& operator=(const Packed&) = delete;
  ~Packed();

  [[nodiscard]] void* data() const { return bytes_; }
  [[nodiscard]] std::size_t count() const { return count_; }
  /// Boxes a copy of each of the first `out.size()`.
  void unpack(Boxes out) const;

 private:
  std::size_t count_;
  std::size_t size_;
  std::byte* bytes_;
};

}  // namespace char3::runtime
