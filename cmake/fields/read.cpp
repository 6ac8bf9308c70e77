// Reads a fields file and declares a curve for each row. Usage: read_fields FILE PROJECT_FOLDER
//
// It prints a CMake script that lists the curves. At the first bad row it prints "LINE: reason" and ends with
// status 1. Without CHAR3_WITH_NTL it has no arithmetic; see Status.
#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <sstream>
#include <stdexcept>
#include <vector>

#include "declarations.hpp"

namespace {

using Words = std::vector<std::string>;

enum Status : unsigned char {
  done = 0,
  bad_row = 1,
  unchecked = 2,  // a ternary row that does not ship was taken on trust
  needs_ntl = 3,  // nothing was printed, for a row over a prime field
};

#if defined(CHAR3_WITH_NTL)
constexpr bool has_ntl = true;
#else
constexpr bool has_ntl = false;
#endif

bool is_among(const std::string& word, const Words& words) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

/// The tests check these.
bool ships(const TernaryRow& row) {
  return is_among(
      std::to_string(row.m) + " " + std::to_string(row.k) + " " + std::to_string(row.b) + " " + row.cofactor,
      {"79 26 -1 1", "97 12 1 7", "163 80 -1 1", "193 12 -1 1", "239 24 -1 1", "353 142 -1 1"});
}

std::string text_of(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("the file cannot be read");
  return {std::istreambuf_iterator<char>(file), {}};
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

long small_integer(const std::string& column, const std::string& text, long limit) {
  const std::size_t first = text[0] == '+' || text[0] == '-' ? 1 : 0;
  if (text.size() == first || text.find_first_not_of("0123456789", first) != std::string::npos)
    throw std::runtime_error(column + " must be an integer, not '" + text + "'");
  if (text.size() > 9 || std::abs(std::stol(text)) > limit)
    throw std::runtime_error(column + " = " + text + " is above the limit of " + std::to_string(limit) +
                             " in absolute value");
  return std::stol(text);
}

bool names_a_family(const Words& values) {
  return values.size() > 1 && std::isalpha(static_cast<unsigned char>(values[1][0])) != 0 &&
         (values.size() != 5 || values[1][0] == 'b');
}

PrimeRow prime_row_of(const Words& values) {
  if (!is_among(values[1], {"bn", "bls12", "bls24"}))
    throw std::runtime_error("the family must be bn, bls12 or bls24, not '" + values[1] + "'");
  if (values.size() != 7) {
    throw std::runtime_error("expected 7 values (name family x0 b i^2 c0 c1), found " +
                             std::to_string(values.size()) +
                             (values.size() > 7 ? "; write x0 without spaces or commas" : ""));
  }
  return {values[1],
          values[2],
          small_integer("b", values[3], 65535),
          small_integer("i^2", values[4], 255),
          small_integer("c0", values[5], 255),
          small_integer("c1", values[6], 255)};
}

TernaryRow ternary_row_of(const Words& values) {
  if (values.size() != 5) {
    throw std::runtime_error(
        "expected 5 values (name m k b cofactor) or 7 (name family x0 b i^2 c0 c1), found " +
        std::to_string(values.size()));
  }
  const std::string m = positive("m", values[1]);
  const std::string k = positive("k", values[2]);
  const std::string cofactor = positive("cofactor", values[4]);
  if (!is_among(values[3], {"1", "+1", "-1"}))
    throw std::runtime_error("b must be +1 or -1, not '" + values[3] + "'");
  if (m.size() > 4 || std::stol(m) > char3::rows::largest_m)
    throw std::runtime_error("m = " + m + " is above the limit of " + std::to_string(char3::rows::largest_m));
  if (k.size() > 4 || std::stol(k) >= std::stol(m))
    throw std::runtime_error("k = " + k + " must be less than m = " + m);
  for (const long prime : {2, 3}) {
    if (std::stol(m) % prime == 0)
      throw std::runtime_error("m = " + m + " is divisible by " + std::to_string(prime) +
                               ". It must be prime to 2 and 3");
  }
  return {std::stol(m), std::stol(k), std::stol(values[3]), cofactor};
}

/// The names and types that curves may no longer take.
class TakenNames {
 public:
  explicit TakenNames(std::filesystem::path project) : project_(std::move(project)) {}

  void take(const std::string& name, const std::string& type) {
    if (name[0] < 'a' || name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos)
      throw std::runtime_error("the name '" + name + "' must be a letter followed by letters, digits or _");
    if (is_among(name, words_) || is_among(type, words_))
      throw std::runtime_error("the name '" + name + "' is taken");
    if (is_research_curve(name))
      throw std::runtime_error("the name '" + name + "' is taken by a research curve");
    words_.insert(words_.end(), {name, type});
  }

  /// The type of a curve over a prime field is spelled as the library's are.
  void require_unused(const std::string& type) const {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(project_ / "include")) {
      if (entry.is_regular_file() && declares(text_of(entry), type))
        throw std::runtime_error("the name is taken: the library has a type " + type);
    }
  }

 private:
  /// In the name of a curve, - and _ are alike.
  [[nodiscard]] bool is_research_curve(const std::string& name) const {
    std::string curves = text_of(project_ / "src/families/curves.txt");
    std::replace(curves.begin(), curves.end(), '-', '_');
    return curves.find("[" + name + "]") != std::string::npos;
  }

  /// At the start of a line, and so not as a member.
  static bool declares(const std::string& header, const std::string& type) {
    for (const char* keyword : {"\nclass ", "\nstruct ", "\nusing ", "\nconcept ", "\nenum class "}) {
      for (const char* end : {" ", ";", "Parameters "}) {
        if (header.find(keyword + type + end) != std::string::npos) return true;
      }
    }
    return false;
  }

  std::filesystem::path project_;
  Words words_{"bn254", "bn254_nogami", "alt_bn128", "bn257", "bn462", "bls12_381", "bls24_509", "bls48_581"};
};

/// Adds the row's curve to the script.
Status declare(const Words& values, TakenNames& names, std::string& script) {
  const std::string& name = values[0];
  if (!names_a_family(values)) {
    const TernaryRow row = ternary_row_of(values);
    names.take(name, ternary_type(name));
    if constexpr (has_ntl) check_arithmetic(row);
    script += declaration(name, row);
    return has_ntl || ships(row) ? done : unchecked;
  }
  const PrimeRow row = prime_row_of(values);
  names.take(name, prime_type(name));
  names.require_unused(prime_type(name));
  if constexpr (has_ntl) script += declaration(name, row, facts_of(row));
  return has_ntl ? done : needs_ntl;
}

}  // namespace

int main(int argc, char** argv) {
  int number = 1;
  try {
    if (argc != 3) throw std::runtime_error("usage: read_fields FILE PROJECT_FOLDER");
    std::istringstream lines(cleaned(text_of(argv[1])));
    TakenNames names(argv[2]);
    std::string script;
    Status status = done;
    for (std::string line; std::getline(lines, line) && status != needs_ntl; ++number) {
      std::istringstream words(line.substr(0, line.find('#')));
      const Words values{std::istream_iterator<std::string>(words), {}};
      const bool is_heading = values == Words{"name", "m", "k", "b", "cofactor"} ||
                              (values.size() > 1 && values[0] == "name" && values[1] == "family");
      if (!values.empty() && !is_heading) status = std::max(status, declare(values, names, script));
    }
    if (status == done && script.empty()) {
      std::puts(" no rows. Expected lines of: name m k b cofactor, or: name family x0 b i^2 c0 c1");
      return bad_row;
    }
    std::fputs(script.c_str(), stdout);
    return status;
  } catch (const std::exception& error) {
    std::printf("%d: %s\n", number, error.what());
    return bad_row;
  }
}
