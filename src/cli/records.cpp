#include "cli/records.hpp"

#include <algorithm>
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

Batch batch_of(std::span<const Line> lines, LineEnds ends) {
  Batch batch;
  for (const Line& line : lines) {
    if (ends == LineEnds::of_messages) {
      batch.records.push_back({line.number, {line.text}, line.text});
    } else {
      add_values(batch, line);
    }
    if (batch.bad_record) break;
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
