// `char3 count`: the operations in the base field of each algorithm and method.
#include <char3/study/counting.hpp>
#include <char3/version.hpp>

#include "cli/commands.hpp"
#include "cli/curve_choice.hpp"
#include "cli/lines.hpp"
#include "cli/table.hpp"

namespace char3::cli {
namespace {

std::vector<CountedCall> counted_calls(const AnyCurve& curve) try {
  return count_algorithms(curve);
} catch (const std::invalid_argument& error) {
  throw UsageError(error.what());
}

}  // namespace

void count_on_curve(const Arguments& arguments) {
  const std::string_view format = arguments.word("format", {"table", "csv", "json"});
  const AnyCurve curve = choose_curves(arguments, {arguments.subject()}).front();
  Columns columns;
  for (const char* key :
       {"call", "choice", "products", "squares", "cubes", "sums", "inversions", "reductions"})
    columns.push_back({key, key, {}, columns.size() < 2});
  for (const auto& [call, choice, counts] : counted_calls(curve)) {
    auto column = columns.begin();
    for (const std::string_view word : {call, choice}) column++->cells.emplace_back(word);
    for (const auto count :
         {counts.products, counts.squares, counts.cubes, counts.sums, counts.inversions, counts.reductions})
      column++->cells.push_back(std::to_string(count));
  }
  if (format == "csv") return write_output(as_csv(columns));
  if (format == "json")
    return write_output(
        as_json({{"curve", std::string(curve.name())}, {"version", std::string(version)}}, "calls", columns));
  write_output(as_table(columns) +
               "\nOperations in the base field, on the portable kernel. Powers and multiples are means over "
               "16 scalars.\n");
}

}  // namespace char3::cli
