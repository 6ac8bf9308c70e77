#include "cli/records.hpp"

#include <algorithm>
#include <future>

namespace char3::cli {
namespace {

using namespace std::string_view_literals;

// More than fit the longest line, unless they are too short to be values. It bounds the memory of a record.
constexpr std::size_t most_values = std::size_t{1} << 20;

// The length of the separator that `text` starts with, or 0. Spreadsheets add the quotes and no-break spaces.
std::size_t separator_length(std::string_view text) {
  constexpr std::string_view no_break_space = "\xc2\xa0";
  constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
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

bool has_brackets(std::string_view text) {
  return std::ranges::any_of("[]()"sv, [&](char c) { return text.find(c) != std::string_view::npos; });
}

/// A list that goes on over several lines would silently become several records.
bool closes_its_brackets(std::string_view text) {
  int depth = 0;
  return std::ranges::all_of(text, [&](char c) { return (depth += nesting_of(c)) >= 0; }) && depth == 0;
}

std::vector<std::string_view> split_values(std::string_view text) {
  std::vector<std::string_view> values;
  while (!text.empty() && values.size() <= most_values) {
    std::size_t length = 0;
    while (length < text.size() && separator_length(text.substr(length)) == 0) ++length;
    if (length > 0) values.push_back(text.substr(0, length));
    text.remove_prefix(length > 0 ? length : separator_length(text));
  }
  return values;
}

Batch batch_of(std::span<const Line> lines, LineEnds ends) {
  Batch batch;
  for (const auto& [number, text] : lines) {
    if (ends == LineEnds::of_messages) {
      batch.records.push_back({number, {text}, text});
      continue;
    }
    const std::string_view content = text.substr(0, text.find('#'));
    const bool is_list = has_brackets(content);
    if (auto values = split_values(content); is_list || !values.empty()) {
      batch.records.push_back({number, std::move(values), content});
      if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff") ||
          text.find('\0') != std::string_view::npos) {
        batch.reject(batch.records.size() - 1, "the input is UTF-16 or binary; save it as UTF-8 text");
      } else if (batch.records.back().values.size() > most_values) {
        batch.reject(batch.records.size() - 1, "the line has more than a million values");
      } else if (is_list && !closes_its_brackets(content)) {
        batch.reject(batch.records.size() - 1,
                     "the brackets do not match; put each record on one line, as `jq -c` does");
      }
      if (batch.bad_record) break;
    }
  }
  return batch;
}

/// The lines as one batch for each thread, after `work`.
std::vector<Batch> worked_batches(std::span<const Line> lines, LineEnds ends, std::size_t threads,
                                  const std::function<void(Batch&)>& work) {
  std::vector<Batch> batches(std::min(threads, lines.size()));
  const auto work_on = [&](std::size_t i) {
    const std::size_t begin = i * lines.size() / batches.size();
    work(batches[i] = batch_of(lines.subspan(begin, (i + 1) * lines.size() / batches.size() - begin), ends));
  };
  std::vector<std::future<void>> others;
  try {
    while (others.size() + 1 < batches.size())
      others.push_back(std::async(std::launch::async, work_on, others.size() + 1));
  } catch (const std::system_error& error) {
    throw std::system_error(error.code(), "a thread could not start (number " +
                                              std::to_string(others.size() + 2) + " of " +
                                              std::to_string(batches.size()) + "; ask for fewer --threads)");
  }
  work_on(0);
  for (auto& other : others) other.get();
  return batches;
}

}  // namespace

std::string Record::plain_text(std::size_t count) const {
  std::string_view rest = count < values.size() ? text.substr(0, offset_of(count)) : text;
  std::string plain;
  for (int depth = 0; !rest.empty();) {
    const std::size_t length = separator_length(rest);
    depth += nesting_of(rest[0]);
    plain += length == 0 || nesting_of(rest[0]) != 0 || (rest[0] == ',' && depth > 0) ? rest[0] : ' ';
    rest.remove_prefix(std::max<std::size_t>(length, 1));
  }
  plain.erase(plain.find_last_not_of(" ,[(") + 1);  // what opens the next value
  return plain;
}

bool Record::is_in_parentheses(std::size_t column) const {
  const std::size_t offset = offset_of(column);
  return text.substr(0, offset).ends_with('(') &&
         text.substr(offset + values[column].size()).starts_with(')');
}

void Batch::reject(std::size_t index, const std::string& why) {
  bad_record = std::move(records[index]);
  problem = why;
  records.resize(index);
}

void Batch::reject_value(std::size_t index, std::size_t column, const std::string& verdict) {
  reject(index, "value " + std::to_string(column + 1) + " (from column " +
                    std::to_string(records[index].offset_of(column) + 1) + ") is " + verdict);
}

void Batch::require_values(std::size_t count, bool repeats, std::string_view expected) {
  for (std::size_t i = 0; i < records.size(); ++i) {
    const std::size_t found = records[i].values.size();
    if (repeats ? found > 0 && found % count == 0 : found == count) continue;
    reject(i, "expected " + std::string(expected) + ", found " + std::to_string(found) +
                  (found == 1 ? " value" : " values"));
  }
}

void Batch::write(Bytes bytes, std::size_t width) {
  for (; !bytes.empty(); bytes = bytes.subspan(width)) (output += to_hex(bytes.first(width))) += '\n';
}

void process_records(const Arguments& arguments, LineEnds ends, const std::function<void(Batch&)>& work) {
  const std::size_t threads = arguments.threads();
  const std::size_t limit = arguments.batch_size * threads;
  LineReader reader(arguments.file(), ends);
  for (auto lines = reader.next(limit); !lines.empty(); lines = reader.next(limit)) {
    for (const Batch& batch : worked_batches(lines, ends, threads, work)) {
      write_output(batch.output);
      if (batch.bad_record) reader.fail(batch.bad_record->line, batch.problem);
    }
  }
}

}  // namespace char3::cli
