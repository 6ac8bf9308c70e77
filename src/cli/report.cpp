#include "cli/report.hpp"

#include <char3/version.hpp>

#include <algorithm>
#include <fstream>
#include <iomanip>
#include <sstream>
#include <vector>

namespace char3::cli {
namespace {

using Cells = std::vector<std::string>;

struct Column {
  std::string_view key;      // in csv and json
  std::string_view heading;  // for people
  bool is_text = false;
};

constexpr std::array<Column, 16> columns{{{"curve", "curve", true},
                                          {"kernel", "kernel", true},
                                          {"pairing_us", "pairing"},
                                          {"batch_pairing_us", "in batch"},
                                          {"gt_power_us", "GT power"},
                                          {"g1_multiple_us", "G1 multiple"},
                                          {"compress_us", "compress"},
                                          {"decompress_us", "decompress"},
                                          {"g1_bytes", "G1"},
                                          {"g2_bytes", "G2"},
                                          {"full_bytes", "full"},
                                          {"t2_bytes", "t2"},
                                          {"t6_bytes", "t6"},
                                          {"x6_bytes", "x6"},
                                          {"security", "security", true},
                                          {"broken", ""}}};

constexpr std::string_view legend =
    "Times are in microseconds on one thread, and sizes (G1 to x6) in bytes. A pairing includes compressing "
    "it, to t6\n"
    "or else t2. Decompressing includes the test of membership. Powers and multiples are variable-time.\n";
constexpr std::string_view warning =
    "The ternary curves (f3_*) are broken. They are not a faster way to the security of a prime curve.\n";

std::string cpu_name() {
  std::ifstream file("/proc/cpuinfo");
  for (std::string line; std::getline(file, line);) {
    if (line.starts_with("model name") && line.find(": ") != std::string::npos)
      return line.substr(line.find(": ") + 2);
  }
  return "unknown";
}

std::array<std::pair<std::string_view, std::string>, 3> machine() {
  return {{{"cpu", cpu_name()}, {"compiler", CHAR3_COMPILER}, {"version", std::string(version)}}};
}

/// What is absent is empty.
Cells cells_of(const Measurement& row) {
  Cells cells{row.curve, row.kernel};
  for (const double time :
       {row.pairing, row.batch, row.power, row.multiple, row.compression, row.decompression}) {
    std::ostringstream text;
    if (time > 0) text << std::fixed << std::setprecision(time < 10 ? 2 : time < 100 ? 1 : 0) << time;
    cells.push_back(text.str());
  }
  for (const std::size_t size : row.bytes) cells.push_back(size == 0 ? "" : std::to_string(size));
  cells.push_back(row.security);
  cells.emplace_back(row.is_broken ? "true" : "false");
  return cells;
}

void write_csv(std::ostream& out, std::span<const Measurement> rows) {
  for (const Column& column : columns) out << column.key << ',';
  out << "cpu,compiler,version\n";
  for (const Measurement& row : rows) {
    Cells cells = cells_of(row);
    for (const auto& [key, value] : machine()) cells.push_back(value);
    for (const std::string& cell : cells) {
      cell.find_first_of(",\"") == std::string::npos ? out << cell : out << std::quoted(cell, '"', '"');
      out << (&cell == &cells.back() ? '\n' : ',');
    }
  }
}

void write_json(std::ostream& out, std::span<const Measurement> rows) {
  out << "{\n";
  for (const auto& [key, value] : machine())
    out << "  " << std::quoted(key) << ": " << std::quoted(value) << ",\n";
  out << "  \"curves\": [\n";
  for (const Measurement& row : rows) {
    const Cells cells = cells_of(row);
    for (std::size_t i = 0; i < columns.size(); ++i) {
      out << (i == 0 ? "    {" : ", ") << std::quoted(columns[i].key) << ": ";
      columns[i].is_text ? out << std::quoted(cells[i]) : out << (cells[i].empty() ? "null" : cells[i]);
    }
    out << (&row == &rows.back() ? "}\n" : "},\n");
  }
  out << "  ]\n}\n";
}

void write_table(std::ostream& out, std::span<const Measurement> rows, bool is_markdown) {
  constexpr std::size_t shown = columns.size() - 1;
  std::vector<Cells> lines(is_markdown ? 2 : 1);
  for (const Column& column : columns) {
    lines[0].emplace_back(column.heading);
    if (is_markdown) lines[1].emplace_back(column.is_text ? "---" : "--:");
  }
  for (const Measurement& row : rows) std::ranges::replace(lines.emplace_back(cells_of(row)), "", "-");
  std::array<std::size_t, shown> widths{};
  for (const Cells& cells : lines) {
    for (std::size_t i = 0; i + 1 < shown; ++i) widths[i] = std::max(widths[i], cells[i].size());
  }

  const auto [cpu, compiler, release] = machine();
  out << "char3 " << release.second << ", " << compiler.second << ", " << cpu.second << "\n\n";
  for (const Cells& cells : lines) {
    for (std::size_t i = 0; i < shown; ++i) {
      out << (i == 0 ? (is_markdown ? "| " : "") : (is_markdown ? " | " : "  "))
          << (columns[i].is_text ? std::left : std::right) << std::setw(static_cast<int>(widths[i]))
          << cells[i];
    }
    out << (is_markdown ? " |\n" : "\n");
  }
  out << '\n' << legend << (std::ranges::any_of(rows, &Measurement::is_broken) ? warning : "");
}

}  // namespace

std::string report(std::span<const Measurement> rows, std::string_view format) {
  std::ostringstream out;
  if (format == "csv") {
    write_csv(out, rows);
  } else if (format == "json") {
    write_json(out, rows);
  } else {
    write_table(out, rows, format == "markdown");
  }
  return out.str();
}

}  // namespace char3::cli
