#include "cli/words.hpp"

#include <algorithm>

#include "cli/lines.hpp"

namespace char3::cli {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t npos = std::string_view::npos;

// The length of the separator that `text` starts with, or 0. Spreadsheets add the quotes and no-break spaces.
std::size_t separator_length(std::string_view text) {
  constexpr std::string_view no_break_space = "\xc2\xa0";
  switch (text[0]) {
    case ' ':
    case '\t':
    case ',':
    case ';':
    case '"':
    case '\'':
    case '[':
    case ']':
    case '(':
    case ')':
      return 1;
    case no_break_space[0]:
      return text.starts_with(no_break_space) ? no_break_space.size() : 0;
    case byte_order_mark[0]:
      return text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0;
    default:
      return 0;
  }
}

/// How a character changes the depth of brackets.
int nesting_of(char c) { return c == '[' || c == '(' ? 1 : c == ']' || c == ')' ? -1 : 0; }

/// The length of the word that `text` starts with, or 0.
std::size_t word_length(std::string_view text) {
  std::size_t length = 0;
  while (length < text.size() && separator_length(text.substr(length)) == 0) ++length;
  return length;
}

bool is_among(char c, std::string_view set) { return set.find(c) != npos; }

/// Whether a text starts with what a spreadsheet writes for a cell that has no value, in any language: #N/A,
/// #REF!, #NAME?, #NV, or #### where the column is too narrow.
bool starts_with_error_cell(std::string_view text, bool follows_a_word) {
  const std::string_view word = text.substr(0, word_length(text));
  const std::string_view rest = text.substr(word.size());
  if (word.size() < 3) return false;
  const bool is_whole_cell = !rest.starts_with(' ') || rest.starts_with(" #");
  if (word.find_first_not_of('#') == npos) return is_whole_cell && (follows_a_word || !rest.empty());
  const bool is_marked = word[2] == '/' || is_among(word.back(), "!?");
  return is_marked ||
         (is_whole_cell && std::ranges::none_of(word, [](char c) { return c >= 'a' && c <= 'z'; }));
}

/// How many times the separators between two words start a new cell. Beside a comma, a tab is white space.
std::size_t cell_ends(std::string_view gap) {
  const auto marks = std::ranges::count_if(gap, [](char c) { return c == ',' || c == ';'; });
  return static_cast<std::size_t>(marks != 0 ? marks : std::ranges::count(gap, '\t'));
}

}  // namespace

std::string_view without_comment(std::string_view line) {
  const std::size_t at = line.find('#');
  if (at == npos) return line;
  const std::string_view before = line.substr(0, at);
  const bool follows_a_word = !words_of(before).empty();
  const bool is_set_apart =
      !follows_a_word || is_among(before.back(), " \t") || at + 1 == line.size() || line[at + 1] == ' ';
  return is_set_apart && !starts_with_error_cell(line.substr(at), follows_a_word) ? before : line;
}

std::vector<std::string_view> words_of(std::string_view text) {
  std::vector<std::string_view> words;
  while (!text.empty() && words.size() <= most_words) {
    const std::size_t length = word_length(text);
    if (length > 0) words.push_back(text.substr(0, length));
    text.remove_prefix(length > 0 ? length : separator_length(text));
  }
  return words;
}

// Empty cells at one end only are a short row, or a table that starts further right. At both ends, the row
// may have lost its first and its last value.
std::optional<std::size_t> first_shifted_word(std::string_view text,
                                              std::span<const std::string_view> words) {
  const auto gap_before = [&](std::size_t i) {
    return std::string_view(i == 0 ? text.begin() : words[i - 1].end(),
                            i == words.size() ? text.end() : words[i].begin());
  };
  for (const char mark : {',', ';', '\t'}) {
    if (words.size() > 1 && is_among(mark, gap_before(0)) && is_among(mark, gap_before(1)) &&
        is_among(mark, gap_before(words.size())))
      return 0;
  }
  for (std::size_t i = 1; i < words.size(); ++i) {
    if (cell_ends(gap_before(i)) > 1) return i;
  }
  return std::nullopt;
}

bool has_brackets(std::string_view text) {
  return std::ranges::any_of("[]()"sv, [&](char c) { return text.find(c) != std::string_view::npos; });
}

bool closes_its_brackets(std::string_view text) {
  int depth = 0;
  return std::ranges::all_of(text, [&](char c) { return (depth += nesting_of(c)) >= 0; }) && depth == 0;
}

std::string plain_text(std::string_view text) {
  std::string plain;
  for (int depth = 0; !text.empty();) {
    const std::size_t length = separator_length(text);
    depth += nesting_of(text[0]);
    plain += length == 0 || nesting_of(text[0]) != 0 || (text[0] == ',' && depth > 0) ? text[0] : ' ';
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  plain.erase(plain.find_last_not_of(" ,[(") + 1);  // what opens the next value
  return plain;
}

}  // namespace char3::cli
