// The text form of curves.
#include <char3/families/curve.hpp>

#include <algorithm>
#include <boost/algorithm/string.hpp>
#include <set>
#include <sstream>

#include "families/parameters.hpp"

namespace char3::families::internal {
namespace {

constexpr std::string_view known_keys =
    " level, k, construction, family, d, p(x), r(x), t(x), x0, p, r, r_cofactor, t, a, b, modulus, "
    "twist_degree, "
    "optimal_ate_vector, optimal_twisted_ate_vector,";

std::string trimmed(std::string_view text) {
  return boost::trim_copy_if(std::string(text), [](char c) { return c == ' ' || c == ',' || c == ';'; });
}

bool is_key(const std::string& word) {
  return word.find(',') == std::string::npos && known_keys.find(" " + word + ",") != std::string_view::npos;
}

bool is_one_word(const std::string& name) {
  return !name.empty() && boost::all(name, boost::is_graph(std::locale::classic()));
}

/// Where the next `key =` of a line starts, in the text after an equals sign; its length if there is none.
std::size_t start_of_next_key(std::string_view rest) {
  const std::size_t equals = rest.find('=');
  if (equals == std::string_view::npos || equals == 0) return rest.size();
  const std::size_t start = rest.find_last_of(" ,;", rest.find_last_not_of(' ', equals - 1)) + 1;
  if (start > equals) return rest.size();
  const std::string before =
      boost::trim_right_copy(std::string(rest.substr(0, start)), std::locale::classic());
  const bool is_set_apart = before.ends_with(',') || before.ends_with(';');
  return is_set_apart || is_key(folded(trimmed(rest.substr(start, equals - start)))) ? start : rest.size();
}

/// Adds each `key = value` of a line. A construction is free text, so it takes the rest of its line.
void read_entries(std::string_view line, const Section& place, Section& section) {
  while (!line.empty()) {
    const std::size_t equals = line.find('=');
    const std::string key = folded(trimmed(line.substr(0, equals)));
    if (!is_key(key)) {
      place.fail({}, "unknown key '" + key.substr(0, 40) + "'; the keys are" +
                         std::string(known_keys.substr(0, known_keys.size() - 1)));
    }
    line.remove_prefix(equals + 1);
    const std::size_t end = key == "construction" ? line.size() : start_of_next_key(line);
    if (!section.entries.emplace(key, Section::Entry{trimmed(line.substr(0, end)), place.line}).second)
      place.fail({}, key + " is given twice");
    line.remove_prefix(end);
  }
}

std::string as_list(const ZZX& vector) {
  std::string text;
  for (const ZZ& c : vector.rep) text.append(text.empty() ? "" : " ").append(decimal(c));
  return text;
}

}  // namespace

std::string folded(std::string_view text) {
  return boost::to_lower_copy(std::string(text), std::locale::classic());
}

std::string in_plain_characters(std::string_view text) {
  std::string plain(text);
  for (const auto& [from, to] :
       std::initializer_list<std::pair<const char*, const char*>>{{"\xef\xbb\xbf", ""},
                                                                  {"\r\n", "\n"},
                                                                  {"\r", "\n"},
                                                                  {"\t", " "},
                                                                  {"\xc2\xa0", " "},
                                                                  {"\"", " "},
                                                                  {"\xe2\x88\x92", "-"},
                                                                  {"\xe2\x80\x93", "-"}}) {
    boost::replace_all(plain, from, to);
  }
  return plain;
}

void Section::fail(std::string_view key, const std::string& problem) const {
  const auto found = entries.find(key);
  const std::size_t at = found != entries.end() && found->second.line != 0 ? found->second.line : line;
  throw CurveError(source.empty() ? problem
                                  : source + ":" + std::to_string(at) + ": " +
                                        (name.empty() ? "" : "curve " + name + ": ") + problem);
}

std::vector<Section> read_sections(std::string_view text, std::string_view source) {
  Section place{{}, std::string(source), 1, {}};
  if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff") ||
      text.find('\0') != std::string_view::npos) {
    place.fail({}, "the file is UTF-16 or binary; save it as UTF-8 text");
  }
  std::vector<Section> sections;
  std::set<std::string> names;
  std::istringstream lines(in_plain_characters(text));
  for (std::string line; std::getline(lines, line); ++place.line) {
    const bool is_ini_comment = boost::trim_left_copy(line, std::locale::classic()).starts_with(';');
    line = trimmed(std::string_view(line).substr(0, line.find('#')));
    if (line.empty() || is_ini_comment) continue;
    if (line.starts_with('[') && line.find(']') != std::string::npos) {
      const bool is_alone = line.ends_with(']') && is_one_word(trimmed(line.substr(1, line.size() - 2)));
      const std::size_t end = is_alone ? line.size() - 1 : line.find(']');
      const std::string name = trimmed(line.substr(1, end - 1));
      if (!is_one_word(name)) place.fail({}, "a curve's name must be one word in ASCII");
      if (!names.insert(folded(name)).second) place.fail({}, "there is already a curve named " + name);
      sections.emplace_back(place).name = name;
      line = trimmed(line.substr(end + 1));
      if (line.empty()) continue;
    }
    if (line.find('=') == std::string::npos) place.fail({}, "expected [name] or key = value");
    if (sections.empty()) place.fail({}, "expected a [name] line before the first key");
    read_entries(line, place, sections.back());
  }
  if (sections.empty())
    throw CurveError(std::string(source) + ": no curves; expected a [name] line and its keys");
  return sections;
}

std::string Parameters::to_text() const {
  std::ostringstream text;
  text.imbue(std::locale::classic());
  text << '[' << name << "]\n";
  if (level != 0) text << "level = " << level << '\n';
  text << "k = " << k << '\n';
  if (!construction.empty()) text << "construction = " << construction << '\n';
  if (discriminant != 0) text << "D = " << discriminant << '\n';
  if (family) {
    text << "p(x) = " << family->p.to_string('x') << "\nr(x) = " << family->r.to_string('x')
         << "\nt(x) = " << family->t.to_string('x') << "\nx0 = " << family->x0 << '\n';
  }
  text << "p = " << p << "\nr = " << r << '\n';
  if (family) text << "r_cofactor = " << family->r_cofactor << '\n';
  text << "t = " << t << "\na = " << a << "\nb = " << b
       << "\nmodulus = " << RationalPolynomial{modulus}.to_string('X') << "\ntwist_degree = " << twist_degree
       << "\noptimal_ate_vector = " << as_list(ate_vector) << '\n';
  if (twist_degree > 2) text << "optimal_twisted_ate_vector = " << as_list(twisted_vector) << '\n';
  return text.str();
}

}  // namespace char3::families::internal
