#include "cli/report.hpp"

#include <char3/version.hpp>

#include <algorithm>
#include <iomanip>
#include <sstream>

#include "cli/table.hpp"
#include "platform/console.hpp"

namespace char3::cli {
namespace {

using Operation = detail::ComparedOperation;
constexpr std::span<const Operation> operations = detail::compared_operations;
constexpr auto main_operations = operations.first(6);
constexpr auto further_operations = operations.subspan(6, 3);
constexpr auto group_operations = operations.first(9);
constexpr auto products = operations.subspan(9);

constexpr std::string_view legend =
    "Times are microseconds of processor time, as medians, and sizes (G1 to x6) are bytes. A pairing "
    "includes\n"
    "compressing it, to t6 or else t2. Decompressing includes the test of membership. Powers and multiples "
    "are\n"
    "variable-time. The spread is the width of the middle half of the rounds, for the row's least steady "
    "time.\n";
constexpr std::string_view noise_warning =
    "Warning: a spread is over 10%, so times that differ by less than it may be in the wrong order.\n";
constexpr std::string_view security_warning =
    "The ternary curves (f3_*) are broken, as is bn257. They are not a faster way to the security of the "
    "others.\n";

std::string with_decimals(double value, int decimals) {
  std::ostringstream text;
  text << std::fixed << std::setprecision(decimals) << value;
  return text.str();
}

std::string time_text(const Measurement& time) {
  const double us = time.microseconds;
  return with_decimals(us, us < 0.1 ? 4 : us < 1 ? 3 : us < 10 ? 2 : us < 100 ? 1 : 0);
}
std::string spread_text(const Measurement& time) { return with_decimals(time.spread, 3); }
std::string cycles_text(const Measurement& time) { return time.cycles ? with_decimals(*time.cycles, 0) : ""; }

Measurement least_steady(const CompareRow& row) {
  Measurement widest;
  for (const Operation& operation : operations)
    widest = std::ranges::max(widest, (row.*operation.time).value_or(widest), {}, &Measurement::spread);
  return widest;
}

bool is_noisy(const CompareRow& row) { return least_steady(row).is_noisy(); }

Columns side_by_side(std::initializer_list<Columns> parts) {
  Columns all;
  for (const Columns& part : parts) all.insert(all.end(), part.begin(), part.end());
  return all;
}

class Report {
 public:
  explicit Report(std::span<const CompareRow> rows) : rows_(rows) {}

  [[nodiscard]] std::string csv() const {
    Columns machine;
    for (const auto& [key, value] : machine_) machine.push_back({key, "", std::vector(rows_.size(), value)});
    return as_csv(data(machine));
  }

  [[nodiscard]] std::string json() const { return as_json(machine_, "curves", data({})); }

  [[nodiscard]] std::string tables(std::string (*table)(const Columns&)) const {
    std::string text =
        "char3 " + machine_[2].second + ", " + machine_[1].second + ", " + machine_[0].second + "\n\n";
    const auto add = [&](const Columns& columns) { text += table(side_by_side({labels(), columns})) + "\n"; };
    add(side_by_side({figures(main_operations, "", time_text), sizes_and_security()}));
    add(side_by_side(
        {figures(further_operations, "", time_text), {column("", "spread", [](const CompareRow& row) {
           return with_decimals(100 * least_steady(row).spread, 0) + "%";
         })}}));
    text += "The fields, and a product in each:\n\n";
    text += table(once_a_curve(side_by_side(
                {{words("curve", &CompareRow::curve)}, fields(), figures(products, "", time_text)}))) +
            "\n";
    if (std::ranges::any_of(rows_,
                            [](const CompareRow& row) { return row.pairing && row.pairing->cycles; })) {
      text += "In cycles:\n\n";
      add(figures(group_operations, "", cycles_text));
    }
    return text.append(legend)
        .append(std::ranges::any_of(rows_, is_noisy) ? noise_warning : "")
        .append(std::ranges::any_of(rows_, &CompareRow::is_broken) ? security_warning : "");
  }

 private:
  using Cell = std::function<std::string(const CompareRow&)>;

