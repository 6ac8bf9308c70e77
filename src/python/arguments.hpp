// From Python's objects to the library's values. Each function throws a TypeError for an object of another
// kind, whose message names the argument by `what`.
#pragma once

#include <nanobind/nanobind.h>

#include <char3/any_curve.hpp>
#include <climits>
#include <variant>

namespace char3::python {

namespace nb = nanobind;

/// char3.FixedBase, which is one class for all groups.
struct Table {
  std::variant<AnyFixedBase<GroupId::g1>, AnyFixedBase<GroupId::g2>, AnyFixedBase<GroupId::gt>,
               AnyFixedBase<GroupId::compressed>>
      of_group;
};

template <class T>
inline constexpr bool is_table = false;
template <GroupId G>
inline constexpr bool is_table<AnyFixedBase<G>> = true;

/// The name of T in Python.
template <class T>
inline constexpr const char* class_name = nullptr;
template <>
inline constexpr const char* class_name<AnyScalar> = "Scalar";
template <>
inline constexpr const char* class_name<AnyG1> = "G1";
template <>
inline constexpr const char* class_name<AnyG2> = "G2";
template <>
inline constexpr const char* class_name<AnyGT> = "GT";
template <>
inline constexpr const char* class_name<AnyCompressed> = "Compressed";
template <>
inline constexpr const char* class_name<AnyMillerValue> = "MillerValue";
template <>
inline constexpr const char* class_name<AnyPrepared> = "Prepared";
template <>
inline constexpr const char* class_name<AnyFixedBase<GroupId::g1>> = "FixedBase[G1]";
template <>
inline constexpr const char* class_name<AnyFixedBase<GroupId::g2>> = "FixedBase[G2]";
template <>
inline constexpr const char* class_name<AnyFixedBase<GroupId::gt>> = "FixedBase[GT]";
template <>
inline constexpr const char* class_name<AnyFixedBase<GroupId::compressed>> = "FixedBase[Compressed]";

/// As in "int" or "char3.G1".
std::string type_name_of(nb::handle object);

/// Throws the TypeError.
[[noreturn]] void refuse_type(std::string_view what, std::initializer_list<const char*> expected,
                              nb::handle object);

/// The T that an object holds, or null. Every value that Python holds has a curve.
template <class T>
const T* held(nb::handle object) {
  if constexpr (is_table<T>) {
    const auto* table = held<Table>(object);
    return table != nullptr ? std::get_if<T>(&table->of_group) : nullptr;
  } else {
    static const nb::handle type = nb::type<T>();  // which has no subclasses
    return object.type().is(type) && nb::inst_ready(object) ? nb::inst_ptr<T>(object) : nullptr;
  }
}

template <class T>
const T& value_of(nb::handle object, std::string_view what) {
  const T* value = held<T>(object);
  if (value == nullptr) refuse_type(what, {class_name<T>}, object);
  return *value;
}

/// work(value), for whichever of the types the object holds.
template <class... Types, class Work>
nb::object with_value(nb::handle object, std::string_view what, const Work& work) {
  nb::object result;
  const auto attempt = [&](const auto* value) {
    if (value != nullptr) result = nb::cast(work(*value));
    return value != nullptr;
  };
  if (!(attempt(held<Types>(object)) || ...)) refuse_type(what, {class_name<Types>...}, object);
  return result;
}

/// A GT, or a Compressed as one.
AnyGT gt_of(nb::handle object, std::string_view what);

/// Whether it is an ordered iterable, other than text and bytes.
bool is_sequence(nb::handle sequence);

/// The items of a sequence. It is a snapshot, which no other code can change.
class Items {
 public:
  Items(nb::handle sequence, std::string_view what);

  [[nodiscard]] std::size_t size() const { return items_.size(); }
  [[nodiscard]] nb::handle operator[](std::size_t i) const {
    return PyTuple_GetItem(items_.ptr(), static_cast<Py_ssize_t>(i));
  }
  /// As in "each item of ps".
  [[nodiscard]] const std::string& what() const { return what_; }

