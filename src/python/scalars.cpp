// char3.Scalar, `C.Scalar`, and the calls on lists of scalars.
#include "python/classes.hpp"

namespace char3::python {
namespace {

using ScalarField = Domain<AnyScalar>;

/// An object with getrandbits(), such as a random.Random, as a standard generator.
struct BitSource {
  using result_type = std::uint64_t;
  static constexpr result_type min() { return 0; }
  static constexpr result_type max() { return UINT64_MAX; }
  result_type operator()() const {
    const result_type bits = PyLong_AsUnsignedLongLong(getrandbits(64).ptr());
    if (PyErr_Occurred() != nullptr) throw nb::python_error();
    return bits;
  }

  nb::object getrandbits;
};

/// An integer exponent is not reduced, since k**order is not k**0.
AnyScalar power_by_int(const AnyScalar& k, const nb::int_& exponent) {
  if (exponent < nb::int_(0)) return power_by_int(k.inverse(), nb::int_(-exponent));
  if (const auto word = word_of(exponent)) return pow(k, *word);
  return detail::power_by_public(k, *big_endian(exponent), k.curve().scalar(1));
}

nb::object scalar_power(const AnyScalar& k, nb::handle exponent) {
  if (const auto* secret = held<AnyScalar>(exponent))
    return nb::cast(unlocked([&] { return pow(k, *secret); }));
  if (!is_integer(exponent)) return nb::not_implemented();
  return nb::cast(power_by_int(k, integer_of(exponent, "the exponent")));
}

/// An operator and its reflection, whose other operand may be an integer.
void add_operator(nb::class_<AnyScalar>& type, const char* name, const char* reflected_name,
                  AnyScalar (*apply)(const AnyScalar&, const AnyScalar&)) {
  for (const bool is_reflected : {false, true}) {
    type.def(
        is_reflected ? reflected_name : name,
        [=](const AnyScalar& self, nb::handle operand) -> nb::object {
          if (!is_scalar(operand)) return nb::not_implemented();
          const AnyScalar other = scalar_of(self.curve(), operand, "an operand");
          return nb::cast(is_reflected ? apply(other, self) : apply(self, other));
        },
        nb::is_operator());
  }
}

/// A scalar equals only the one integer whose hash it has.
nb::object scalar_equals(const AnyScalar& self, nb::handle operand) {
  if (const auto* other = held<AnyScalar>(operand))
    return nb::bool_(self.curve() == other->curve() && self == *other);
  if (!is_integer(operand)) return nb::not_implemented();
  const AnyCurve curve = self.curve();
  const nb::int_ integer = integer_of(operand, "an operand");
  if (const auto word = word_of(integer); word && curve.order_bits() >= 64)
    return nb::bool_(*word >= 0 && self == *word);
  if (integer < nb::int_(0) || bit_length_of(integer) > curve.order_bits()) return nb::bool_(false);
  const auto other = AnyScalar::try_decode(curve, *big_endian(integer, AnyScalar::size(curve)));
  return nb::bool_(other && self == *other);
}

/// char3's own bytes leave no copy behind.
std::vector<std::uint8_t> encoded(const AnyScalar& k, Dialect dialect) {
  return dialect == Dialect::char3 ? k.encode() : k.encode(dialect);
}

AnyScalar decode_scalar(const ScalarField& self, nb::handle data, nb::handle dialect) {
  const Dialect layout = dialect_of(dialect);
  const ByteString bytes = is_text(layout) ? message_of(data, "data") : bytes_of(data, "data");
  return layout == Dialect::char3 ? AnyScalar::decode(self.curve, *bytes)
                                  : AnyScalar::from_dialect(self.curve, *bytes, layout);
}

void bind_scalar(nb::module_& module) {
  using K = const AnyScalar&;
  auto type =
      value_class<AnyScalar>(module, "An integer modulo the order of a curve's groups, from `C.Scalar`.");
  add_operator(type, "__add__", "__radd__", [](K a, K b) { return a + b; });
  add_operator(type, "__sub__", "__rsub__", [](K a, K b) { return a - b; });
  add_operator(type, "__mul__", "__rmul__", [](K a, K b) { return a * b; });
  add_operator(type, "__truediv__", "__rtruediv__", [](K a, K b) { return a / b; });
  type.def("__pow__", scalar_power, nb::is_operator())
      .def("__neg__", [](K k) { return -k; })
      .def("__eq__", scalar_equals, nb::is_operator())
      .def("__hash__", [](K k) { return nb::hash(to_int(k)); })
      .def("__bool__", [](K k) { return !k.is_zero(); })
      .def("__int__", [](K k) { return to_int(k); })
      .def("__str__", &AnyScalar::to_string)
      .def(
          "encode",
          [](K k, nb::handle dialect) { return to_bytes(*Secret(encoded(k, dialect_of(dialect)))); },
          "dialect"_a = "char3",
          "Big-endian, in `C.Scalar.size()` bytes, or in a dialect such as 'arkworks'.")
      .def(
          "to_text", [](K k, nb::handle dialect) { return k.to_text(dialect_of(dialect)); }, "dialect"_a,
          "As encode(), but a str: a dialect's bytes are in hex.")
      .def("to_hex", &AnyScalar::to_hex, "The hex of encode().")
      .def("is_zero", &AnyScalar::is_zero, "Whether this is 0.")
      .def("inverse", &AnyScalar::inverse, "1 / self. Raises ZeroDivisionError if there is no inverse.")
      .def("inverse_or_zero", &AnyScalar::inverse_or_zero, "The inverse, or 0 if there is none.")
      .def("square", &AnyScalar::square, "The square.")
      .def(
          "sqrt",
          [](K k) {
            const auto root = unlocked([&] { return k.sqrt(); });
            return root ? nb::cast(*root) : nb::object(nb::none());
          },
          "The least square root, or None.")
      .def(
          "bit", [](K k, nb::handle i) { return k.bit(count_of(i, "i")); }, "i"_a,
          "Bit i of int(self), from the lowest.")
      .def("bit_length", &AnyScalar::bit_length, "The length of int(self).");
}

void add_text_reader(nb::class_<ScalarField>& type, const char* name,
                     AnyScalar (*read)(const AnyCurve&, std::string_view), const char* doc) {
  type.def(
      name, [=](const ScalarField& self, nb::handle text) { return read(self.curve, text_of(text, "text")); },
      "text"_a, doc);
}

void bind_scalar_field(nb::module_& module) {
  auto type = domain_class<AnyScalar>(module, "ScalarField", "The type of `C.Scalar`, which makes scalars.");
  type.def(
          "decode", decode_scalar, "data"_a, "dialect"_a = "char3",
          "From size() big-endian bytes, or from a dialect. Raises DecodeError unless it is below the order.")
      .def("from_dialect", decode_scalar, "data"_a, "dialect"_a, "The same as decode().")
      .def(
          "from_text",
          [](const ScalarField& self, nb::handle text, nb::handle dialect) {
            return AnyScalar::from_text(self.curve, text_of(text, "text"), dialect_of(dialect));
          },
          "text"_a, "dialect"_a, "As decode(), from what to_text() writes.")
      .def_prop_ro(
          "dialects", [](const ScalarField& self) { return to_names(AnyScalar::dialects(self.curve)); },
          "The dialects that have these scalars.")
      .def(
          "reduce",
          [](const ScalarField& self, nb::handle data) {
            return AnyScalar::reduce(self.curve, *bytes_of(data, "data"));
          },
          "data"_a, "A big-endian integer of any length, reduced.");
  add_text_reader(type, "from_hex", AnyScalar::from_hex, "As decode(), from hex.");
  add_text_reader(type, "from_string_reduced", AnyScalar::from_string_reduced,
                  "A decimal or 0x integer, reduced.");
  add_text_reader(type, "from_string_strict", AnyScalar::from_string_strict,
                  "A decimal or 0x integer. Raises DecodeError if it is negative or not below the order.");
  type.def(
          "__call__",
          [](const ScalarField& self, nb::handle value) { return scalar_of(self.curve, value, "value"); },
          "value"_a = 0, "Any integer, reduced.")
      .def(
          "size", [](const ScalarField& self) { return AnyScalar::size(self.curve); },
          "Bytes in an encoding.")
      .def(
          "random",
          [](const ScalarField& self, nb::handle generator) { return random_scalar(self.curve, generator); },
          "generator"_a = nb::none(),
          "Uniform, from the system. For a repeatable test, pass a random.Random.")
      .def(
          "hash",
          [](const ScalarField& self, nb::handle message, nb::handle tag) {
            const ByteString content = message_of(message, "message");
            const ByteString domain = message_of(tag, "tag");
            return unlocked([&] { return self.curve.hash_scalar(*content, *domain); });
          },
          "message"_a, "tag"_a, "RFC 9380's hash_to_field. The tag names your application, and is not empty.")
      .def(
          "decode_each",
          [](const ScalarField& self, nb::handle data) {
            const ByteString bytes = bytes_of(data, "data");
            return filled<AnyScalar>(bytes->size() / AnyScalar::size(self.curve),
                                     [&](std::span<AnyScalar> out) { decode_each(self.curve, *bytes, out); });
          },
          "data"_a, "The scalars that encode_each() wrote end to end.");
}

}  // namespace

AnyScalar random_scalar(const AnyCurve& curve, nb::handle generator) {
  if (generator.is_none()) return curve.random_scalar();
  if (!nb::hasattr(generator, "getrandbits")) refuse_type("generator", {"random.Random", "None"}, generator);
  BitSource source{generator.attr("getrandbits")};
  return AnyScalar::random(curve, source);
}

void bind_scalars(nb::module_& module) {
  bind_scalar(module);
  bind_scalar_field(module);
  module.def(
      "invert_each",
      [](nb::handle ks) {
        const auto values = scalars_with_curve(Items(ks, "ks"));
        return filled<AnyScalar>(values.size(), [&](std::span<AnyScalar> out) { invert_each(values, out); });
      },
      "ks"_a, "The inverse() of each scalar, for three products each. Raises ZeroDivisionError.");
  module.def(
      "lagrange_coefficients",
      [](nb::handle xs, nb::handle at) {
        const auto points = scalars_with_curve(Items(xs, "xs"), at);
        const AnyScalar place = scalar_beside(points, at, "at");
        return to_list(unlocked([&] { return lagrange_coefficients(points, place); }));
      },
      "xs"_a, "at"_a = 0,
      "The l[i] with f(at) = sum(l[i] * f(xs[i])). One of the arguments must be a Scalar, to name the "
      "curve.");
}

}  // namespace char3::python
