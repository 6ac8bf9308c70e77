// `char3 row`: what it prints is a fields file.
#include <charconv>
#include <sstream>

#include "cli/commands.hpp"
#include "cli/lines.hpp"
#include "cli/progress.hpp"
#include "rows/search.hpp"

namespace char3::cli {
namespace {

long size_in(const std::string& text, const std::string& what, long limit) {
  long size = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), size);
  if (text.empty() || end != text.data() + text.size() || text[0] == '-' ||
      (error == std::errc() && size == 0))
    throw UsageError(
        what + " must be a positive whole number, as in `char3 row 167` or `char3 row bn 256 --count 5`");
  if (error != std::errc() || size > limit)
    throw UsageError(what + " is above the limit of " + std::to_string(limit));
  return size;
}

std::string ternary_text(long m, std::size_t count, const rows::Progress& progress) {
  const auto found = rows::ternary_rows(m, progress);
  std::ostringstream out;
  out << "# y^2 = x^3 - x + b over F_3[t]/(t^m + t^k + 2). These curves are broken: never use them for "
         "secrets.\n"
      << "# name m k b cofactor\n";
  for (std::size_t i = 0; i < std::min(count, found.size()); ++i) {
    const auto& [degree, k, b, cofactor] = found[i];
    out << "f3_" << degree << (i == 0 ? "" : "_" + std::to_string(i + 1)) << ' ' << degree << ' ' << k << ' '
        << (b > 0 ? "+1 " : "-1 ") << cofactor << '\n';
  }
  return out.str();
}

/// Every name has a number, since a built-in curve may have the plain one.
std::string prime_text(const std::string& family, long bits, std::size_t count,
                       const rows::Progress& progress) {
  std::ostringstream out;
  out << "# y^2 = x^3 + b, with a p of " << bits
      << " bits. char3 does not rate the security of these curves.\n"
      << "# name family x0 b i^2 c0 c1\n";
  int number = 0;
  for (const auto& [row, weight, order_bits] : rows::prime_rows(family, bits, count, progress)) {
    out << family << (family == "bn" ? "" : "_") << bits << '_' << ++number << ' ' << family << ' '
        << row.seed << ' ' << row.b << ' ' << row.i_squared << ' ' << row.c0 << ' ' << row.c1 << "  # weight "
        << weight << ", and an order of " << order_bits << " bits\n";
  }
  return out.str();
}

std::string rows_text(const Arguments& arguments) {
  std::optional<std::size_t> count;
  if (const auto given = arguments.options.find("count"); given != arguments.options.end())
    count = static_cast<std::size_t>(size_in(given->second, "--count", 100));
  ProgressLine line;
  const rows::Progress progress = [&](const std::string& step) { line.show(step); };
  const Names families{"ternary", "bn", "bls12", "bls24"};
  const bool has_family = arguments.operands.size() == 2;
  const std::string family(
      families[has_family ? index_among("the first of two operands", arguments.subject(), families) : 0]);
  if (family == "ternary") {
    const std::string m = has_family ? arguments.operands[1] : arguments.subject();
    return ternary_text(size_in(m, "the size", rows::largest_m), count.value_or(SIZE_MAX), progress);
  }
  return prime_text(family, size_in(arguments.operands[1], "the size of p", rows::most_bits_of_p),
                    count.value_or(3), progress);
}

}  // namespace

void find_rows(const Arguments& arguments) { write_output(rows_text(arguments)); }

}  // namespace char3::cli
