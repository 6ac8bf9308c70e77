#include "cli/records.hpp"

#include <algorithm>
#include <boost/locale/encoding_utf.hpp>
#include <future>

#include "cli/words.hpp"

namespace char3::cli {
namespace {

bool is_utf16_or_binary(std::string_view line) {
  return line.starts_with("\xff\xfe") || line.starts_with("\xfe\xff") ||
         line.find('\0') != std::string_view::npos;
}

void add_values(Batch& batch, const Line& line) {
  const std::string_view content = without_comment(line.text);
  const bool is_list = has_brackets(content);
  auto words = words_of(content);
  if (!is_list && words.empty()) return;
  const std::size_t index = batch.records.size();
  const auto& values = batch.records.emplace_back(Record{line.number, std::move(words), content}).values;
  const auto marked = std::ranges::find_if(
      values, [](std::string_view value) { return value.find('#') != std::string_view::npos; });
  if (is_utf16_or_binary(line.text)) {
    batch.reject(index, "the input is UTF-16 or binary; save it as UTF-8 text");
  } else if (values.size() > most_words) {
    batch.reject(index, "the line has more than a million values");
  } else if (marked != values.end()) {
    batch.reject_value(
        index, static_cast<std::size_t>(marked - values.begin()),
        "a spreadsheet's error, or has a stray #; to start a comment, put a space after the #");
  } else if (is_list && !closes_its_brackets(content)) {
    batch.reject(index, "the brackets do not match; put each record on one line, as `jq -c` does");
  } else if (const auto shifted = first_shifted_word(content, values)) {
    batch.reject_value(index, *shifted, "after an empty cell; fill that cell or remove it");
  }
}

/// Why a line's bytes may not be the message that its writer saw; empty if they are.
std::string_view doubt_about(std::string_view message) {
  if (is_utf16_or_binary(message)) return "the input is UTF-16, UTF-32 or binary; save it as UTF-8 text";
  if (message.find('\r') != std::string_view::npos)
    return "the line has a carriage return; save the input with LF or CRLF line ends";
  if (message.starts_with(byte_order_mark)) return "the line starts with a byte-order mark; remove it";
  if (boost::locale::conv::utf_to_utf<char>(message.data(), message.data() + message.size()) != message)
    return "the line is not UTF-8; save the input as UTF-8 text";
  return {};
}

void add_message(Batch& batch, const Line& line) {
  batch.records.push_back({line.number, {line.text}, line.text});
  if (const std::string_view doubt = doubt_about(line.text); !doubt.empty())
    batch.reject(batch.records.size() - 1, std::string(doubt) + ", or give any bytes with --hex");
}

void add_hex_message(Batch& batch, const Line& line) {
  auto words = words_of(line.text);
  if (words.empty()) words.push_back(line.text.substr(0, 0));
  const bool is_one_word = words.size() == 1;
  batch.records.push_back({line.number, std::move(words), line.text});
  if (is_utf16_or_binary(line.text)) {
    batch.reject(batch.records.size() - 1, "the input is UTF-16 or binary; save it as UTF-8 text");
  } else if (!is_one_word) {
    batch.reject(batch.records.size() - 1, "expected the hex of one message, as one word");
  }
}

/// How many of the words of `text` that are left make a point such as (x : y : 1), if they start with one.
std::optional<std::size_t> words_of_sage_point(std::string_view text,
                                               std::span<const std::string_view> left) {
  const std::string_view before(text.begin(), left[0].begin());
  if (const std::size_t last = before.find_last_not_of(" \t");
      last == std::string_view::npos || before[last] != '(')
    return std::nullopt;
  std::string_view inside = text.substr(before.size());
  inside = inside.substr(0, inside.find_first_of("()"));
  if (inside.find(':') == std::string_view::npos) return std::nullopt;
  return std::ranges::find_if(left, [&](std::string_view word) { return word.begin() >= inside.end(); }) -
         left.begin();
}

Batch batch_of(std::span<const Line> lines, Content content) {
  const auto add = content == Content::values    ? add_values
                   : content == Content::message ? add_message
                                                 : add_hex_message;
  Batch batch;
  for (std::size_t i = 0; i < lines.size() && !batch.bad_record; ++i) add(batch, lines[i]);
  return batch;
}

/// The lines as one batch for each thread, after `work`.
std::vector<Batch> worked_batches(std::span<const Line> lines, Content content, std::size_t threads,
                                  const std::function<void(Batch&)>& work) {
  std::vector<Batch> batches(std::min(threads, lines.size()));
  const auto work_on = [&](std::size_t i) {
    const std::size_t begin = i * lines.size() / batches.size();
    work(batches[i] =
             batch_of(lines.subspan(begin, (i + 1) * lines.size() / batches.size() - begin), content));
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
  return cli::plain_text(count < values.size() ? text.substr(0, offset_of(count)) : text);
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

void Batch::join_words(Extent first, Extent second) {
  if (first.words == 1 && second.words == 1) return;
  for (Record& record : records) {
    std::vector<std::string_view> values;
    for (std::span rest(record.values); !rest.empty();) {
      const Extent extent = values.size() % 2 == 0 ? first : second;
      std::size_t count =
          extent.zero_stands_alone && rest[0] == "0" ? 1 : std::min(extent.words, rest.size());
      if (extent.may_have_colons) count = words_of_sage_point(record.text, rest).value_or(count);
      values.emplace_back(rest[0].begin(), rest[count - 1].end());
      rest = rest.subspan(count);
    }
    record.values = std::move(values);
  }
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

void process_records(const Arguments& arguments, Content content, const std::function<void(Batch&)>& work) {
  const std::size_t threads = arguments.threads();
  const std::size_t limit = arguments.batch_size * threads;
  LineReader reader(arguments.file(), content == Content::message ? LineEnds::of_messages : LineEnds::any);
  for (auto lines = reader.next(limit); !lines.empty(); lines = reader.next(limit)) {
    for (const Batch& batch : worked_batches(lines, content, threads, work)) {
      write_output(batch.output);
      if (batch.bad_record) reader.fail(batch.bad_record->line, batch.problem);
    }
  }
}

}  // namespace char3::cli
