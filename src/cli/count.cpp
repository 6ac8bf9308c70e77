// `char3 count`: the operations in the base field of each algorithm and method.
#include <char3/counting.hpp>
#include <char3/curves.hpp>

#include <iomanip>
#include <sstream>

#include "cli/commands.hpp"
#include "cli/curve_choice.hpp"
#include "cli/lines.hpp"

namespace char3::cli {

void count_on_curve(const Arguments& arguments) {
  const bool is_csv = arguments.word("format", {"table", "csv"}) == "csv";
  const std::string wanted(choose_curves(arguments, {arguments.subject()}).front().name());
  Names tuned;
  std::vector<CountedCall> calls;
  for_each_tuned_curve([&]<class C>(C) {
    tuned.push_back(C::name);
    if (C::name == wanted) calls = count_algorithms<C>();
  });
  if (calls.empty()) throw UsageError("only a tuned curve can be counted; choose from: " + joined(tuned));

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
