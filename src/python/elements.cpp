// char3.G1, G2, GT and Compressed.
#include "python/coordinates.hpp"
#include "python/powers.hpp"

namespace char3::python {
namespace {

/// Values of two curves are unequal, so that one dict can hold both.
template <class A, class B>
bool are_equal(const A& a, const B& b) {
  return a.curve() == b.curve() && a == b;
}

/// The integer that stands for the identity, as in Sage.
template <class T>
constexpr int neutral = AnyPointBase<T> ? 0 : 1;

/// An integer equals no value but the identity. With a GT or a G2 on the left, Python asks the other operand.
template <class T>
nb::object equals(const T& self, nb::handle operand) {
  if (const auto* other = held<T>(operand)) return nb::bool_(are_equal(self, *other));
  if constexpr (std::is_same_v<T, AnyCompressed>) {
    if (const auto* g = held<AnyGT>(operand)) return nb::bool_(are_equal(self, *g));
  } else if constexpr (std::is_same_v<T, AnyG1>) {
    if (const auto* q = held<AnyG2>(operand))
      return nb::bool_(self.curve().is_symmetric() && are_equal(as_g2(self), *q));
  }
  if (!is_integer(operand)) return nb::not_implemented();
  return nb::bool_(word_of(integer_of(operand, "an operand")) == neutral<T> && self.is_identity());
}

template <class T>
std::size_t hash_of(const T& self) {
  if constexpr (std::is_same_v<T, AnyG1>) {
    if (self.curve().is_symmetric()) return hash_of(as_g2(self));  // which it equals
  }
  return self.is_identity() ? neutral<T> : std::hash<T>()(self);
}

/// sum() starts from 0 and math.prod() from 1, so the operator takes that one integer on its left.
template <class T>
nb::object after_start(nb::object self, nb::handle start) {
  if (PyLong_CheckExact(start.ptr()) && start.equal(nb::int_(neutral<T>))) return self;
  return nb::not_implemented();
}

/// What all four have.
template <GroupId G, class T = AnyElement<G>>
nb::class_<T> element_class(nb::module_& module, const char* doc) {
  auto type = value_class<T>(module, doc);
  type.def("__eq__", equals<T>, nb::is_operator())
      .def("__hash__", hash_of<T>)
      .def("__str__", [](const T& self) { return to_hex(self.encode()); })
      .def("is_identity", &T::is_identity, "Whether this is the neutral element.")
      .def(
          "encode",
          [](const T& self, nb::handle form, nb::handle dialect, const nb::kwargs& keywords) {
            const std::optional<Form> chosen = form_of(form);
            const Dialect layout = dialect_of(dialect);
            const Options options = options_of(keywords);
            return to_bytes(*Secret(unlocked([&] {
              return layout == Dialect::char3 ? self.encode(chosen, options)
                                              : self.encode(layout, chosen, options);
            })));
          },
          "form"_a = nb::none(), "dialect"_a = "char3", "options"_a,
          "The bytes, in a form such as 'short' or 't6', and a dialect such as 'arkworks'.")
      .def(
          "to_hex", [](const T& self, nb::handle form) { return to_hex(self.encode(form_of(form))); },
          "form"_a = nb::none(), "The hex of encode(form).")
      .def("inverse", &T::inverse, "The inverse in the group: for a point, its negative.")
      .def(
          "is_in_subgroup",
          [](const T& self, const nb::kwargs& keywords) {
            const Options options = options_of(keywords);
            return unlocked([&] { return self.is_in_subgroup(options); });
          },
          "options"_a, "Whether it has the group's order. Only an unchecked decoder can make this false.")
      .def(
          "to_text",
          [](const T& self, nb::handle dialect, nb::handle form, const nb::kwargs& options) {
            return self.to_text(dialect_of(dialect), form_of(form), options_of(options));
          },
          "dialect"_a, "form"_a = nb::none(), "options"_a,
          "As encode(), but a str: a dialect's bytes are in hex.");
  return type;
}

template <GroupId G>
void bind_point(nb::module_& module, const char* doc) {
  using T = AnyElement<G>;
  element_class<G>(module, doc)
      .def(
          "__add__", [](const T& p, const T& q) { return p + q; }, nb::is_operator())
      .def("__radd__", after_start<T>, nb::is_operator())
      .def(
          "__sub__", [](const T& p, const T& q) { return p - q; }, nb::is_operator())
      .def("__neg__", &T::inverse)
      .def("__bool__", [](const T& p) { return !p.is_identity(); })
      .def("__mul__", power_operator<T>, nb::is_operator())
      .def("__rmul__", power_operator<T>, nb::is_operator())
      .def("doubled", &T::doubled, "2 * self.")
      .def("tripled", &T::tripled, "3 * self.")
      .def(
          "coordinates", [](const T& self) { return coordinates_in(self.to_text(Dialect::decimal)); },
          "(x, y), all zeros at infinity. Over an extension field each is a tuple of ints, lowest "
          "coefficient first.");
}

template <GroupId G>
void bind_target(nb::module_& module, const char* doc) {
  using T = AnyElement<G>;
  element_class<G>(module, doc)
      .def(
          "__mul__", [](const T& a, const AnyGT& b) { return a * b; }, nb::is_operator())
      .def(
          "__mul__", [](const T& a, const AnyCompressed& b) { return a * b; }, nb::is_operator())
      .def("__rmul__", after_start<T>, nb::is_operator())
      .def(
          "__truediv__", [](const T& a, const AnyGT& b) { return a / b; }, nb::is_operator())
      .def(
          "__truediv__", [](const T& a, const AnyCompressed& b) { return a / b; }, nb::is_operator())
      .def("__pow__", power_operator<T>, nb::is_operator())
      .def("square", &T::square, "self ** 2.")
      .def("cube", &T::cube, "self ** 3.")
      .def(
          "compress",
          [](const T& self, const nb::kwargs& options) { return self.compress(options_of(options)); },
          "options"_a, "The same element in half the memory. The embedding degree must be even.")
      .def(
          "decompress",
          [](const T& self, const nb::kwargs& options) { return self.decompress(options_of(options)); },
          "options"_a, "The same element as a GT.")
      .def(
          "coefficients", [](const T& self) { return coefficients_in(self.to_text(Dialect::decimal)); },
          "Its coefficients as ints, in the order of the dialect 'decimal'.");
}

}  // namespace

void bind_elements(nb::module_& module) {
  bind_point<GroupId::g1>(module, "A first argument of a pairing, written additively, from `C.G1`.");
  bind_point<GroupId::g2>(module, "A second argument of a pairing, written additively, from `C.G2`.");
  bind_target<GroupId::gt>(module, "A value of a pairing, written multiplicatively.");
  bind_target<GroupId::compressed>(module,
                                   "An element of GT, kept compressed. Its products and powers are GT.");
  module.def(
      "as_g2", [](nb::handle p) { return as_g2(value_of<AnyG1>(p, "p")); }, "p"_a,
      "On a symmetric curve, the G2 that this point stands for.");
}

}  // namespace char3::python
