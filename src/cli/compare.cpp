// `char3 compare`: from its options to char3::compare(), whose rows it prints.
#include <char3/study/compare.hpp>

#include <boost/algorithm/string/predicate.hpp>

#include "cli/commands.hpp"
#include "cli/curve_choice.hpp"
#include "cli/lines.hpp"
#include "cli/progress.hpp"
#include "cli/report.hpp"

namespace char3::cli {
namespace {

template <class Choice>
void add_once(std::vector<Choice>& choices, Choice choice) {
  if (std::ranges::find(choices, choice) == choices.end()) choices.push_back(choice);
}

/// The choices that an option lists. "all" is `with_all` and whatever offered(curve) gives. Throws UsageError
/// for a name that no curve offers, and for a curve that would get no row.
template <class Choice, class Offered>
std::vector<Choice> listed_choices(const Arguments& arguments, const std::string& option,
                                   const std::vector<AnyCurve>& curves, std::vector<Choice> with_all,
                                   Offered offered) {
  std::vector<Choice> valid;
  for (const AnyCurve& curve : curves) {
    for (const Choice choice : offered(curve)) add_once(valid, choice);
  }
  const auto given = arguments.options.find(option);
  if (given != arguments.options.end() && boost::iequals(given->second, "all")) {
    std::ranges::copy(valid, std::back_inserter(with_all));
    return with_all;
  }

  const auto each = arguments.each_of(option);
  std::vector<Choice> chosen;
  for (const Arguments& one : each) add_once(chosen, one.choice(option, valid, Choice::automatic));
  for (const AnyCurve& curve : curves) {
    std::vector<Choice> own;
    std::ranges::copy(offered(curve), std::back_inserter(own));
    const auto is_own = [&](Choice one) {
      return one == Choice::automatic || std::ranges::count(own, one) > 0;
    };
    if (std::ranges::none_of(chosen, is_own))
      refuse_choice("--" + option + " on " + std::string(curve.name()), given->second, names_of(own));
  }
  return chosen;
}

CompareOptions options_of(const Arguments& arguments, const std::vector<AnyCurve>& curves) {
  CompareOptions options;
  options.kernels = listed_choices<Kernel>(arguments, "kernel", curves, {}, [](const AnyCurve& curve) {
    return Arguments::usable_kernels(curve.kernels());
  });
  options.algorithms = listed_choices(arguments, "algorithm", curves, options.algorithms,
                                      [](const AnyCurve& curve) { return curve.algorithms(); });
  options.methods = listed_choices(arguments, "method", curves, options.methods, [](const AnyCurve& curve) {
    std::vector<Method> methods;
    for (const Method method : AnyGT::methods(curve)) add_once(methods, method);
    for (const Method method : AnyG1::methods(curve)) add_once(methods, method);
    return methods;
  });
  options.representations =
      listed_choices(arguments, "representation", curves, options.representations, [](const AnyCurve& curve) {
        return curve.is_tuned() ? std::vector{Representation::field, Representation::torus}
                                : std::vector<Representation>();
      });
  options.threads.clear();
  for (const Arguments& one : arguments.each_of("threads")) add_once(options.threads, one.threads());
  options.rounds = static_cast<unsigned>(arguments.number("rounds", 10000).value_or(options.rounds));
  if (options.rounds < 3) throw UsageError("--rounds must be at least 3, for a spread");
  return options;
}

std::vector<CompareRow> rows_of(const std::vector<AnyCurve>& curves, CompareOptions options) {
  ProgressLine line;
  options.progress = [&](const CompareProgress& now) {
    line.show("Timing " + std::string(now.curve) + " (" + std::to_string(now.done % curves.size() + 1) +
              " of " + std::to_string(curves.size()) + "), " + std::to_string(100 * now.done / now.total) +
              "% done");
  };
  return compare(curves, options);
}

}  // namespace

void compare_curves(const Arguments& arguments) {
  const std::string_view format = arguments.word("format", {"table", "markdown", "csv", "json"});
  const auto curves = choose_curves(arguments, arguments.operands);
  write_output(report(rows_of(curves, options_of(arguments, curves)), format));
}

}  // namespace char3::cli
