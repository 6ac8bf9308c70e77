// The text form of curves.
#include <char3/families/curve.hpp>

#include <algorithm>
#include <boost/algorithm/string.hpp>
#include <boost/locale/encoding_utf.hpp>
#include <filesystem>
#include <set>
#include <sstream>

#include "families/keys.hpp"
#include "families/parameters.hpp"
#include "families/pbc_file.hpp"

namespace char3::families::internal {
namespace {

constexpr std::string_view assignment_signs = ":=";  // either, or both as in Magma

std::string trimmed(std::string_view text) {
  return boost::trim_copy_if(std::string(text), [](char c) { return c == ' ' || c == ',' || c == ';'; });
}

bool is_one_word(const std::string& name) {
  return !name.empty() && boost::all(name, boost::is_graph(std::locale::classic()));
}

/// Without the bytes that are not UTF-8.
std::string valid_part(const std::string& text) { return boost::locale::conv::utf_to_utf<char>(text); }

/// The stem of a path as one word: `_` stands for each run of characters that a name should not have.
std::string name_from_path(std::string_view path) {
  const auto is_unfit = !(boost::is_alnum(std::locale::classic()) || boost::is_any_of("+-._"));
  std::vector<std::string> parts;
  boost::split(parts, std::filesystem::path(path).stem().string(), is_unfit);
  std::erase(parts, "");
  return parts.empty() ? "curve" : boost::join(parts, "_");
}

/// Where the next `key =` of a line starts, in the text after an equals sign; its length if there is none.
std::size_t start_of_next_key(std::string_view rest) {
  const std::size_t equals = rest.find_first_of(assignment_signs);
  if (equals == std::string_view::npos) return rest.size();
  const std::string_view before = rest.substr(0, rest.substr(0, equals).find_last_not_of(' ') + 1);
  const std::size_t last_clause = before.find_last_of(",;") + 1;
  const std::size_t last_word = before.find_last_of(" ,;") + 1;
  if (last_clause != 0 && key_named(trimmed(before.substr(last_clause)))) return last_clause;
  const bool is_set_apart = last_clause != 0 && before.find_first_not_of(' ', last_clause) == last_word;
  return is_set_apart || key_named(before.substr(last_word)) ? last_word : rest.size();
}

/// A key may come again only under another name, and with the same value.
void add_entry(const Key& key, Section::Entry entry, Section& section) {
  if (key.variable != 'x') boost::ireplace_all(entry.value, std::string(1, key.variable), "(x)");
  const auto [place, is_new] = section.entries.emplace(key.name, entry);
  if (is_new) return;
  const Section::Entry& first = place->second;
  if (first.written_as == entry.written_as) section.fail_at(entry.line, entry.written_as + " is given twice");
  if (first.value != entry.value) {
    section.fail_at(entry.line, first.written_as + " and " + entry.written_as + " both stand for " +
                                    key.name + "; keep one");
  }
}

/// Adds each `key = value` of a line. A construction is free text, so it takes the rest of its line.
void read_entries(const Line& line, Section& section) {
  for (std::string_view rest = line.text; !rest.empty();) {
    const std::size_t equals = rest.find_first_of(assignment_signs);
    if (equals == std::string_view::npos) {
      section.fail_at(line.number, "expected [name] or key = value, or a file of PBC's with its `type` line");
    }
    const std::string word = trimmed(rest.substr(0, equals));
    const auto key = key_named(word);
    if (!key) {
      section.fail_at(line.number, "unknown key '" + folded(word.substr(0, 40)) + "'; the keys are " +
                                       std::string(main_keys));
    }
    rest.remove_prefix(equals + (rest.substr(equals).starts_with(assignment_signs) ? 2 : 1));
    const std::size_t end = key->name == "construction" ? rest.size() : start_of_next_key(rest);
    add_entry(*key, {trimmed(rest.substr(0, end)), line.number, folded(word)}, section);
    rest.remove_prefix(end);
  }
}

/// Its messages name the line, and not yet the curve.
Section section_of(const std::string& name, Section place, std::span<const Line> lines) {
  if (is_pbc_text(lines)) {
    read_pbc_entries(lines, place);
  } else {
    for (const Line& line : lines) read_entries(line, place);
  }
  place.name = name;
  return place;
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
  if (found == entries.end() || found->second.line == 0) fail_at(line, problem);
  const std::string& written = found->second.written_as;
  const bool is_renamed = !written.empty() && written != folded(key);
  fail_at(found->second.line,
          problem + (is_renamed ? " (" + written + " is read as " + std::string(key) + ")" : ""));
}

void Section::fail_at(std::size_t at, const std::string& problem) const {
  const std::string text = valid_part(problem);  // an excerpt may end inside a character
  throw CurveError(source.empty() ? text
                                  : source + ":" + std::to_string(at) + ": " +
                                        (name.empty() ? "" : "curve " + name + ": ") + text);
}

std::vector<Section> read_sections(std::string_view text, std::string_view source) {
  Section place{{}, std::string(source), 1, {}};  // where the section that is being read starts
  if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff") ||
      text.find('\0') != std::string_view::npos) {
    place.fail({}, "the file is UTF-16 or binary; save it as UTF-8 text");
  }
  std::vector<Section> sections;
  std::set<std::string> names;
  std::string name;
  std::vector<Line> body;
  std::istringstream lines(in_plain_characters(text));
  std::size_t number = 1;
  for (std::string line; std::getline(lines, line); ++number) {
    const bool is_ini_comment = boost::trim_left_copy(line, std::locale::classic()).starts_with(';');
    line = trimmed(std::string_view(line).substr(0, line.find('#')));
    if (line.empty() || is_ini_comment) continue;
    if (valid_part(line) != line) place.fail_at(number, "the line is not UTF-8; save the file as UTF-8 text");
    if (std::ranges::any_of(line, boost::is_cntrl(std::locale::classic())))
      place.fail_at(number, "the line has a control character");
    if (line.starts_with('[') && line.find(']') != std::string::npos) {
      if (name.empty() && !body.empty()) place.fail_at(body[0].number, "expected a [name] line first");
      if (!name.empty()) sections.push_back(section_of(name, place, std::exchange(body, {})));
      place.line = number;
      const bool is_alone = line.ends_with(']') && is_one_word(trimmed(line.substr(1, line.size() - 2)));
      const std::size_t end = is_alone ? line.size() - 1 : line.find(']');
      name = trimmed(line.substr(1, end - 1));
      if (!is_one_word(name)) place.fail({}, "a curve's name must be one word in ASCII");
      if (!names.insert(folded(name)).second) place.fail({}, "there is already a curve named " + name);
      line = trimmed(line.substr(end + 1));
    }
    if (!line.empty()) body.push_back({line, number});
  }
  if (name.empty() && body.empty())
    throw CurveError(std::string(source) + ": no curves; expected a [name] line and its keys");
  sections.push_back(section_of(name.empty() ? name_from_path(source) : name, place, body));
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
  if (g2_from_g1) text << "g2_from_g1 = 1\n";
  return text.str();
}

}  // namespace char3::families::internal
