#include "cli/records.hpp"

#include <char3/detail/spans.hpp>

namespace char3::cli {
namespace {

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
      return 1;
    case no_break_space[0]:
      return text.starts_with(no_break_space) ? no_break_space.size() : 0;
    case byte_order_mark[0]:
      return text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0;
    default:
      return 0;
  }
}

std::vector<std::string_view> split_values(std::string_view text) {
  text = text.substr(0, text.find('#'));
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
      batch.records.push_back({number, {text}});
    } else if (auto values = split_values(text); !values.empty()) {
      batch.records.push_back({number, std::move(values)});
      if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff") ||
          text.find('\0') != std::string_view::npos) {
        batch.reject(batch.records.size() - 1, "the input is UTF-16 or binary; save it as UTF-8 text");
      } else if (batch.records.back().values.size() > most_values) {
        batch.reject(batch.records.size() - 1, "the line has more than a million values");
      }
      if (batch.bad_line != 0) break;
    }
  }
  return batch;
}

// The start of a value, fit for a terminal.
std::string excerpt(std::string_view value) {
  constexpr std::size_t longest = 16;
  std::string text(value.substr(0, longest));
  std::replace_if(
      text.begin(), text.end(), [](char c) { return c < ' ' || c > '~'; }, '?');
  return value.size() > longest ? text + "..." : text;
}

}  // namespace

void Batch::reject(std::size_t index, const std::string& why) {
  bad_line = records[index].line;
  problem = why;
  records.resize(index);
}

void Batch::reject_value(std::size_t index, std::size_t column, const std::string& verdict) {
  reject(index, "value " + std::to_string(column + 1) + " ('" + excerpt(records[index].values[column]) +
                    "') is " + verdict);
}

void Batch::require_values(std::size_t count, bool repeats, std::string_view expected) {
  for (std::size_t i = 0; i < records.size(); ++i) {
    const std::size_t found = records[i].values.size();
    if (repeats ? found % count == 0 : found == count) continue;
    reject(i, "expected " + std::string(expected) + ", found " + std::to_string(found) +
                  (found == 1 ? " value" : " values"));
  }
}

void Batch::write(Bytes bytes, std::size_t width) {
  for (; !bytes.empty(); bytes = bytes.subspan(width)) (output += to_hex(bytes.first(width))) += '\n';
}

void process_records(const Arguments& arguments, LineEnds ends, const std::function<void(Batch&)>& work) {
  const unsigned threads = arguments.threads();
  const std::size_t limit = arguments.batch_size * detail::share_count(SIZE_MAX, threads);
  LineReader reader(arguments.file(), ends);
  for (auto lines = reader.next(limit); !lines.empty(); lines = reader.next(limit)) {
    std::vector<Batch> batches(detail::share_count(lines.size(), threads));
    detail::for_each_share(lines.size(), threads, [&](detail::Share share) {
      work(batches[share.index] = batch_of(share.of(std::span<const Line>(lines)), ends));
    });
    for (const Batch& batch : batches) {
      write_output(batch.output);
      if (batch.bad_line != 0) reader.fail(batch.bad_line, batch.problem);
    }
  }
}

}  // namespace char3::cli