  [[nodiscard]] Column column(const std::string& key, const std::string& heading, const Cell& cell,
                              bool is_text = false) const {
    Column made{key, heading, {}, is_text};
    std::ranges::transform(rows_, std::back_inserter(made.cells), cell);
    return made;
  }
  [[nodiscard]] Column words(const char* key, const Cell& cell) const { return column(key, key, cell, true); }
  template <class Choice>
  [[nodiscard]] Column choice(const char* key, Choice CompareRow::*member) const {
    return words(key, [=](const CompareRow& row) { return std::string(name(row.*member)); });
  }
  /// 0 is absent.
  template <class Number>
  [[nodiscard]] Column number(const char* key, const char* heading, Number CompareRow::*member) const {
    return column(key, heading,
                  [=](const CompareRow& row) { return row.*member == 0 ? "" : std::to_string(row.*member); });
  }
  [[nodiscard]] Column flag(const char* key, const std::function<bool(const CompareRow&)>& holds) const {
    return column(key, "", [&](const CompareRow& row) { return holds(row) ? "true" : "false"; });
  }

  [[nodiscard]] Columns figures(std::span<const Operation> of, const std::string& suffix,
                                std::string (*text)(const Measurement&)) const {
    Columns columns;
    for (const Operation& operation : of) {
      columns.push_back(column(operation.key + suffix, operation.heading, [&](const CompareRow& row) {
        const auto& time = row.*operation.time;
        return time ? text(*time) : "";
      }));
    }
    return columns;
  }

  [[nodiscard]] Columns curve_and_kernel() const {
    return {words("curve", &CompareRow::curve), choice("kernel", &CompareRow::kernel)};
  }
  [[nodiscard]] Column representation() const {
    return choice("representation", &CompareRow::representation);
  }
  [[nodiscard]] Columns choices() const {
    return {choice("algorithm", &CompareRow::algorithm), choice("method", &CompareRow::method),
            number("threads", "threads", &CompareRow::threads)};
  }
  [[nodiscard]] Columns fields() const {
    return {words("family", &CompareRow::family),
            number("embedding_degree", "k", &CompareRow::embedding_degree),
            number("order_bits", "order bits", &CompareRow::order_bits),
            number("field_bits", "field bits", &CompareRow::field_bits)};
  }
  [[nodiscard]] Columns sizes_and_security() const {
    return {number("g1_bytes", "G1", &CompareRow::g1_bytes),
            number("g2_bytes", "G2", &CompareRow::g2_bytes),
            number("full_bytes", "full", &CompareRow::full_bytes),
            number("t2_bytes", "t2", &CompareRow::t2_bytes),
            number("t6_bytes", "t6", &CompareRow::t6_bytes),
            number("x6_bytes", "x6", &CompareRow::x6_bytes),
            words("security", &CompareRow::security)};
  }

  /// Those of csv and json, with `in_the_midst`. Scripts may count on their positions, so a new one goes at
  /// the end.
  [[nodiscard]] Columns data(const Columns& in_the_midst) const {
    return side_by_side({curve_and_kernel(),
                         figures(main_operations, "_us", time_text),
                         sizes_and_security(),
                         {flag("broken", &CompareRow::is_broken)},
                         in_the_midst,
                         choices(),
                         figures(further_operations, "_us", time_text),
                         {flag("noisy", is_noisy)},
                         figures(group_operations, "_spread", spread_text),
                         figures(group_operations, "_cycles", cycles_text),
                         {representation()},
                         fields(),
                         figures(products, "_us", time_text),
                         figures(products, "_spread", spread_text),
                         figures(products, "_cycles", cycles_text)});
  }

  /// What tells the rows apart: a choice shows only if some row departs from its default.
  [[nodiscard]] Columns labels() const {
    Columns shown = curve_and_kernel();
    std::ranges::copy_if(
        side_by_side({choices(), {representation()}}), std::back_inserter(shown), [](const Column& each) {
          return std::ranges::any_of(each.cells,
                                     [](const std::string& cell) { return cell != "auto" && cell != "1"; });
        });
    return shown;
  }

  /// Keeps one row of each curve, which has its products if any has.
  [[nodiscard]] Columns once_a_curve(Columns columns) const {
    std::vector<std::size_t> kept;
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      if (i == 0 || rows_[i].curve != rows_[i - 1].curve) kept.push_back(i);
      if (rows_[i].field_product) kept.back() = i;
    }
    for (Column& each : columns) {
      for (std::size_t i = 0; i < kept.size(); ++i) each.cells[i] = each.cells[kept[i]];
      each.cells.resize(kept.size());
    }
    return columns;
  }

  std::span<const CompareRow> rows_;
  Facts machine_{
      {"cpu", platform::cpu_name()}, {"compiler", CHAR3_COMPILER}, {"version", std::string(version)}};
};

}  // namespace

std::string report(std::span<const CompareRow> rows, std::string_view format) {
  const Report made(rows);
  return format == "csv"    ? made.csv()
         : format == "json" ? made.json()
                            : made.tables(format == "markdown" ? as_markdown : as_table);
}

}  // namespace char3::cli
