#include "cli/table.hpp"

#include <algorithm>
#include <cctype>
#include <iomanip>
#include <sstream>

namespace char3::cli {
namespace {

/// A curve file may give any word as a name. A spreadsheet would take =1+1 for a formula, and 1-2 for a date,
/// unless an apostrophe comes first.
std::string as_spreadsheet_text(const std::string& name) {
  return name.empty() || std::isalpha(static_cast<unsigned char>(name[0])) != 0 ? name : "'" + name;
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

/// Each column with its heading as its first cell, and all its cells of one width.
std::string aligned(Columns columns, bool is_markdown) {
  for (Column& column : columns) {
    for (std::string& cell : column.cells)
      cell = cell.empty() ? "-" : is_markdown && column.is_text ? as_markdown_text(cell) : cell;
    if (is_markdown) column.cells.insert(column.cells.begin(), column.is_text ? "---" : "--:");
    column.cells.insert(column.cells.begin(), column.heading);
    if (column.is_text && &column == &columns.back()) break;
    const std::size_t width = std::ranges::max(column.cells, {}, &std::string::size).size();
    for (std::string& cell : column.cells)
      cell.insert(column.is_text ? cell.size() : 0, width - cell.size(), ' ');
  }
  std::string text;
  for (std::size_t row = 0; row < columns[0].cells.size(); ++row) {
    for (const Column& column : columns) {
      text += &column == columns.data() ? (is_markdown ? "| " : "") : (is_markdown ? " | " : "  ");
      text += column.cells[row];
    }
    text += is_markdown ? " |\n" : "\n";
  }
  return text;
}

}  // namespace

std::string as_table(const Columns& columns) { return aligned(columns, false); }
std::string as_markdown(const Columns& columns) { return aligned(columns, true); }

std::string as_csv(const Columns& columns) {
  std::ostringstream out;
  const auto end_of = [&](const Column& column) { return &column == &columns.back() ? '\n' : ','; };
  for (const Column& column : columns) out << column.key << end_of(column);
  for (std::size_t row = 0; row < columns[0].cells.size(); ++row) {
    for (const Column& column : columns) {
      const std::string cell = column.is_text ? as_spreadsheet_text(column.cells[row]) : column.cells[row];
      cell.find_first_of(",;\"") == std::string::npos ? out << cell : out << std::quoted(cell, '"', '"');
      out << end_of(column);
    }
  }
  return out.str();
}

std::string as_json(const Facts& facts, const std::string& key, const Columns& columns) {
  std::ostringstream out;
  out << "{\n";
  for (const auto& [name, value] : facts)
    out << "  " << std::quoted(name) << ": " << std::quoted(value) << ",\n";
  out << "  " << std::quoted(key) << ": [\n";
  const std::size_t rows = columns[0].cells.size();
  for (std::size_t row = 0; row < rows; ++row) {
    for (const Column& column : columns) {
      const std::string& cell = column.cells[row];
      out << (&column == columns.data() ? "    {" : ", ") << std::quoted(column.key) << ": ";
      column.is_text ? out << std::quoted(cell) : out << (cell.empty() ? "null" : cell);
    }
    out << (row + 1 == rows ? "}\n" : "},\n");
  }
  out << "  ]\n}\n";
  return out.str();
}

}  // namespace char3::cli