  /// convert(item, what()) of each.
  template <class Convert>
  auto converted(const Convert& convert) const {
    std::vector<std::remove_cvref_t<decltype(convert(nb::handle(), what_))>> all;
    all.reserve(size());
    for (const nb::handle item : items_) all.push_back(convert(item, what_));
    return all;
  }
  template <class T>
  [[nodiscard]] std::vector<T> values() const {
    if constexpr (std::is_same_v<T, AnyGT>) {
      return converted(gt_of);
    } else {
      return converted(value_of<T>);
    }
  }
  template <class T>
  [[nodiscard]] bool has_any() const {
    return std::any_of(items_.begin(), items_.end(),
                       [](nb::handle item) { return held<T>(item) != nullptr; });
  }

 private:
  nb::tuple items_;
  std::string what_;
};

/// work(values), for items that all have one of the types. No items have the first type, and a mix of GT and
/// Compressed has GT.
template <class First, class... Others, class Work>
nb::object with_values(const Items& items, const Work& work) {
  if (items.size() == 0) return nb::cast(work(std::vector<First>()));
  return with_value<First, Others...>(items[0], items.what(), [&]<class T>(const T&) {
    if constexpr (std::is_same_v<T, AnyCompressed>) {
      if (items.has_any<AnyGT>()) return nb::cast(work(items.values<AnyGT>()));
    }
    return nb::cast(work(items.values<T>()));
  });
}

/// A second argument of a pairing: a G2, or a G1 of a symmetric curve.
AnyG2 second_of(nb::handle object, std::string_view what);

/// Whether it is an int, or acts as one as those of Sage and NumPy do.
bool is_integer(nb::handle object);
nb::int_ integer_of(nb::handle object, std::string_view what);
/// Its value, if that fits.
std::optional<std::int64_t> word_of(const nb::int_& integer);
std::size_t bit_length_of(const nb::int_& integer);
/// Throws std::invalid_argument for an integer that is negative or above `most`.
unsigned count_of(nb::handle object, std::string_view what, unsigned most = UINT_MAX);

/// Whether it is a Scalar or an integer.
bool is_scalar(nb::handle object);
///@{
/// Integers are reduced. Throws MixedCurvesError for a Scalar of another curve.
AnyScalar scalar_of(const AnyCurve& curve, nb::handle object, std::string_view what);
std::vector<AnyScalar> scalars_of(const AnyCurve& curve, const Items& items);
///@}
/// The same on the curve of the first Scalar among `other` and the items. There must be one, or no items.
std::vector<AnyScalar> scalars_with_curve(const Items& items, nb::handle other = nb::none());

///@{
/// The same on the curve of some values. Beside no values, only the number of scalars matters.
template <class T>
AnyScalar scalar_beside(const std::vector<T>& values, nb::handle object, std::string_view what) {
  return values.empty() ? AnyScalar() : scalar_of(values[0].curve(), object, what);
}
template <class T>
std::vector<AnyScalar> scalars_beside(const std::vector<T>& values, const Items& items) {
  return values.empty() ? std::vector<AnyScalar>(items.size()) : scalars_of(values[0].curve(), items);
}
///@}

/// Throws std::invalid_argument if a sum or a product has no terms, since it would then have no curve.
void require_terms(std::size_t count);

/// A copy, since another thread could change a buffer during a call.
using ByteString = Secret<std::vector<std::uint8_t>>;
/// Of a buffer whose items are single bytes.
ByteString bytes_of(nb::handle object, std::string_view what);
/// Also of a str, in UTF-8.
ByteString message_of(nb::handle object, std::string_view what);
/// Of an integer that is not negative: in `size` bytes, or in as few as hold it.
ByteString big_endian(const nb::int_& integer, std::optional<std::size_t> size = {});
/// In UTF-8. It lives as long as the object.
std::string_view text_of(nb::handle object, std::string_view what);

}  // namespace char3::python
