// From the public values to their Backend and their contents, with the checks that every call makes.
#pragma once

#include <char3/any/operations.hpp>

#include "runtime/backend.hpp"

namespace char3::runtime {

using Handle = std::shared_ptr<const Backend>;

struct Access {
  static const Handle& handle(const AnyCurve& curve) { return curve.backend_; }
  static const Handle& handle(const AnyValue& value) { return value.backend_; }
  static const Box& content(const AnyValue& value) { return value.content_; }
  static AnyCurve curve(const Handle& backend) { return AnyCurve(backend); }

  static void assign(AnyValue& value, const Handle& backend, Box content) {
    value.backend_ = backend;
    value.content_ = std::move(content);
  }

  /// The integer of a scalar that has no curve, on this one.
  static Box integer(const Backend& backend, const AnyScalar& k) {
    return backend.scalars().from_integer(k.word_, k.is_signed_);
  }
  static bool are_equal_integers(const AnyScalar& a, const AnyScalar& b) {
    return a.word_ == b.word_ && (a.is_signed_ == b.is_signed_ || a.word_ >> 63 == 0);
  }
};

template <class T>
T made(const Handle& backend, Box content) {
  T value;
  Access::assign(value, backend, std::move(content));
  return value;
}

/// The one curve of a call's arguments.
class Meeting {
 public:
  template <class... Values>
  explicit Meeting(const Values&... values) {
    (add(values), ...);
  }

  /// Whether any of them has a curve.
  explicit operator bool() const { return backend_ != nullptr; }
  /// Throws std::invalid_argument if none has.
  [[nodiscard]] const Handle& handle() const;
  const Backend* operator->() const { return handle().get(); }

  /// The same, after a check of the kernel.
  [[nodiscard]] const Backend& on(const Options& options) const;

  /// An argument's content. One that has no curve is made on this one.
  [[nodiscard]] Box content(const AnyScalar& k) const;
  [[nodiscard]] Box content(const AnyPrepared& q) const;
  template <GroupId G>
  [[nodiscard]] Box content(const AnyElement<G>& a) const {
    return a.has_curve() ? Access::content(a) : handle()->values(G).identity();
  }
  /// The same, but that of an AnyGT for a compressed value.
  template <GroupId G>
  [[nodiscard]] Box plain_content(const AnyElement<G>& a) const {
    return G == GroupId::compressed ? handle()->plain(content(a).get()) : content(a);
  }

  template <class T>
  [[nodiscard]] T result(Box content) const {
    return made<T>(handle(), std::move(content));
  }

  /// For messages about a value that does not decode.
  [[nodiscard]] detail::Expected expected(detail::Subject subject) const;

 private:
  /// Throws MixedCurvesError for a second curve.
  void add(const Handle& other);
  void add(const AnyCurve& curve) { add(Access::handle(curve)); }
  void add(const AnyValue& value) { add(Access::handle(value)); }
  template <class T>
  void add(const std::span<const T>& values) {
    for (const AnyValue& value : values) add(value);
  }
  template <class T>
  void add(const detail::Operands<T>& values) {
    add(values.plain);
    if constexpr (std::is_same_v<T, AnyGT>) add(values.packed);
  }

  Handle backend_;
};

template <class Value>
Value value_or_refusal(const Decoded<Value>& decoded, const AnyCurve& curve, detail::Subject subject,
                       std::size_t size = 0) {
  if (!decoded) Meeting(curve).expected(subject).refuse(decoded.reason(), size);
  return *decoded;
}

constexpr detail::Subject subject_of(GroupId id) {
  return id == GroupId::g1   ? detail::Subject::g1
         : id == GroupId::g2 ? detail::Subject::g2
                             : detail::Subject::gt;
}

/// Throws std::invalid_argument for a method that the call cannot take.
void require_method(const Backend& backend, GroupId id, const Options& options, Timing timing);

/// Whether the values of the two mix.
bool are_same(const Backend& a, const Backend& b);

}  // namespace char3::runtime
