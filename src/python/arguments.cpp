#include "python/arguments.hpp"

namespace char3::python {
namespace {

nb::tuple snapshot_of(nb::handle sequence, std::string_view what) {
  if (!is_sequence(sequence)) refuse_type(what, {"a sequence"}, sequence);
  return nb::tuple(sequence);
}

AnyScalar reduced(const AnyCurve& curve, const nb::int_& integer) {
  if (const auto word = word_of(integer)) return curve.scalar(*word);
  if (integer < nb::int_(0)) return -reduced(curve, nb::int_(-integer));
  return AnyScalar::reduce(curve, *big_endian(integer));
}

/// Whether each item is one byte. The memory of any other depends on the machine, or holds addresses or
/// padding.
bool holds_plain_bytes(const Py_buffer& view) {
  const std::string_view format = view.format != nullptr ? view.format : "B";
  return view.itemsize == 1 && (format.ends_with('B') || format.ends_with('b') || format.ends_with('c'));
}

}  // namespace

std::string type_name_of(nb::handle object) { return nb::inst_name(object).c_str(); }

void refuse_type(std::string_view what, std::initializer_list<const char*> expected, nb::handle object) {
  std::string message = std::string(what) + " must be ";
  for (const char* const& each : expected)
    message.append(&each == expected.begin() ? "" : " or ").append(each);
  const auto* table = held<Table>(object);
  message += ", not ";
  message += table != nullptr
                 ? std::visit([]<class T>(const T&) { return std::string(class_name<T>); }, table->of_group)
                 : type_name_of(object);
  throw nb::type_error(message.c_str());
}

bool is_sequence(nb::handle sequence) {
  PyObject* const object = sequence.ptr();
  const bool is_string = PyUnicode_Check(object) || PyBytes_Check(object) || PyByteArray_Check(object);
  const bool is_iterable =
      PyType_GetSlot(Py_TYPE(object), Py_tp_iter) != nullptr || PySequence_Check(object) != 0;
  return is_iterable && !is_string && !PyAnySet_Check(object) && !PyDict_Check(object);
}

Items::Items(nb::handle sequence, std::string_view what)
    : items_(snapshot_of(sequence, what)), what_("each item of " + std::string(what)) {}

AnyGT gt_of(nb::handle object, std::string_view what) {
  const auto* compressed = held<AnyCompressed>(object);
  return compressed != nullptr ? AnyGT(*compressed) : value_of<AnyGT>(object, what);
}

AnyG2 second_of(nb::handle object, std::string_view what) {
  const auto* p = held<AnyG1>(object);
  return p != nullptr && p->curve().is_symmetric() ? as_g2(*p) : value_of<AnyG2>(object, what);
}

bool is_integer(nb::handle object) {
  PyObject* const integer = object.ptr();
  return PyLong_Check(integer) || (PyIndex_Check(integer) != 0 && PySequence_Check(integer) == 0);
}

nb::int_ integer_of(nb::handle object, std::string_view what) {
  if (!is_integer(object)) refuse_type(what, {"int"}, object);
  PyObject* const exact = PyNumber_Index(object.ptr());
  if (exact == nullptr) throw nb::python_error();
  return nb::steal<nb::int_>(exact);
}

std::optional<std::int64_t> word_of(const nb::int_& integer) {
  int overflow = 0;
  const std::int64_t word = PyLong_AsLongLongAndOverflow(integer.ptr(), &overflow);
  return overflow == 0 ? std::optional(word) : std::nullopt;
}

std::size_t bit_length_of(const nb::int_& integer) {
  return nb::cast<std::size_t>(integer.attr("bit_length")());
}

unsigned count_of(nb::handle object, std::string_view what, unsigned most) {
  const std::int64_t count = word_of(integer_of(object, what)).value_or(-1);
  if (count < 0 || count > most)
    throw std::invalid_argument(std::string(what) + " must be from 0 to " + std::to_string(most));
  return static_cast<unsigned>(count);
}

bool is_scalar(nb::handle object) { return held<AnyScalar>(object) != nullptr || is_integer(object); }

AnyScalar scalar_of(const AnyCurve& curve, nb::handle object, std::string_view what) {
  if (const auto* k = held<AnyScalar>(object)) return k->curve() == curve ? *k : curve.scalar(*k);
  if (!is_integer(object)) refuse_type(what, {"Scalar", "int"}, object);
  return reduced(curve, integer_of(object, what));
}

std::vector<AnyScalar> scalars_of(const AnyCurve& curve, const Items& items) {
  return items.converted(
      [&](nb::handle item, std::string_view what) { return scalar_of(curve, item, what); });
}

std::vector<AnyScalar> scalars_with_curve(const Items& items, nb::handle other) {
  if (const auto* k = held<AnyScalar>(other)) return scalars_of(k->curve(), items);
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (const auto* k = held<AnyScalar>(items[i])) return scalars_of(k->curve(), items);
  }
  if (items.size() != 0) throw nb::type_error("at least one value must be a Scalar, to name the curve");
  return {};
}

void require_terms(std::size_t count) {
  if (count == 0)
    throw std::invalid_argument("there are no terms, so the curve is unknown; use its group's identity()");
}

ByteString bytes_of(nb::handle object, std::string_view what) {
  PyObject* const source = object.ptr();
  // NumPy's numbers, dates and strings have buffers too, but nobody means their memory.
  const bool is_number = PySequence_Check(source) == 0 && PyNumber_Check(source) != 0;
  if (PyObject_CheckBuffer(source) == 0 || is_number || PyUnicode_Check(source))
    refuse_type(what, {"bytes-like"}, object);
  Py_buffer view;
  if (PyObject_GetBuffer(source, &view, PyBUF_FULL_RO) != 0) {
    nb::python_error cause;
    nb::raise_from(cause, PyExc_TypeError, "%s must be bytes-like, but this %s gives no bytes",
                   std::string(what).c_str(), type_name_of(object).c_str());
  }
  const std::unique_ptr<Py_buffer, void (*)(Py_buffer*)> borrowed(&view, PyBuffer_Release);
  if (!holds_plain_bytes(view)) {
    throw nb::type_error((std::string(what) + " must be bytes-like, but the items of this " +
                          type_name_of(object) + " are not single bytes")
                             .c_str());
  }
  std::vector<std::uint8_t> bytes(static_cast<std::size_t>(view.len));
  if (!bytes.empty() && PyBuffer_ToContiguous(bytes.data(), &view, view.len, 'C') != 0)
    throw nb::python_error();
  return ByteString(std::move(bytes));
}

ByteString big_endian(const nb::int_& integer, std::optional<std::size_t> size) {
  if (!size) size = (bit_length_of(integer) + 7) / 8;
  return bytes_of(integer.attr("to_bytes")(*size, "big"), "an integer");
}

ByteString message_of(nb::handle object, std::string_view what) {
  if (!nb::isinstance<nb::str>(object)) {
    if (PyObject_CheckBuffer(object.ptr()) == 0) refuse_type(what, {"bytes-like", "str"}, object);
    return bytes_of(object, what);
  }
  const std::string_view text = text_of(object, what);
  return ByteString(std::vector<std::uint8_t>(text.begin(), text.end()));
}

std::string_view text_of(nb::handle object, std::string_view what) {
  if (!nb::isinstance<nb::str>(object)) refuse_type(what, {"str"}, object);
  Py_ssize_t size = 0;
  const char* text = PyUnicode_AsUTF8AndSize(object.ptr(), &size);
  if (text == nullptr) throw nb::python_error();
  return {text, static_cast<std::size_t>(size)};
}

}  // namespace char3::python
