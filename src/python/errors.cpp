// The Python exception for each of the library's.
#include "python/classes.hpp"

namespace char3::python {
namespace {

constexpr std::array reason_names{"none",
                                  "wrong_length",
                                  "not_hex",
                                  "odd_hex_length",
                                  "not_an_integer",
                                  "too_many_digits",
                                  "byte_above_242",
                                  "nonzero_padding",
                                  "not_reduced",
                                  "bad_flags",
                                  "bad_identity",
                                  "not_on_curve",
                                  "not_in_subgroup",
                                  "not_in_t2",
                                  "not_in_t6",
                                  "not_in_gt",
                                  "not_decimal",
                                  "wrong_count",
                                  "bad_brackets",
                                  "not_affine"};
static_assert(reason_names.size() == static_cast<std::size_t>(DecodeFailure::not_affine) + 1);

/// A message may quote bytes of the input that are not UTF-8.
nb::object exception_of(nb::handle type, const std::exception& error) {
  const std::string_view message = error.what();
  return type(nb::bytes(message.data(), message.size()).attr("decode")("utf-8", "backslashreplace"));
}

void raise_as(nb::handle type, const std::exception& error) {
  PyErr_SetObject(type.ptr(), exception_of(type, error).ptr());
}

/// A new kind of ValueError, which is never freed.
PyObject* add_exception(nb::module_& module, const std::string& name, const char* doc) {
  PyObject* const type = PyErr_NewExceptionWithDoc(("char3." + name).c_str(), doc, PyExc_ValueError, nullptr);
  if (type == nullptr) throw nb::python_error();
  module.attr(name.c_str()) = nb::handle(type);
  return type;
}

void translate_decode_error(const std::exception_ptr& thrown, void* type) {
  try {
    std::rethrow_exception(thrown);
  } catch (const DecodeError& error) {
    const nb::object exception = exception_of(static_cast<PyObject*>(type), error);
    exception.attr("reason") = reason_names.at(static_cast<std::size_t>(error.reason()));
    exception.attr("index") = error.index();
    PyErr_SetObject(static_cast<PyObject*>(type), exception.ptr());
  }
}

void translate_other_errors(const std::exception_ptr& thrown, void* curve_error) {
  try {
    std::rethrow_exception(thrown);
  } catch (const families::CurveError& error) {
    raise_as(static_cast<PyObject*>(curve_error), error);
  } catch (const MixedCurvesError& error) {
    raise_as(PyExc_TypeError, error);
  } catch (const std::domain_error& error) {
    raise_as(PyExc_ZeroDivisionError, error);
  } catch (const PendingError&) {  // NOLINT(bugprone-empty-catch): Python has it already
  }
}

}  // namespace

void bind_errors(nb::module_& module) {
  nb::register_exception_translator(
      translate_decode_error,
      add_exception(module, "DecodeError",
                    "Bytes, text or numbers are not a value. `reason` names the cause, as in 'not_on_curve', "
                    "and `index` is the place in a batch."));
  nb::register_exception_translator(
      translate_other_errors,
      add_exception(module, "CurveError", "There is no such curve, or a curve file cannot be read."));
}

}  // namespace char3::python
