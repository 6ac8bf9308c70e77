// The rows of `char3 count` and `char3 compare`, as dicts with the keys of the command's CSV.
#include <char3/study/compare.hpp>
#include <char3/study/counting.hpp>

#include "python/classes.hpp"

namespace char3::python {
namespace {

constexpr std::array<std::pair<const char*, std::size_t CompareRow::*>, 6> sizes{
    {{"g1_bytes", &CompareRow::g1_bytes},
     {"g2_bytes", &CompareRow::g2_bytes},
     {"full_bytes", &CompareRow::full_bytes},
     {"t2_bytes", &CompareRow::t2_bytes},
     {"t6_bytes", &CompareRow::t6_bytes},
     {"x6_bytes", &CompareRow::x6_bytes}}};

/// From a Curve or a name.
AnyCurve chosen_curve(nb::handle object, std::string_view what) {
  if (const auto* curve = held<AnyCurve>(object)) return *curve;
  if (!nb::isinstance<nb::str>(object)) refuse_type(what, {"Curve", "str"}, object);
  return AnyCurve::named(text_of(object, what));
}

/// Replaces `all` by what an argument lists, unless it is None. One thing stands for a list of it.
template <class T>
void read_list(std::vector<T>& all, nb::handle object, std::string_view what,
               T (*convert)(nb::handle, std::string_view)) {
  if (object.is_none()) return;
  const bool is_one =
      nb::isinstance<nb::str>(object) || is_integer(object) || held<AnyCurve>(object) != nullptr;
  all = is_one ? std::vector{convert(object, what)} : Items(object, what).converted(convert);
}

std::vector<AnyCurve> tuned_curves() {
  std::vector<AnyCurve> all;
  for_each_tuned_curve([&]<class C>(C) { all.push_back(AnyCurve::named(C::name)); });
  return all;
}

nb::dict record_of(const CompareRow& row) {
  nb::dict record;
  record["curve"] = row.curve;
  record["kernel"] = name(row.kernel);
  record["algorithm"] = name(row.algorithm);
  record["method"] = name(row.method);
  record["representation"] = name(row.representation);
  record["threads"] = row.threads;
  record["family"] = row.family;
  record["embedding_degree"] = row.embedding_degree;
  record["order_bits"] = row.order_bits;
  record["field_bits"] = row.field_bits;
  bool is_noisy = false;
  for (const auto& [key, heading, member] : detail::compared_operations) {
    const std::optional<Measurement>& time = row.*member;
    is_noisy = is_noisy || (time && time->is_noisy());
    const auto set = [&, stem = std::string(key)](const char* suffix, std::optional<double> figure) {
      record[(stem + suffix).c_str()] = figure ? nb::cast(*figure) : nb::object(nb::none());
    };
    set("_us", time ? std::optional(time->microseconds) : std::nullopt);
    set("_spread", time ? std::optional(time->spread) : std::nullopt);
    set("_cycles", time ? time->cycles : std::nullopt);
  }
  for (const auto& [key, member] : sizes)
    record[key] = row.*member != 0 ? nb::cast(row.*member) : nb::object(nb::none());
  record["security"] = row.security;
  record["security_bits"] = row.security_bits;
  record["broken"] = row.is_broken;
  record["noisy"] = is_noisy;
  return record;
}

nb::list compared(nb::handle curves, nb::handle kernels, nb::handle algorithms, nb::handle methods,
                  nb::handle representations, nb::handle threads, nb::handle rounds) {
  std::vector<AnyCurve> chosen = tuned_curves();
  read_list(chosen, curves, "curves", chosen_curve);
  CompareOptions options;
  read_list(options.kernels, kernels, "kernels", choice_of<Kernel>);
  read_list(options.algorithms, algorithms, "algorithms", choice_of<Algorithm>);
  read_list(options.methods, methods, "methods", choice_of<Method>);
  read_list(options.representations, representations, "representations", choice_of<Representation>);
  read_list(options.threads, threads, "threads", threads_of);
  if (!rounds.is_none()) options.rounds = count_of(rounds, "rounds");

  std::vector<CompareRow> rows;
  {
    Unlocked released;
    options.progress = [&](const CompareProgress& /*progress*/) { released.check_signals(); };
    rows = compare(chosen, options);
  }
  nb::list records;
  for (const CompareRow& row : rows) records.append(record_of(row));
  return records;
}

nb::list counted_calls(nb::handle object) {
  const AnyCurve curve = chosen_curve(object, "curve");
  nb::list records;
  for (const auto& [call, choice, counts] : unlocked([&] { return count_algorithms(curve); })) {
    nb::dict record;
    record["curve"] = curve.name();
    record["call"] = call;
    record["choice"] = choice;
    record["products"] = counts.products;
    record["squares"] = counts.squares;
    record["cubes"] = counts.cubes;
    record["sums"] = counts.sums;
    record["inversions"] = counts.inversions;
    record["reductions"] = counts.reductions;
    records.append(record);
  }
  return records;
}

}  // namespace

void bind_studies(nb::module_& module) {
  module.def(
      "compare", compared, "curves"_a = nb::none(), nb::kw_only(), "kernels"_a = nb::none(),
      "algorithms"_a = nb::none(), "methods"_a = nb::none(), "representations"_a = nb::none(),
      "threads"_a = nb::none(), "rounds"_a = nb::none(),
      "Times curves on this machine, by default the tuned ones, in about a second each.\n\n"
      "Returns a dict for each curve and combination of choices. Keys that end in _us are microseconds, and "
      "what a curve lacks is None.");
  module.def("count", counted_calls, "curve"_a,
             "A dict for each algorithm and method of a tuned curve, with its operations in the base field.");
}

}  // namespace char3::python
