// char3.LogTable and char3.log_vartime().
#include "python/classes.hpp"

namespace char3::python {
namespace {

/// One class for all groups.
struct Logarithms {
  std::variant<LogTable<AnyG1>, LogTable<AnyG2>, LogTable<AnyGT>, LogTable<AnyCompressed>> of_group;
};

/// What is negative or does not fit is past the largest bound.
std::uint64_t bound_of(nb::handle bound) {
  return static_cast<std::uint64_t>(word_of(integer_of(bound, "bound")).value_or(-1));
}

Logarithms logarithms_of(nb::handle base, nb::handle bound, const Options& options) {
  const std::uint64_t most = bound_of(bound);
  const auto build = [&](const auto& value) {
    return unlocked([&] { return Logarithms{LogTable(value, most, options)}; });
  };
  return nb::cast<Logarithms>(with_value<AnyG1, AnyG2, AnyGT, AnyCompressed>(base, "base", build));
}

nb::object logarithm_of(const Logarithms& self, nb::handle value, const Options& options) {
  const auto find = [&]<class T>(const LogTable<T>& table) {
    detail::Plain<T> sought;
    if constexpr (AnyPointBase<T>) {
      sought = value_of<T>(value, "value");
    } else {
      sought = gt_of(value, "value");
    }
    return unlocked([&] { return table.log_vartime(sought, options); });
  };
  const std::optional<std::int64_t> n = std::visit(find, self.of_group);
  return n ? nb::cast(*n) : nb::object(nb::none());
}

nb::object base_of_logarithms(const Logarithms& self) {
  return std::visit([](const auto& table) { return nb::cast(table.base(), nb::rv_policy::copy); },
                    self.of_group);
}

std::uint64_t bound_of_logarithms(const Logarithms& self) {
  return std::visit([](const auto& table) { return table.bound(); }, self.of_group);
}

}  // namespace

void bind_logarithms(nb::module_& module) {
  immutable_class<Logarithms>(
      module, "LogTable", "A table for many logarithms from -bound to bound, to one base in G1, G2 or GT.",
      nb::is_generic())
      .def(
          "__init__",
          [](Logarithms* self, nb::handle base, nb::handle bound, const nb::kwargs& options) {
            Logarithms table = logarithms_of(base, bound, options_of(options));
            new (self) Logarithms(std::move(table));
          },
          "base"_a, "bound"_a, "options"_a)
      .def_prop_ro("base", base_of_logarithms, "The point or the element.")
      .def_prop_ro("bound", bound_of_logarithms, "The largest absolute value that it finds, at most 2**50.")
      .def(
          "log_vartime",
          [](const Logarithms& self, nb::handle value, const nb::kwargs& options) {
            return logarithm_of(self, value, options_of(options));
          },
          "value"_a, "options"_a,
          "The n for which value is base ** n or n * base, or None. Its time reveals n.")
      .def(
          "__eq__",
          [](const Logarithms& a, const Logarithms& b) {
            return bound_of_logarithms(a) == bound_of_logarithms(b) &&
                   base_of_logarithms(a).equal(base_of_logarithms(b));
          },
          nb::is_operator())
      .def("__hash__", [](const Logarithms& self) { return nb::hash(base_of_logarithms(self)); })
      .def("__repr__", [](const Logarithms& self) {
        const auto describe = []<class T>(const LogTable<T>& table) {
          return "<char3.LogTable[" + std::string(class_name<T>) + "] on " +
                 std::string(table.base().curve().name()) + ">";
        };
        return std::visit(describe, self.of_group);
      });
  module.def(
      "log_vartime",
      [](nb::handle base, nb::handle value, nb::handle bound, const nb::kwargs& keywords) {
        const Options options = options_of(keywords);
        return logarithm_of(logarithms_of(base, bound, options), value, options);
      },
      "base"_a, "value"_a, "bound"_a, "options"_a, "The same as LogTable(base, bound).log_vartime(value).");
}

}  // namespace char3::python
