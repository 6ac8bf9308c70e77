#include "python/hash_steps.hpp"

#include <nanobind/stl/unique_ptr.h>

#include <char3/curves.hpp>
#include <char3/hash_steps.hpp>

#include "python/coordinates.hpp"

namespace char3::python {
namespace {

/// char3.CurvePoint, which is one class for all groups.
class AnyCurvePoint {
 public:
  virtual ~AnyCurvePoint() = default;
  using Owned = std::unique_ptr<AnyCurvePoint>;

  [[nodiscard]] virtual std::string_view curve() const = 0;
  /// Throws MixedCurvesError if the other is on another curve.
  [[nodiscard]] virtual Owned plus(const AnyCurvePoint& other) const = 0;
  [[nodiscard]] virtual Owned negated() const = 0;
  /// In the dialect `decimal`.
  [[nodiscard]] virtual std::string text() const = 0;
  [[nodiscard]] virtual nb::object cleared(const Options& options) const = 0;
};

template <GroupId G, class P>
class CurvePointIn final : public AnyCurvePoint {
 public:
  explicit CurvePointIn(const CurvePoint<P>& point) : point_(point) {}

  [[nodiscard]] std::string_view curve() const override { return P::Curve::name; }
  [[nodiscard]] Owned plus(const AnyCurvePoint& other) const override {
    const auto* same = dynamic_cast<const CurvePointIn*>(&other);
    if (same == nullptr)
      throw MixedCurvesError("the points are of different curves, or of a curve and its twist");
    return std::make_unique<CurvePointIn>(point_ + same->point_);
  }
  [[nodiscard]] Owned negated() const override { return std::make_unique<CurvePointIn>(-point_); }
  [[nodiscard]] std::string text() const override {
    const auto [x, y] = point_.coordinates();
    return x.to_string() + " " + y.to_string();
  }
  [[nodiscard]] nb::object cleared(const Options& options) const override {
    return nb::cast(AnyElement<G>(clear_cofactor(point_, options)));
  }

 private:
  CurvePoint<P> point_;
};

/// The typed steps of one group. A field element is its text.
struct Steps {
  std::size_t uniform_size;
  std::size_t hash_strength;
  std::string (*field_from_uniform)(Bytes bytes);
  AnyCurvePoint::Owned (*map_to_curve)(std::string_view u, const Options& options);
};

template <GroupId G>
Steps steps_of(const Domain<AnyElement<G>>& group) {
  std::optional<Steps> steps;
  for_each_prime_curve([&]<class C>(C) {
    using P = typename AnyElement<G>::template Typed<C>;
    if (!group.curve.is_tuned() || C::name != group.curve.name()) return;
    steps = {uniform_size<P>, detail::hash_strength<C>,
             [](Bytes bytes) { return field_from_uniform<P>(bytes).to_string(); },
             [](std::string_view u, const Options& options) -> AnyCurvePoint::Owned {
               return std::make_unique<CurvePointIn<G, P>>(
                   map_to_curve<P>(P::Field::from_string_strict(u), options));
             }};
  });
  if (steps) return *steps;
  throw std::invalid_argument("only a tuned curve over a prime field hashes by the steps of RFC 9380, and " +
                              std::string(group.curve.name()) + " is none");
}

void add_expander(nb::module_& module, const char* name,
                  void (*expand)(Message, Message, std::span<std::uint8_t>), unsigned most, const char* doc) {
  module.def(
      name,
      [=](nb::handle message, nb::handle tag, nb::handle size) {
        const ByteString content = message_of(message, "message");
        const ByteString domain = message_of(tag, "tag");
        ByteString out(std::vector<std::uint8_t>(count_of(size, "size", most)));
        return to_bytes(unlocked([&] {
          expand(*content, *domain, *out);
          return Bytes(*out);
        }));
      },
      "message"_a, "tag"_a, "size"_a, doc);
}

}  // namespace

template <GroupId G>
void add_hash_steps(nb::class_<Domain<AnyElement<G>>>& type) {
  using Self = Domain<AnyElement<G>>;
  type.def(
          "uniform_size", [](const Self& self) { return steps_of(self).uniform_size; },
          "How many uniform bytes make one element of the field of the coordinates.")
      .def(
          "field_from_uniform",
          [](const Self& self, nb::handle data) {
            return coordinate_in(steps_of(self).field_from_uniform(*bytes_of(data, "data")));
          },
          "data"_a, "The second half of hash_to_field(), for uniform_size() bytes from another expander.")
      .def(
          "hash_to_field",
          [](const Self& self, nb::handle message, nb::handle tag, nb::handle count) {
            const Steps steps = steps_of(self);
            ByteString uniform(std::vector<std::uint8_t>(steps.uniform_size * count_of(count, "count", 255)));
            detail::expand_message(*message_of(message, "message"), *message_of(tag, "tag"), *uniform,
                                   steps.hash_strength);
            nb::list elements;
            for (Bytes rest = *uniform; !rest.empty(); rest = rest.subspan(steps.uniform_size))
              elements.append(coordinate_in(steps.field_from_uniform(rest.first(steps.uniform_size))));
            return elements;
          },
          "message"_a, "tag"_a, "count"_a = 2,
          "RFC 9380's hash_to_field: a list of field elements, each written as a coordinate is.")
      .def(
          "map_to_curve",
          [](const Self& self, nb::handle u, const nb::kwargs& options) {
            return steps_of(self).map_to_curve(decimal_of_coordinate(u, "u"), options_of(options));
          },
          "u"_a, "options"_a, "The curve's map from a field element to a CurvePoint.");
}

template void add_hash_steps(nb::class_<Domain<AnyG1>>&);
template void add_hash_steps(nb::class_<Domain<AnyG2>>&);

void bind_hash_steps(nb::module_& module) {
  using T = AnyCurvePoint;
  immutable_class<T>(module, "CurvePoint",
                     "Any point of the curve that holds G1 or G2. clear_cofactor() takes it into the group.")
      .def_prop_ro(
          "curve", [](const T& p) { return AnyCurve::named(p.curve()); }, "Its curve.")
      .def("__add__", &T::plus, nb::is_operator())
      .def(
          "__sub__", [](const T& p, const T& q) { return p.plus(*q.negated()); }, nb::is_operator())
      .def("__neg__", &T::negated)
      .def(
          "__eq__", [](const T& p, const T& q) { return typeid(p) == typeid(q) && p.text() == q.text(); },
          nb::is_operator())
      .def("__hash__", [](const T& p) { return std::hash<std::string>()(p.text()); })
      .def("__repr__", [](const T& p) { return "<char3.CurvePoint on " + std::string(p.curve()) + ">"; })
      .def(
          "coordinates", [](const T& p) { return coordinates_in(p.text()); },
          "(x, y), as for a point of the group.");
  module.def(
      "clear_cofactor",
      [](nb::handle p, const nb::kwargs& options) {
        const T* point = held<T>(p);
        if (point == nullptr) refuse_type("p", {"CurvePoint"}, p);
        return point->cleared(options_of(options));
      },
      "p"_a, "options"_a, "The multiple of a CurvePoint that the curve's hash takes, which is a G1 or a G2.");
  add_expander(module, "expand_message", expand_message, 8160,
               "RFC 9380's expand_message_xmd with SHA-256: `size` bytes.");
  add_expander(module, "expand_message_sha512", expand_message_sha512, 16320, "The same with SHA-512.");
}

}  // namespace char3::python
