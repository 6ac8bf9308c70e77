// Pairings, their products and their two halves; char3.Prepared and char3.MillerValue.
#include "python/classes.hpp"

namespace char3::python {
namespace {

/// call(p, q, options), without the lock. q may be prepared.
template <class Call>
nb::object on_one_pair(Call call, nb::handle p, nb::handle q, const nb::kwargs& keywords) {
  const auto& first = value_of<AnyG1>(p, "p");
  const Options options = options_of(keywords);
  const auto with = [&](const auto& second) {
    return unlocked([&] { return call(first, second, options); });
  };
  if (const auto* point = held<AnyG1>(q); point != nullptr && point->curve().is_symmetric())
    return nb::cast(with(*point));
  return with_value<AnyG2, AnyPrepared>(q, "q", with);
}

/// The same on two sequences. They may be empty only if the result needs no curve.
template <class Call>
nb::object on_many_pairs(Call call, nb::handle ps, nb::handle qs, const nb::kwargs& keywords) {
  const auto firsts = Items(ps, "ps").values<AnyG1>();
  const Options options = options_of(keywords);
  const auto with = [&](const auto& seconds) {
    auto result = unlocked([&] { return call(firsts, seconds, options); });
    if constexpr (std::derived_from<decltype(result), AnyValue>) require_terms(firsts.size());
    return nb::cast(std::move(result));
  };
  const Items items(qs, "qs");
  const bool is_prepared = items.size() != 0 && held<AnyPrepared>(items[0]) != nullptr;
  return is_prepared ? with(items.values<AnyPrepared>()) : with(items.converted(second_of));
}

template <class Call>
void add_pairing(nb::module_& module, const char* name, Call /*call*/, const char* doc) {
  module.def(
      name,
      [](nb::handle p, nb::handle q, const nb::kwargs& options) {
        return on_one_pair(Call(), p, q, options);
      },
      "p"_a, "q"_a, "options"_a, doc);
}

template <class Call>
void add_product(nb::module_& module, const char* name, Call /*call*/, const char* doc) {
  module.def(
      name,
      [](nb::handle ps, nb::handle qs, const nb::kwargs& options) {
        return on_many_pairs(Call(), ps, qs, options);
      },
      "ps"_a, "qs"_a, "options"_a, doc);
}

nb::object loop_on_one_or_many(nb::handle p, nb::handle q, const nb::kwargs& options) {
  const auto loop = [](const auto&... arguments) { return miller_loop(arguments...); };
  const bool is_point = held<AnyG1>(p) != nullptr || held<AnyG2>(p) != nullptr;
  return is_point ? on_one_pair(loop, p, q, options) : on_many_pairs(loop, p, q, options);
}

void add_final_exponentiation(nb::module_& module, const char* name,
                              AnyGT (*reduce)(const AnyMillerValue&, const Options&), const char* doc) {
  module.def(
      name,
      [=](nb::handle f, const nb::kwargs& keywords) {
        const auto& value = value_of<AnyMillerValue>(f, "f");
        const Options options = options_of(keywords);
        return unlocked([&] { return reduce(value, options); });
      },
      "f"_a, "options"_a, doc);
}

void bind_prepared(nb::module_& module) {
  using T = AnyPrepared;
  value_class<T>(module, "A point of G2, made ready for many pairings.")
      .def(
          "__init__",
          [](T* self, nb::handle q, const nb::kwargs& keywords) {
            const AnyG2 point = second_of(q, "q");
            const Options options = options_of(keywords);
            T prepared = unlocked([&] { return T(point, options); });
            new (self) T(std::move(prepared));
          },
          "q"_a, "options"_a)
      .def_prop_ro(
          "point", [](const T& self) { return self.point(); }, "The point.")
      .def(
          "__eq__", [](const T& a, const T& b) { return a.curve() == b.curve() && a.point() == b.point(); },
          nb::is_operator())
      .def("__hash__", [](const T& self) { return std::hash<AnyG2>()(self.point()); })
      .def("__str__", [](const T& self) { return self.point().to_hex(); });
}

/// Two that differ may give one pairing, so either answer would mislead.
nb::object refuse_comparison(const AnyMillerValue& /*self*/, nb::handle other) {
  if (held<AnyMillerValue>(other) == nullptr && held<AnyGT>(other) == nullptr &&
      held<AnyCompressed>(other) == nullptr && !is_integer(other))
    return nb::not_implemented();
  throw nb::type_error("a MillerValue has no equality; compare its final_exponentiation()");
}

void bind_miller_value(nb::module_& module) {
  using T = AnyMillerValue;
  value_class<T>(module, "A pairing before its final exponentiation. It has no encoding, and no equality.")
      .def(
          "__mul__", [](const T& f, const T& g) { return f * g; }, nb::is_operator())
      .def("__eq__", refuse_comparison, nb::is_operator());
}

}  // namespace

void bind_pairings(nb::module_& module) {
  bind_prepared(module);
  bind_miller_value(module);
  add_pairing(
      module, "pair", [](const auto&... arguments) { return pair(arguments...); },
      "The pairing of p in G1 and q in G2, which may be Prepared. On a symmetric curve q may be in G1.");
  add_pairing(
      module, "pair_exact", [](const auto&... arguments) { return pair_exact(arguments...); },
      "The pairing whose final exponent is exactly (p^k - 1)/r; see Curve.default_power.");
  add_product(
      module, "pair_product", [](const auto&... arguments) { return pair_product(arguments...); },
      "The product of all pair(ps[i], qs[i]), with one final exponentiation.");
  add_product(
      module, "pair_product_is_one",
      [](const auto&... arguments) { return pair_product_is_one(arguments...); },
      "Whether pair_product(ps, qs) is 1.");
  module.def("miller_loop", loop_on_one_or_many, "p"_a, "q"_a, "options"_a,
             "The first half of pair(), or on two sequences that of pair_product().");
  add_final_exponentiation(module, "final_exponentiation", final_exponentiation,
                           "The second half of pair().");
  add_final_exponentiation(module, "final_exponentiation_exact", final_exponentiation_exact,
                           "The second half of pair_exact().");
}

}  // namespace char3::python
