// char3.Curve, and where curves come from.
#include <char3/families/curve.hpp>
#include "python/classes.hpp"

namespace char3::python {
namespace {

std::string path_of(nb::handle path) {
  PyObject* encoded = nullptr;
  if (PyUnicode_FSConverter(path.ptr(), static_cast<void*>(&encoded)) == 0) throw nb::python_error();
  return nb::steal<nb::bytes>(encoded).c_str();
}

std::string_view name_or_nothing(nb::handle name) { return name.is_none() ? "" : text_of(name, "name"); }

template <class T>
void add_domain(nb::class_<AnyCurve>& type, const char* doc) {
  type.def_prop_ro(
      class_name<T>, [](const AnyCurve& curve) { return Domain<T>{curve}; }, doc);
}

/// char3.Security, which pickles as its curve.
struct Rating {
  AnyCurve curve;

  [[nodiscard]] std::string_view summary() const { return curve.security().summary; }
};

void bind_security(nb::module_& module) {
  immutable_class<Rating>(module, "Security", "The state of discrete logarithms on a curve.")
      .def_prop_ro(
          "curve", [](const Rating& self) { return self.curve; }, "Its curve.")
      .def_prop_ro(
          "is_broken", [](const Rating& self) { return self.curve.security().is_broken; },
          "Whether they can be computed, so that it protects nothing.")
      .def_prop_ro(
          "bits", [](const Rating& self) { return self.curve.security().bits; },
          "The estimated cost of an attack; 0 if broken or not rated.")
      .def_prop_ro("summary", &Rating::summary, "The same for people.")
      .def(
          "__eq__", [](const Rating& a, const Rating& b) { return a.summary() == b.summary(); },
          nb::is_operator())
      .def("__hash__", [](const Rating& self) { return std::hash<std::string_view>()(self.summary()); })
      .def("__repr__",
           [](const Rating& self) { return "<char3.Security: " + std::string(self.summary()) + ">"; });
}

void bind_curve(nb::module_& module) {
  auto type = immutable_class<AnyCurve>(module, "Curve",
                                        "A curve with a pairing, from char3.curve() or char3.load().");
  add_domain<AnyScalar>(type, "The integers modulo the order.");
  add_domain<AnyG1>(type, "The group of a pairing's first argument.");
  add_domain<AnyG2>(type, "The group of a pairing's second argument.");
  add_domain<AnyGT>(type, "The group of a pairing's values.");
  add_domain<AnyCompressed>(type, "GT, kept compressed.");
  type.def_prop_ro(
          "Prepared", [](const AnyCurve&) { return nb::borrow(nb::type<AnyPrepared>()); }, "char3.Prepared.")
      .def_prop_ro("name", &AnyCurve::name, "Its name.")
      .def_prop_ro("description", &AnyCurve::description, "The equation and the fields, for people.")
      .def_prop_ro("family", &AnyCurve::family, "Such as 'ternary', 'bn' or 'bls12'.")
      .def_prop_ro("field_bits", &AnyCurve::field_bits, "The length of q, for the field F_q of G1.")
      .def_prop_ro(
          "characteristic", [](const AnyCurve& self) { return to_int(self.characteristic()); },
          "The characteristic of its fields.")
      .def_prop_ro("embedding_degree", &AnyCurve::embedding_degree,
                   "The degree of GT's field over that of G1.")
      .def_prop_ro(
          "order", [](const AnyCurve& self) { return to_int(self.order()); }, "The order of the groups.")
      .def_prop_ro("order_bits", &AnyCurve::order_bits, "The length of the order.")
      .def_prop_ro(
          "security", [](const AnyCurve& self) { return Rating{self}; }, "The estimated strength.")
      .def_prop_ro("is_tuned", &AnyCurve::is_tuned, "Whether it has fast arithmetic of its own.")
      .def_prop_ro("is_symmetric", &AnyCurve::is_symmetric,
                   "Whether a point of G1 may be either argument of a pairing.")
      .def_prop_ro("is_constant_time", &AnyCurve::is_constant_time,
                   "Whether its arithmetic runs in constant time.")
      .def_prop_ro("default_power", &AnyCurve::default_power, "The k for which pair() is pair_exact() ** k.")
      .def_prop_ro("hash_map", &AnyCurve::hash_map,
                   "The map of RFC 9380 that hashes take: 'SSWU', 'SVDW' or ''.")
      .def_prop_ro(
          "kernels", [](const AnyCurve& self) { return to_names(self.kernels()); },
          "The values of the option `kernel`; see char3.is_available().")
      .def_prop_ro(
          "algorithms", [](const AnyCurve& self) { return to_names(self.algorithms()); },
          "The values of the option `algorithm`.")
      .def(
          "kernel_in_use",
          [](const AnyCurve& self, const nb::kwargs& options) {
            return name(self.kernel_in_use(options_of(options)));
          },
          "options"_a, "The kernel that a call with these options runs.")
      .def(
          "to_text",
          [](const AnyCurve& self) {
            if (self.is_tuned()) throw std::invalid_argument("a tuned curve has no curve file; use its name");
            return self.family_curve().value().to_text();
          },
          "The parameters of a curve that is not tuned, as text that char3.parse() reads.")
      .def("__eq__", &AnyCurve::operator==, nb::is_operator())
      .def("__hash__", [](const AnyCurve& self) { return std::hash<std::string>()(self.order()); })
      .def("__repr__", [](const AnyCurve& self) {
        return "<char3.Curve " + std::string(self.name()) + ": " + std::string(self.security().summary) + ">";
      });
}

}  // namespace

void bind_curves(nb::module_& module) {
  bind_security(module);
  bind_curve(module);
  module.def(
      "curves", [] { return to_list(AnyCurve::names()); },
      "The names that curve() takes: the tuned curves, then those for research.");
  module.def(
      "curve",
      [](nb::handle name) {
        const std::string_view wanted = text_of(name, "name");
        return unlocked([&] { return AnyCurve::named(wanted); });
      },
      "name"_a,
      "A built-in curve, such as 'bls12_381' or 'BLS12-381', which is the same. Raises CurveError, which "
      "lists the names.");
  module.def(
      "load",
      [](nb::handle path, nb::handle name) {
        const std::string file = path_of(path);
        const std::string_view wanted = name_or_nothing(name);
        return unlocked([&] { return AnyCurve::load(file, wanted); });
      },
      "path"_a, "name"_a = nb::none(),
      "A curve of a curve file. Its name may be left out if there is only one. Raises CurveError.");
  module.def(
      "parse",
      [](nb::handle text, nb::handle name) {
        const std::string_view content = text_of(text, "text");
        const std::string_view wanted = name_or_nothing(name);
        return unlocked([&] { return AnyCurve::parse(content, wanted); });
      },
      "text"_a, "name"_a = nb::none(), "The same as load(), from the text of a curve file.");
  module.def(
      "is_available", [](nb::handle kernel) { return is_available(choice_of<Kernel>(kernel, "kernel")); },
      "kernel"_a, "Whether this build has the kernel and this CPU can run it.");
}

}  // namespace char3::python
