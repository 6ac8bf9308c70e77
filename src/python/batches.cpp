// The calls that do many independent operations at once, and return a list.
#include "python/powers.hpp"

namespace char3::python {
namespace {

using PairEach = void (*)(detail::List<AnyG1>, detail::List<AnyG2>, std::span<AnyGT>, const Options&);

void add_pair_each(nb::module_& module, const char* name, PairEach pair_all, const char* doc) {
  module.def(
      name,
      [=](nb::handle ps, nb::handle qs, const nb::kwargs& keywords) {
        const auto firsts = Items(ps, "ps").values<AnyG1>();
        const auto seconds = Items(qs, "qs").converted(second_of);
        const Options options = options_of(keywords);
        return filled<AnyGT>(firsts.size(),
                             [&](std::span<AnyGT> out) { pair_all(firsts, seconds, out, options); });
      },
      "ps"_a, "qs"_a, "options"_a, doc);
}

/// mul_each() or pow_each() into `count` plain values of the group of Base, from a list or a table, and a
/// list or one scalar.
template <class Base, class Bases, class Exponents>
nb::list powers_of(std::size_t count, const Bases& bases, const Exponents& ks, const Options& options,
                   Timing timing) {
  using T = detail::Plain<Base>;
  return filled<T>(count, [&](std::span<T> out) {
    if constexpr (AnyPointBase<T>) {
      timing == Timing::promised ? mul_each(bases, ks, out, options)
                                 : mul_each_vartime(bases, ks, out, options);
    } else {
      timing == Timing::promised ? pow_each(bases, ks, out, options)
                                 : pow_each_vartime(bases, ks, out, options);
    }
  });
}

/// A call on the elements of one of these groups, or on its table, which are the argument `what`.
template <GroupId... Groups>
void add_power_each(nb::module_& module, const char* name, const char* what, Timing timing, const char* doc) {
  module.def(
      name,
      [=](nb::handle bases, nb::handle ks, const nb::kwargs& keywords) {
        const Options options = options_of(keywords);
        const auto from_table = [&]<GroupId G>(const AnyFixedBase<G>& table) {
          const auto exponents = scalars_of(curve_of(table), Items(ks, "ks"));
          return powers_of<AnyElement<G>>(exponents.size(), table, exponents, options, timing);
        };
        const auto from_list = [&]<class T>(const std::vector<T>& values) {
          if (is_scalar(ks))
            return powers_of<T>(values.size(), values, scalar_beside(values, ks, "ks"), options, timing);
          return powers_of<T>(values.size(), values, scalars_beside(values, Items(ks, "ks")), options,
                              timing);
        };
        return held<Table>(bases) != nullptr
                   ? with_value<AnyFixedBase<Groups>...>(bases, what, from_table)
                   : with_values<AnyElement<Groups>...>(Items(bases, what), from_list);
      },
      nb::arg(what), "ks"_a, "options"_a, doc);
}

nb::object folded(nb::handle a, nb::handle x, nb::handle b, const Options& options, Timing timing) {
  const Items left(a, "a");
  const Items right(b, "b");
  const auto fold = [&]<class T>(const std::vector<T>& firsts, const std::vector<T>& seconds) {
    const AnyScalar k = scalar_beside(firsts, x, "x");
    return filled<T>(firsts.size(), [&](std::span<T> out) {
      timing == Timing::promised ? fold_each(firsts, k, seconds, out, options)
                                 : fold_each_vartime(firsts, k, seconds, out, options);
    });
  };
  if (left.size() != 0 && held<AnyCompressed>(left[0]) != nullptr)
    return fold(left.values<AnyGT>(), right.values<AnyGT>());
  if (left.size() != 0 && is_scalar(left[0])) {
    const auto firsts = scalars_with_curve(left, x);
    return fold(firsts, scalars_beside(firsts, right));
  }
  return with_values<AnyG1, AnyG2, AnyGT>(
      left, [&]<class T>(const std::vector<T>& firsts) { return fold(firsts, right.values<T>()); });
}

void add_fold_each(nb::module_& module, const char* name, Timing timing, const char* doc) {
  module.def(
      name,
      [=](nb::handle a, nb::handle x, nb::handle b, const nb::kwargs& options) {
        return folded(a, x, b, options_of(options), timing);
      },
      "a"_a, "x"_a, "b"_a, "options"_a, doc);
}

template <class From, class To, auto Convert>
nb::list converted_each(nb::handle gs, const nb::kwargs& keywords) {
  const auto values = Items(gs, "gs").values<From>();
  const Options options = options_of(keywords);
  return filled<To>(values.size(), [&](std::span<To> out) { Convert(values, out, options); });
}

nb::object encoded_each(nb::handle values, nb::handle form, const nb::kwargs& keywords) {
  const Items items(values, "values");
  const std::optional<Form> chosen = form_of(form);
  const Options options = options_of(keywords);
  if (items.size() == 0) return nb::bytes("");
  if (is_scalar(items[0])) {
    if (chosen) throw std::invalid_argument("scalars have no choice of form");
    const auto ks = scalars_with_curve(items);
    return to_bytes(*Secret(unlocked([&] { return encode_each(ks); })));
  }
  return with_values<AnyG1, AnyG2, AnyGT, AnyCompressed>(items, [&]<class T>(const std::vector<T>& all) {
    const Form usual = T::default_form(all.at(0).curve());
    return to_bytes(*Secret(unlocked([&] { return encode_each(all, chosen.value_or(usual), options); })));
  });
}

}  // namespace

void bind_batches(nb::module_& module) {
  using enum GroupId;
  add_pair_each(module, "pair_each", pair_each,
                "Each pair(ps[i], qs[i]). With threads=0 it uses every core.");
  add_pair_each(module, "pair_each_exact", pair_each_exact, "Each pair_exact(ps[i], qs[i]).");
  add_power_each<g1, g2>(module, "mul_each", "ps", Timing::promised,
                         "Each ks[i] * ps[i]. Either ks may be one scalar, or ps a FixedBase.");
  add_power_each<g1, g2>(module, "mul_each_vartime", "ps", Timing::variable,
                         "As mul_each(), for public scalars.");
  add_power_each<gt, compressed>(module, "pow_each", "gs", Timing::promised,
                                 "Each gs[i] ** ks[i]. Either ks may be one scalar, or gs a FixedBase.");
  add_power_each<gt, compressed>(module, "pow_each_vartime", "gs", Timing::variable,
                                 "As pow_each(), for public scalars.");
  add_fold_each(module, "fold_each", Timing::promised,
                "Each a[i] + x * b[i] for points or scalars, and a[i] * b[i] ** x in GT.");
  add_fold_each(module, "fold_each_vartime", Timing::variable, "As fold_each(), for a public x.");
  module.def("compress_each", converted_each<AnyGT, AnyCompressed, compress_each>, "gs"_a, "options"_a,
             "Each gs[i].compress(), with a shared inversion.");
  module.def("decompress_each", converted_each<AnyCompressed, AnyGT, decompress_each>, "gs"_a, "options"_a,
             "Each gs[i].decompress(), with a shared inversion.");
  module.def("encode_each", encoded_each, "values"_a, "form"_a = nb::none(), "options"_a,
             "The encodings of elements of one group, or of scalars, end to end. decode_each() reads them.");
}

}  // namespace char3::python
