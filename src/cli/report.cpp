#include "cli/report.hpp"

#include <char3/version.hpp>

#include <algorithm>
#include <cctype>
#include <iomanip>
#include <sstream>
#include <vector>

#include "platform/console.hpp"

namespace char3::cli {
namespace {

using Cells = std::vector<std::string>;
using Rows = std::span<const CompareRow>;

struct Column {
  std::string key;                                     // in csv and json
  std::string heading;                                 // for people
  std::function<std::string(const CompareRow&)> cell;  // empty for what is absent
  bool is_text = false;
};
using Columns = std::vector<Column>;

struct Operation {
  const char* key;
  const char* heading;
  std::optional<Measurement> CompareRow::*time;
};

constexpr std::array<Operation, 9> operations{
    {{"pairing", "pairing", &CompareRow::pairing},
     {"batch_pairing", "in batch", &CompareRow::batch_pairing},
     {"gt_power", "GT power", &CompareRow::gt_power},
     {"g1_multiple", "G1 multiple", &CompareRow::g1_multiple},
     {"compress", "compress", &CompareRow::compress},
     {"decompress", "decompress", &CompareRow::decompress},
     {"miller_loop", "Miller loop", &CompareRow::miller_loop},
     {"final_exponentiation", "final exp.", &CompareRow::final_exponentiation},
     {"g2_multiple", "G2 multiple", &CompareRow::g2_multiple}}};
constexpr auto main_operations = std::span(operations).first<6>();
constexpr auto further_operations = std::span(operations).subspan<6>();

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

std::array<std::pair<std::string_view, std::string>, 3> machine() {
  return {{{"cpu", platform::cpu_name()}, {"compiler", CHAR3_COMPILER}, {"version", std::string(version)}}};
}

std::string with_decimals(double value, int decimals) {
  std::ostringstream text;
  text << std::fixed << std::setprecision(decimals) << value;
  return text.str();
}

std::string time_text(const Measurement& time) {
  return with_decimals(time.microseconds, time.microseconds < 10 ? 2 : time.microseconds < 100 ? 1 : 0);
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

Columns figures(std::span<const Operation> of, const std::string& suffix,
                std::string (*text)(const Measurement&)) {
  Columns columns;
  for (const Operation& operation : of) {
    columns.push_back({operation.key + suffix, operation.heading, [=](const CompareRow& row) {
                         const auto& time = row.*operation.time;
                         return time ? text(*time) : "";
                       }});
  }
  return columns;
}

Columns curve_and_kernel() {
  return {{"curve", "curve", &CompareRow::curve, true},
          {"kernel", "kernel", [](const CompareRow& row) { return std::string(name(row.kernel)); }, true}};
}

Columns choices() {
  return {{"algorithm", "algorithm", [](const CompareRow& row) { return std::string(name(row.algorithm)); },
           true},
          {"method", "method", [](const CompareRow& row) { return std::string(name(row.method)); }, true},
          {"threads", "threads", [](const CompareRow& row) { return std::to_string(row.threads); }}};
}

Columns sizes_and_security() {
  const auto size = [](std::size_t CompareRow::*bytes) {
    return [bytes](const CompareRow& row) { return row.*bytes == 0 ? "" : std::to_string(row.*bytes); };
  };
  return {
      {"g1_bytes", "G1", size(&CompareRow::g1_bytes)},       {"g2_bytes", "G2", size(&CompareRow::g2_bytes)},
      {"full_bytes", "full", size(&CompareRow::full_bytes)}, {"t2_bytes", "t2", size(&CompareRow::t2_bytes)},
      {"t6_bytes", "t6", size(&CompareRow::t6_bytes)},       {"x6_bytes", "x6", size(&CompareRow::x6_bytes)},
      {"security", "security", &CompareRow::security, true}};
}

Columns flag(const char* key, const std::function<bool(const CompareRow&)>& holds) {
  return {{key, "", [holds](const CompareRow& row) { return holds(row) ? "true" : "false"; }}};
}

Columns side_by_side(std::initializer_list<Columns> parts) {
  Columns all;
  for (const Columns& part : parts) all.insert(all.end(), part.begin(), part.end());
  return all;
}

Columns machine_columns() {
  Columns all;
  for (const auto& fact : machine())
    all.push_back(
        {std::string(fact.first), "", [value = fact.second](const CompareRow& /*row*/) { return value; }});
  return all;
}

/// Those of csv and json, with `in_the_midst`. Scripts may count on their positions, so a new one goes at the
/// end.
Columns data_columns(const Columns& in_the_midst = {}) {
  return side_by_side({curve_and_kernel(), figures(main_operations, "_us", time_text), sizes_and_security(),
                       flag("broken", &CompareRow::is_broken), in_the_midst, choices(),
                       figures(further_operations, "_us", time_text), flag("noisy", is_noisy),
                       figures(operations, "_spread", spread_text),
                       figures(operations, "_cycles", cycles_text)});
}

/// A curve file may give any word as a name. A spreadsheet would take =1+1 for a formula, and 1-2 for a date,
/// unless an apostrophe comes first.
std::string as_spreadsheet_text(const std::string& name) {
  return std::isalpha(static_cast<unsigned char>(name[0])) != 0 ? name : "'" + name;
}

/// With a backslash before what Markdown would act on. Inside a word, _ means nothing.
std::string as_markdown_text(const std::string& name) {
  const auto is_in_word = [&](std::size_t i) {
    return i < name.size() && std::isalnum(static_cast<unsigned char>(name[i])) != 0;
  };
  std::string text;
  for (std::size_t i = 0; i < name.size(); ++i) {
    const bool is_markup = name[i] == '_'
                               ? i == 0 || !is_in_word(i - 1) || !is_in_word(i + 1)
                               : std::string_view("\\`*[]<>|&~$").find(name[i]) != std::string_view::npos;
    (text += is_markup ? "\\" : "") += name[i];
  }
  return text;
}

std::vector<CompareRow> with_names(Rows rows, std::string (*spelled)(const std::string&)) {
  std::vector<CompareRow> renamed(rows.begin(), rows.end());
  for (CompareRow& row : renamed) row.curve = spelled(row.curve);
  return renamed;
}

void write_csv(std::ostream& out, Rows rows) {
  const Columns columns = data_columns(machine_columns());
  for (const Column& column : columns) out << column.key << (&column == &columns.back() ? '\n' : ',');
  for (const CompareRow& row : rows) {
    Cells cells;
    for (const Column& column : columns) cells.push_back(column.cell(row));
    for (const std::string& cell : cells) {
      cell.find_first_of(",;\"") == std::string::npos ? out << cell : out << std::quoted(cell, '"', '"');
      out << (&cell == &cells.back() ? '\n' : ',');
    }
  }
}

void write_json(std::ostream& out, Rows rows) {
  const Columns columns = data_columns();
  out << "{\n";
  for (const auto& [key, value] : machine())
    out << "  " << std::quoted(key) << ": " << std::quoted(value) << ",\n";
  out << "  \"curves\": [\n";
  for (const CompareRow& row : rows) {
    for (const Column& column : columns) {
      const std::string cell = column.cell(row);
      out << (&column == &columns.front() ? "    {" : ", ") << std::quoted(column.key) << ": ";
      column.is_text ? out << std::quoted(cell) : out << (cell.empty() ? "null" : cell);
    }
    out << (&row == &rows.back() ? "}\n" : "},\n");
  }
  out << "  ]\n}\n";
}

void write_table(std::ostream& out, Rows rows, const Columns& columns, bool is_markdown) {
  std::vector<Cells> lines(is_markdown ? 2 : 1);
  for (const Column& column : columns) {
    lines[0].push_back(column.heading);
    if (is_markdown) lines[1].emplace_back(column.is_text ? "---" : "--:");
  }
  for (const CompareRow& row : rows) {
    Cells& cells = lines.emplace_back();
    for (const Column& column : columns) cells.push_back(column.cell(row));
    std::ranges::replace(cells, "", "-");
  }
  std::vector<std::size_t> widths(columns.size());
  for (const Cells& cells : lines) {
    for (std::size_t i = 0; i < widths.size(); ++i) widths[i] = std::max(widths[i], cells[i].size());
  }
  if (columns.back().is_text) widths.back() = 0;

  for (const Cells& cells : lines) {
    for (std::size_t i = 0; i < cells.size(); ++i) {
      out << (i == 0 ? (is_markdown ? "| " : "") : (is_markdown ? " | " : "  "))
          << (columns[i].is_text ? std::left : std::right) << std::setw(static_cast<int>(widths[i]))
          << cells[i];
    }
    out << (is_markdown ? " |\n" : "\n");
  }
  out << '\n';
}

/// What tells the rows apart: a choice shows only if some row departs from its default.
Columns labels_of(Rows rows) {
  Columns labels = curve_and_kernel();
  std::ranges::copy_if(choices(), std::back_inserter(labels), [&](const Column& column) {
    return std::ranges::any_of(rows,
                               [&](const CompareRow& row) { return column.cell(row) != column.cell({}); });
  });
  return labels;
}

void write_tables(std::ostream& out, Rows rows, bool is_markdown) {
  const auto [cpu, compiler, release] = machine();
  out << "char3 " << release.second << ", " << compiler.second << ", " << cpu.second << "\n\n";
  const Columns labels = labels_of(rows);
  const Column spread{"", "spread", [](const CompareRow& row) {
                        return with_decimals(100 * least_steady(row).spread, 0) + "%";
                      }};
  write_table(out, rows,
              side_by_side({labels, figures(main_operations, "", time_text), sizes_and_security()}),
              is_markdown);
  write_table(out, rows, side_by_side({labels, figures(further_operations, "", time_text), {spread}}),
              is_markdown);
  if (std::ranges::any_of(rows, [](const CompareRow& row) { return row.pairing && row.pairing->cycles; })) {
    out << "In cycles:\n\n";
    write_table(out, rows, side_by_side({labels, figures(operations, "", cycles_text)}), is_markdown);
  }
  out << legend << (std::ranges::any_of(rows, is_noisy) ? noise_warning : "")
      << (std::ranges::any_of(rows, &CompareRow::is_broken) ? security_warning : "");
}

}  // namespace

std::string report(Rows rows, std::string_view format) {
  std::ostringstream out;
  if (format == "csv") {
    write_csv(out, with_names(rows, as_spreadsheet_text));
  } else if (format == "json") {
    write_json(out, rows);
  } else if (format == "markdown") {
    write_tables(out, with_names(rows, as_markdown_text), true);
  } else {
    write_tables(out, rows, false);
  }
  return out.str();
}

}  // namespace char3::cli
