// Reads a fields file and declares a curve for each row. Usage: read_fields FILE
//
// It prints the names of the types on one line, and then their declarations. At the first bad row it prints
// "LINE: reason" and ends with status 1. Without CHAR3_WITH_NTL it cannot check the arithmetic; it then ends
// with status 2 if a row is not one of those that ship, which the library's own builds check.
#include <algorithm>
#include <cstdio>
#include <fstream>
#include <iterator>
#include <sstream>
#include <stdexcept>
#include <vector>

#include "row.hpp"

namespace {

using Words = std::vector<std::string>;

bool is_among(const std::string& word, const Words& words) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

bool ships(const Row& row) {
  return is_among(
      std::to_string(row.m) + " " + std::to_string(row.k) + " " + std::to_string(row.b) + " " + row.cofactor,
      {"79 26 -1 1", "97 12 1 7", "163 80 -1 1", "193 12 -1 1", "239 24 -1 1", "353 142 -1 1"});
}

/// With one kind of line end, and spaces for the separators that spreadsheets and editors leave.
std::string cleaned(const std::string& text) {
  if (const std::string mark = text.substr(0, 2); mark == "\xff\xfe" || mark == "\xfe\xff")
    throw std::runtime_error("the file is UTF-16. Save it as UTF-8");
  const std::vector<std::pair<std::string, char>> replacements{
      {"\r\n", '\n'},    {"\r", '\n'},          {",", ' '}, {";", ' '}, {"\"", ' '},
      {"\xc2\xa0", ' '}, {"\xef\xbb\xbf", ' '}, {"−", '-'}};
  std::string result;
  for (std::size_t at = 0; at < text.size();) {
    const auto found = std::find_if(replacements.begin(), replacements.end(), [&](const auto& each) {
      return text.compare(at, each.first.size(), each.first) == 0;
    });
    result += found != replacements.end()
                  ? found->second
                  : static_cast<char>(std::tolower(static_cast<unsigned char>(text[at])));
    at += found != replacements.end() ? found->first.size() : 1;
  }
  return result;
}

/// The digits of a positive integer, without a sign or leading zeros.
std::string positive(const std::string& column, const std::string& text) {
  const std::size_t first = text.find_first_not_of('0', text[0] == '+' ? 1 : 0);
  if (first == std::string::npos || text.find_first_not_of("0123456789", first) != std::string::npos)
    throw std::runtime_error(column + " must be a positive integer, not '" + text + "'");
  return text.substr(first);
}

Row row_of(const Words& values, const Words& taken_names) {
  if (values.size() != 5)
    throw std::runtime_error("expected 5 values (name m k b cofactor), found " +
                             std::to_string(values.size()));
  const std::string& name = values[0];
  if (name[0] < 'a' || name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos)
    throw std::runtime_error("the name '" + name + "' must be a letter followed by letters, digits or _");
  if (is_among(name, taken_names)) throw std::runtime_error("the name '" + name + "' is taken");

  const std::string m = positive("m", values[1]);
  const std::string k = positive("k", values[2]);
  const std::string cofactor = positive("cofactor", values[4]);
  if (!is_among(values[3], {"1", "+1", "-1"}))
    throw std::runtime_error("b must be +1 or -1, not '" + values[3] + "'");
  if (m.size() > 4 || std::stol(m) > 2000)
    throw std::runtime_error("m = " + m + " is above the limit of 2000");
  if (k.size() > 4 || std::stol(k) >= std::stol(m))
    throw std::runtime_error("k = " + k + " must be less than m = " + m);
  for (const long prime : {2, 3}) {
    if (std::stol(m) % prime == 0)
      throw std::runtime_error("m = " + m + " is divisible by " + std::to_string(prime) +
                               ". It must be prime to 2 and 3");
  }
  return {name, std::stol(m), std::stol(k), std::stol(values[3]), cofactor};
}

std::string type_of(const Row& row) {
  std::string type = row.name;
  for (char& c : type) c = static_cast<char>(std::toupper(c));
  return type;
}

void print(const std::vector<Row>& rows) {
  for (const Row& row : rows) std::printf("%s%c", type_of(row).c_str(), &row == &rows.back() ? '\n' : ';');
  for (const Row& row : rows) {
    const std::string type = type_of(row);
    std::printf(R"(
/// The parameters of %s.
struct %sParameters {
  static constexpr std::string_view name = "%s";  ///< in the command
  static constexpr int m = %ld;  ///< the degree of the field
  static constexpr int k = %ld;  ///< of t^m + t^k + 2
  static constexpr int b = %ld;  ///< of y^2 = x^3 - x + b
  static constexpr std::string_view cofactor = "%s";  ///< in decimal
};

/// The curve over F_{3^%ld}. Broken: not for secrets.
using %s = TernaryCurve<%sParameters>;
)",
                type.c_str(), type.c_str(), row.name.c_str(), row.m, row.k, row.b, row.cofactor.c_str(),
                row.m, type.c_str(), type.c_str());
  }
}

#if defined(CHAR3_WITH_NTL)
constexpr bool checks_arithmetic = true;
#else
constexpr bool checks_arithmetic = false;
#endif

}  // namespace

int main(int argc, char** argv) {
  int number = 1;
  try {
    std::ifstream file(argc == 2 ? argv[1] : "", std::ios::binary);
    if (!file) throw std::runtime_error("the file cannot be read");
    std::istringstream lines(cleaned({std::istreambuf_iterator<char>(file), {}}));
    Words taken_names{"bn254", "bn254_nogami", "alt_bn128", "bn257", "bn462", "bls12_381"};
    std::vector<Row> rows;
    for (std::string line; std::getline(lines, line); ++number) {
      std::istringstream words(line.substr(0, line.find('#')));
      const Words values{std::istream_iterator<std::string>(words), {}};
      if (values.empty() || values == Words{"name", "m", "k", "b", "cofactor"}) continue;
      rows.push_back(row_of(values, taken_names));
      taken_names.push_back(rows.back().name);
      if constexpr (checks_arithmetic) {
        if (const std::string reason = arithmetic_fault(rows.back()); !reason.empty())
          throw std::runtime_error(reason);
      }
    }
    if (rows.empty()) {
      std::puts(" no rows. Expected lines of: name m k b cofactor");
      return 1;
    }
    print(rows);
    return checks_arithmetic || std::all_of(rows.begin(), rows.end(), ships) ? 0 : 2;
  } catch (const std::exception& error) {
    std::printf("%d: %s\n", number, error.what());
    return 1;
  }
}
