// `C.G1`, `C.G2`, `C.GT` and `C.Compressed`, which make the elements of a curve's groups.
#include "python/coordinates.hpp"
#include "python/hash_steps.hpp"
#include "python/powers.hpp"

namespace char3::python {
namespace {

template <class T>
Form form_or_default(const Domain<T>& group, nb::handle form) {
  return form_of(form).value_or(T::default_form(group.curve));
}

/// Of char3's own bytes, in this form or in the one that has their length.
template <class T>
T decode_own(const AnyCurve& curve, Bytes bytes, std::optional<Form> form, bool is_checked,
             const Options& options) {
  if (!form)
    return is_checked ? T::decode(curve, bytes, options) : T::decode_unchecked(curve, bytes, options);
  if (const std::size_t size = T::size(curve, *form); size != 0 && size != bytes.size()) {
    throw DecodeError(DecodeFailure::wrong_length, 0,
                      "wrong length: " + std::to_string(bytes.size()) + " bytes, but the form " +
                          std::string(name(*form)) + " has " + std::to_string(size) + " on " +
                          std::string(curve.name()));
  }
  std::array<T, 1> value;
  is_checked ? decode_each(curve, bytes, *form, value, options)
             : decode_each_unchecked(curve, bytes, *form, value, options);
  return value[0];
}

/// encode() takes the form first, so a caller may well put one here.
Dialect dialect_and_no_form(nb::handle dialect) {
  for (int i = 0; i <= static_cast<int>(last(Form())) && nb::isinstance<nb::str>(dialect); ++i) {
    const std::string form(name(static_cast<Form>(i)));
    if (text_of(dialect, "dialect") == form)
      throw std::invalid_argument("that is a form, and not a dialect: write form='" + form + "'");
  }
  return dialect_of(dialect);
}

template <class T>
T decode_in_dialect(const Domain<T>& self, nb::handle data, nb::handle dialect, nb::handle form,
                    const nb::kwargs& keywords) {
  const Dialect layout = dialect_and_no_form(dialect);
  const std::optional<Form> told = form_of(form);
  const ByteString bytes = is_text(layout) ? message_of(data, "data") : bytes_of(data, "data");
  const Options options = options_of(keywords);
  if (told && is_text(layout))
    throw std::invalid_argument("a dialect of text shows its own form, and cannot be told one");
  return unlocked([&] {
    if (layout == Dialect::char3) return decode_own<T>(self.curve, *bytes, told, true, options);
    T value = T::from_dialect(self.curve, *bytes, layout, options);
    if (told && Secret(value.encode(layout, told, options))->size() != bytes->size())
      throw DecodeError(DecodeFailure::wrong_length, 0,
                        "the bytes are in another form than " + std::string(name(*told)));
    return value;
  });
}

template <class T>
T decode_text(const Domain<T>& self, std::string_view text, Dialect dialect, const Options& options = {}) {
  return unlocked([&] { return T::from_text(self.curve, text, dialect, options); });
}

template <class T>
void add_decode_each(nb::class_<Domain<T>>& type, const char* name, bool is_checked, const char* doc) {
  type.def(
      name,
      [=](const Domain<T>& self, nb::handle data, nb::handle form, const nb::kwargs& keywords) {
        const ByteString bytes = bytes_of(data, "data");
        const Form chosen = form_or_default(self, form);
        const Options options = options_of(keywords);
        const std::size_t size = T::size(self.curve, chosen);
        return filled<T>(size == 0 ? 0 : bytes->size() / size, [&](std::span<T> out) {
          if (is_checked) return decode_each(self.curve, *bytes, chosen, out, options);
          decode_each_unchecked(self.curve, *bytes, chosen, out, options);
        });
      },
      "data"_a, "form"_a = nb::none(), "options"_a, doc);
}

/// The decoders, and what says which bytes they take.
template <class T>
nb::class_<Domain<T>> decoding_class(nb::module_& module, const char* name, const char* doc) {
  using Self = Domain<T>;
  auto type = domain_class<T>(module, name, doc);
  add_decode_each(type, "decode_each", true, "The values that encode_each() wrote end to end, in this form.");
  add_decode_each(type, "decode_each_unchecked", false,
                  "As decode_each(), only for bytes that you wrote yourself.");
  type.def("decode", decode_in_dialect<T>, "data"_a, "dialect"_a = "char3", "form"_a = nb::none(),
           "options"_a,
           "From `form`, or else from the form that has this length. Raises DecodeError unless the value is "
           "in the group.")
      .def("from_dialect", decode_in_dialect<T>, "data"_a, "dialect"_a, "form"_a = nb::none(), "options"_a,
           "The same as decode().")
      .def(
          "decode_unchecked",
          [](const Self& self, nb::handle data, nb::handle form, const nb::kwargs& keywords) {
            const ByteString bytes = bytes_of(data, "data");
            const std::optional<Form> told = form_of(form);
            const Options options = options_of(keywords);
            return unlocked([&] { return decode_own<T>(self.curve, *bytes, told, false, options); });
          },
          "data"_a, "form"_a = nb::none(), "options"_a,
          "Skips the test of the order. Use it only on bytes that you wrote yourself.")
      .def_prop_ro(
          "forms", [](const Self& self) { return to_names(T::forms(self.curve)); }, "The wire formats.")
      .def_prop_ro(
          "default_form", [](const Self& self) { return char3::name(T::default_form(self.curve)); },
          "The form of encode() when none is named.")
      .def(
          "size",
          [](const Self& self, nb::handle form) { return T::size(self.curve, form_or_default(self, form)); },
          "form"_a = nb::none(), "Bytes in a form; 0 if the group has no such form.");
  return type;
}

template <class T>
nb::list hash_messages(const Domain<T>& self, nb::handle messages, nb::handle tag,
                       const nb::kwargs& keywords) {
  const auto contents = Items(messages, "messages").converted(message_of);
  std::vector<Message> views;
  views.reserve(contents.size());
  for (const ByteString& content : contents) views.emplace_back(*content);
  const ByteString domain = message_of(tag, "tag");
  const Options options = options_of(keywords);
  return filled<T>(views.size(),
                   [&](std::span<T> out) { hash_each(self.curve, views, *domain, out, options); });
}

template <GroupId G>
nb::class_<Domain<AnyElement<G>>> group_class(nb::module_& module, const char* name, const char* doc) {
  using T = AnyElement<G>;
  using Self = Domain<T>;
  auto type = decoding_class<T>(module, name, doc);
  type.def(
          "identity", [](const Self& self) { return T::identity(self.curve); }, "The neutral element.")
      .def(
          "generator", [](const Self& self) { return unlocked([&] { return T::generator(self.curve); }); },
          "The fixed generator.")
      .def(
          "random",
          [](const Self& self, nb::handle generator) {
            if (generator.is_none()) return unlocked([&] { return T::random(self.curve); });
            return T(power_of(detail::Plain<T>::generator(self.curve),
                              nb::cast(random_scalar(self.curve, generator))));
          },
          "generator"_a = nb::none(),
          "Uniform, from the system. For a repeatable test, pass a random.Random.")
      .def(
          "hash",
          [](const Self& self, nb::handle message, nb::handle tag, const nb::kwargs& keywords) {
            const ByteString content = message_of(message, "message");
            const ByteString domain = message_of(tag, "tag");
            const Options options = options_of(keywords);
            return unlocked([&] { return T::hash(self.curve, *content, *domain, options); });
          },
          "message"_a, "tag"_a, "options"_a,
          "An element whose logarithm nobody knows. The tag names your application, and is not empty.")
      .def("hash_each", hash_messages<T>, "messages"_a, "tag"_a, "options"_a, "The hash() of each message.")
      .def(
          "from_hex",
          [](const Self& self, nb::handle text, nb::handle form) {
            const std::optional<Form> told = form_of(form);
            if (!told) return decode_text(self, text_of(text, "text"), Dialect::char3);
            const ByteString bytes(from_hex(text_of(text, "text")));
            return unlocked([&] { return decode_own<T>(self.curve, *bytes, told, true, {}); });
          },
          "text"_a, "form"_a = nb::none(), "As decode(), from hex.")
      .def(
          "from_text",
          [](const Self& self, nb::handle text, nb::handle dialect, const nb::kwargs& options) {
            return decode_text(self, text_of(text, "text"), dialect_of(dialect), options_of(options));
          },
          "text"_a, "dialect"_a, "options"_a, "As decode(), from what to_text() writes.")
      .def_prop_ro(
          "methods", [](const Self& self) { return to_names(T::methods(self.curve)); },
          "The values of the option `method`.")
      .def_prop_ro(
          "dialects", [](const Self& self) { return to_names(T::dialects(self.curve)); },
          "The dialects that have this group.")
      .def(
          "dialect_forms",
          [](const Self& self, nb::handle dialect) {
            return to_names(T::dialect_forms(self.curve, dialect_of(dialect)));
          },
          "dialect"_a, "The group's forms in a dialect.");
  return type;
}

template <GroupId G>
void bind_point_group(nb::module_& module, const char* name, const char* doc) {
  auto type = group_class<G>(module, name, doc);
  add_hash_steps(type);
  type.def(
      "from_coordinates",
      [](const Domain<AnyElement<G>>& self, nb::handle x, nb::handle y) {
        return decode_text(self, decimal_of_coordinates(x, y), Dialect::decimal);
      },
      "x"_a, "y"_a, "The reverse of coordinates(), with the checks of decode().");
}

template <GroupId G>
void bind_target_group(nb::module_& module, const char* name, const char* doc) {
  group_class<G>(module, name, doc)
      .def(
          "from_coefficients",
          [](const Domain<AnyElement<G>>& self, nb::handle coefficients) {
            return decode_text(self, decimal_of_coefficients(coefficients), Dialect::decimal);
          },
          "coefficients"_a, "The reverse of coefficients(), with the checks of decode().");
}

}  // namespace

void bind_groups(nb::module_& module) {
  bind_point_group<GroupId::g1>(module, "G1Group", "The type of `C.G1`, which makes points of G1.");
  bind_point_group<GroupId::g2>(module, "G2Group", "The type of `C.G2`, which makes points of G2.");
  bind_target_group<GroupId::gt>(module, "GTGroup", "The type of `C.GT`, which makes elements of GT.");
  bind_target_group<GroupId::compressed>(
      module, "CompressedGroup", "The type of `C.Compressed`, which makes compressed elements of GT.");
}

}  // namespace char3::python
