// The caller's buffers as values of an AnyCurve, and back. A value in a buffer is a label of eight bytes that
// names its curve and kind, and then the bytes of the typed value.
#pragma once

#include <char3/char3.h>

#include <char3/secret.hpp>

#include <array>

#include "runtime/access.hpp"

struct char3_curve {
  const char* name;
  std::array<std::size_t, 5> content_sizes;  // by kind
};

namespace char3::c {

/// The tuned curves.
std::span<const char3_curve> curves();

template <class T>
inline constexpr char3_kind kind_of = std::is_same_v<T, AnyScalar> ? CHAR3_SCALAR
                                      : std::is_same_v<T, AnyG1>   ? CHAR3_G1
                                      : std::is_same_v<T, AnyG2>   ? CHAR3_G2
                                      : std::is_same_v<T, AnyGT>   ? CHAR3_GT
                                                                   : CHAR3_COMPRESSED;

/// Throws std::invalid_argument with this text unless the condition holds, as do the checks below.
void require(bool condition, const char* complaint);

/// A buffer that may be null only if it is empty. `name` is its parameter's.
template <class Byte>
struct Buffer {
  std::span<Byte> bytes;
  const char* name;

  Buffer(std::conditional_t<std::is_const_v<Byte>, const void*, void*> data, std::size_t size,
         const char* parameter)
      : name(parameter) {
    if (data == nullptr && size != 0) throw std::invalid_argument(std::string(name) + " is a null pointer");
    bytes = {static_cast<Byte*>(data), size};
  }
};
using Input = Buffer<const std::uint8_t>;
using Output = Buffer<std::uint8_t>;

/// Reads and writes the buffers of one call.
class Values {
 public:
  explicit Values(const char3_curve* handle);

  [[nodiscard]] const AnyCurve& curve() const { return curve_; }
  [[nodiscard]] std::size_t size_of(char3_kind kind) const;

  /// How many values of a kind have the size of this buffer.
  [[nodiscard]] std::size_t count_in(std::size_t size, const char* name, char3_kind kind) const;
  /// Before any work is done: `out` must have the size of so many values.
  void require_room(const Output& out, char3_kind kind, std::size_t count) const;

  /// The first of the kinds that the buffer holds. An empty one holds any.
  [[nodiscard]] char3_kind kind_among(const Input& in, std::initializer_list<char3_kind> kinds) const;

  template <class T>
  [[nodiscard]] std::vector<T> read(const Input& in) const {
    std::vector<T> values;
    for (runtime::Box& content : contents(in, kind_of<T>))
      values.push_back(runtime::made<T>(runtime::Access::handle(curve_), std::move(content)));
    return values;
  }

  /// After require_room(). The values must have the curve.
  template <class T>
  void write(const Output& out, const std::vector<T>& values) const {
    for (std::size_t i = 0; i < values.size(); ++i) write(out, kind_of<T>, i, values[i]);
  }

 private:
  using Label = std::array<std::uint8_t, 8>;

  [[nodiscard]] Label label_of(char3_kind kind) const;
  /// Aligned copies, which are wiped when they go.
  [[nodiscard]] std::vector<runtime::Box> contents(const Input& in, char3_kind kind) const;
  void write(const Output& out, char3_kind kind, std::size_t index, const AnyValue& value) const;

  const char3_curve* handle_;
  AnyCurve curve_;
};

/// visit(T()) for the one of the types that has this kind.
template <class... Types, class Visit>
void with_type(char3_kind kind, const Visit& visit) {
  require(((kind == kind_of<Types> && (visit(Types()), true)) || ...), "there is no such kind of value");
}

/// The same for the type that a buffer holds.
template <class... Types, class Visit>
void with_type_in(const Values& values, const Input& in, const Visit& visit) {
  with_type<Types...>(values.kind_among(in, {kind_of<Types>...}), visit);
}

}  // namespace char3::c
