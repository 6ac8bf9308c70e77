// `char3 count`: the operations in the base field of each algorithm and method.
#include <char3/study/counting.hpp>

#include <iomanip>
#include <sstream>

#include "cli/commands.hpp"
#include "cli/curve_choice.hpp"
#include "cli/lines.hpp"

namespace char3::cli {
namespace {

std::vector<CountedCall> counted_calls(const AnyCurve& curve) try {
  return count_algorithms(curve);
} catch (const std::invalid_argument& error) {
  throw UsageError(error.what());
}

}  // namespace

void count_on_curve(const Arguments& arguments) {
  const bool is_csv = arguments.word("format", {"table", "csv"}) == "csv";
  const auto calls = counted_calls(choose_curves(arguments, {arguments.subject()}).front());

  std::ostringstream out;
  const auto row = [&](std::string_view call, std::string_view choice, const auto&... counts) {
    if (is_csv) {
      out << call << ',' << choice;
      ((out << ',' << counts), ...);
    } else {
      out << std::left << std::setw(13) << call << std::setw(12) << choice << std::right;
      ((out << std::setw(12) << counts), ...);
    }
    out << '\n';
  };
  row("call", "choice", "products", "squares", "cubes", "sums", "inversions", "reductions");
  for (const auto& [call, choice, counts] : calls)
    row(call, choice, counts.products, counts.squares, counts.cubes, counts.sums, counts.inversions,
        counts.reductions);
  if (!is_csv) {
    out << "\nOperations in the base field, on the portable kernel. Powers and multiples are means over 16 "
           "scalars.\n";
  }
  write_output(out.str());
}

}  // namespace char3::cli
