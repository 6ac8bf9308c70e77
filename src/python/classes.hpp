// What the module's classes have in common, and the parts of the module.
#pragma once

#include "python/choices.hpp"
#include "python/results.hpp"

namespace char3::python {

using namespace nb::literals;

void bind_errors(nb::module_& module);
void bind_curves(nb::module_& module);
void bind_scalars(nb::module_& module);
void bind_elements(nb::module_& module);
void bind_groups(nb::module_& module);
void bind_hash_steps(nb::module_& module);
void bind_powers(nb::module_& module);
void bind_logarithms(nb::module_& module);
void bind_pairings(nb::module_& module);
void bind_batches(nb::module_& module);
void bind_evm(nb::module_& module);
void bind_studies(nb::module_& module);

/// Makes copy.copy() and copy.deepcopy() give the object itself.
void share_copies(nb::handle type);

/// A class whose objects never change. It has no subclasses, and no constructor until one is added. That must
/// be an __init__: with a __new__, Python would let object.__new__ make an instance that nanobind does not
/// know.
template <class T, class... Extras>
nb::class_<T> immutable_class(nb::module_& module, const char* name, const char* doc, Extras... extras) {
  nb::class_<T> type(module, name, doc, nb::is_final(), extras...);
  share_copies(type);
  return type;
}

/// As in "<char3.G1 on bls12_381>". It has nothing of the value, since tracebacks and logs show it.
template <class T>
std::string representation_of(const AnyCurve& curve) {
  return "<char3." + std::string(class_name<T>) + " on " + std::string(curve.name()) + ">";
}

/// The class of one of the library's values.
template <class T>
nb::class_<T> value_class(nb::module_& module, const char* doc) {
  auto type = immutable_class<T>(module, class_name<T>, doc);
  type.def_prop_ro(
          "curve", [](const T& value) { return value.curve(); }, "Its curve.")
      .def("__repr__", [](const T& value) { return representation_of<T>(value.curve()); });
  return type;
}

/// All values of type T on a curve, such as `C.G1`. It has the static members of T.
template <class T>
struct Domain {
  AnyCurve curve;
};

template <class T>
nb::class_<Domain<T>> domain_class(nb::module_& module, const char* name, const char* doc) {
  using Self = Domain<T>;
  auto type = immutable_class<Self>(module, name, doc);
  type.def_prop_ro(
          "curve", [](const Self& self) { return self.curve; }, "Its curve.")
      .def(
          "__eq__", [](const Self& a, const Self& b) { return a.curve == b.curve; }, nb::is_operator())
      .def("__hash__", [](const Self& self) { return std::hash<std::string>()(self.curve.order()); })
      .def("__repr__", [](const Self& self) { return std::string(self.curve.name()) + "." + class_name<T>; })
      .def(
          "__instancecheck__",
          [](const Self& self, nb::handle object) {
            const T* value = held<T>(object);
            return value != nullptr && value->curve() == self.curve;
          },
          nb::arg().none());
  return type;
}

/// Uniform: from the system if `generator` is None, and else from its getrandbits().
AnyScalar random_scalar(const AnyCurve& curve, nb::handle generator);

}  // namespace char3::python
