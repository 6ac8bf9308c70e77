// char3.FixedBase, and single and multiple powers.
#include "python/powers.hpp"

namespace char3::python {
namespace {

/// `*` on the table of a point if OnPoints, and else `**` on one of GT.
template <bool OnPoints>
nb::object table_operator(const Table& self, nb::handle exponent) {
  return std::visit(
      [&]<class T>(const T& table) -> nb::object {
        if constexpr (AnyPointBase<T> == OnPoints) {
          return power_operator(table, exponent);
        } else {
          return nb::not_implemented();
        }
      },
      self.of_group);
}

Table table_of(nb::handle base, const nb::kwargs& keywords) {
  const Options options = options_of(keywords);
  const auto build = [&](const auto& value) {
    return unlocked([&] { return Table{AnyFixedBase(value, options)}; });
  };
  return nb::cast<Table>(with_value<AnyG1, AnyG2, AnyGT, AnyCompressed>(base, "base", build));
}

nb::object base_of(const Table& self) {
  return std::visit([](const auto& table) { return nb::cast(table.base(), nb::rv_policy::copy); },
                    self.of_group);
}

void bind_table(nb::module_& module) {
  immutable_class<Table>(module, "FixedBase",
                         "A table for many multiples of one point, or powers of one element of GT.",
                         nb::is_generic())
      .def(
          "__init__",
          [](Table* self, nb::handle base, const nb::kwargs& options) {
            Table table = table_of(base, options);
            new (self) Table(std::move(table));
          },
          "base"_a, "options"_a)
      .def_prop_ro("base", base_of, "The point or the element.")
      .def("__mul__", table_operator<true>, nb::is_operator())
      .def("__rmul__", table_operator<true>, nb::is_operator())
      .def("__pow__", table_operator<false>, nb::is_operator())
      .def(
          "__eq__", [](const Table& a, const Table& b) { return base_of(a).equal(base_of(b)); },
          nb::is_operator())
      .def("__hash__", [](const Table& self) { return nb::hash(base_of(self)); })
      .def("__str__", [](const Table& self) { return nb::str(base_of(self)); })
      .def("__repr__", [](const Table& self) {
        return std::visit([]<class T>(const T& table) { return representation_of<T>(curve_of(table)); },
                          self.of_group);
      });
}

/// A call on one base of one of these types, which is the argument `what`.
template <class... Bases>
void add_power(nb::module_& module, const char* name, const char* what, Timing timing, const char* doc) {
  module.def(
      name,
      [=](nb::handle base, nb::handle k, const nb::kwargs& keywords) {
        const Options options = options_of(keywords);
        return with_value<Bases...>(base, what,
                                    [&](const auto& value) { return power_of(value, k, options, timing); });
      },
      nb::arg(what), "k"_a, "options"_a, doc);
}

template <class... Bases>
void add_multi_power(nb::module_& module, const char* name, const char* what, Timing timing,
                     const char* doc) {
  module.def(
      name,
      [=](nb::handle bases, nb::handle ks, const nb::kwargs& keywords) {
        const Options options = options_of(keywords);
        return with_values<Bases...>(Items(bases, what), [&]<class T>(const std::vector<T>& values) {
          const auto exponents = scalars_beside(values, Items(ks, "ks"));
          require_terms(values.size() + exponents.size());
          return unlocked([&] {
            if constexpr (AnyPointBase<T>) {
              return timing == Timing::promised ? multi_mul(values, exponents, options)
                                                : multi_mul_vartime(values, exponents, options);
            } else {
              return timing == Timing::promised ? multi_pow(values, exponents, options)
                                                : multi_pow_vartime(values, exponents, options);
            }
          });
        });
      },
      nb::arg(what), "ks"_a, "options"_a, doc);
}

template <class... Values>
void add_product_of_values(nb::module_& module, const char* name, const char* what, const char* doc) {
  module.def(
      name,
      [=](nb::handle items, const nb::kwargs& keywords) {
        const Options options = options_of(keywords);
        return with_values<Values...>(Items(items, what), [&]<class T>(const std::vector<T>& values) {
          require_terms(values.size());
          return unlocked([&] {
            if constexpr (AnyPointBase<T>) {
              return sum(values, options);
            } else {
              return product(values, options);
            }
          });
        });
      },
      nb::arg(what), "options"_a, doc);
}

}  // namespace

void bind_powers(nb::module_& module) {
  bind_table(module);
  const auto add_mul = add_power<AnyG1, AnyG2, AnyFixedBase<GroupId::g1>, AnyFixedBase<GroupId::g2>>;
  add_mul(module, "mul", "p", Timing::promised, "k * p, with options. p is a point or its FixedBase.");
  add_mul(module, "mul_vartime", "p", Timing::variable,
          "As mul(), for a public k. It is faster on a short one.");
  const auto add_pow =
      add_power<AnyGT, AnyCompressed, AnyFixedBase<GroupId::gt>, AnyFixedBase<GroupId::compressed>>;
  add_pow(module, "pow", "g", Timing::promised,
          "g ** k, with options. g is a GT, a Compressed or a FixedBase.");
  add_pow(module, "pow_vartime", "g", Timing::variable,
          "As pow(), for a public k. It is faster on a short one.");
  const auto add_multi_mul = add_multi_power<AnyG1, AnyG2>;
  add_multi_mul(module, "multi_mul", "ps", Timing::promised, "The sum of all ks[i] * ps[i].");
  add_multi_mul(module, "multi_mul_vartime", "ps", Timing::variable,
                "As multi_mul(), for public values. It is faster.");
  const auto add_multi_pow = add_multi_power<AnyGT, AnyCompressed>;
  add_multi_pow(module, "multi_pow", "gs", Timing::promised, "The product of all gs[i] ** ks[i].");
  add_multi_pow(module, "multi_pow_vartime", "gs", Timing::variable,
                "As multi_pow(), for public values. It is faster.");
  add_product_of_values<AnyG1, AnyG2>(module, "sum", "ps", "The sum of the points.");
  add_product_of_values<AnyGT, AnyCompressed>(module, "product", "gs", "The product of the values, as a GT.");
}

}  // namespace char3::python
