/// \file
/// The values of an AnyCurve. Each knows its curve, and an operation on values of two curves throws
/// MixedCurvesError. A value that is made by default, or a scalar from a built-in integer, has no curve
/// yet and takes that of the value that it meets. Members are as for the typed values.
#pragma once

#include <char3/any/curve.hpp>
#include <char3/detail/engine.hpp>

#pragma GCC visibility push(default)

namespace char3 {

/// What every value of an AnyCurve holds.
class AnyValue {
 public:
  /// Whether it has a curve yet.
  [[nodiscard]] bool has_curve() const { return backend_ != nullptr; }
  /// Its curve. Throws std::invalid_argument if it has none yet, as does every call that needs one.
  [[nodiscard]] AnyCurve curve() const;

 protected:
  /// \cond
  /// Copies from and to a typed value of the tuned curve of this name.
  void assign_typed(std::string_view curve, const void* value, std::size_t size);
  void copy_typed(std::string_view curve, void* value, std::size_t size) const;
  /// \endcond

 private:
  friend runtime::Access;
  std::shared_ptr<const runtime::Backend> backend_;
  std::shared_ptr<const void> content_;
};

}  // namespace char3

#pragma GCC visibility pop
