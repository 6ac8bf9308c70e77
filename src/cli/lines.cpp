#include "cli/lines.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <system_error>
#include <utility>

namespace char3::cli {
namespace {

constexpr std::size_t longest_line = std::size_t{16} << 20;
constexpr std::size_t read_size = std::size_t{1} << 20;

[[noreturn]] void fail_with_errno(const std::string& what) {
  throw std::system_error(errno, std::generic_category(), what);
}

/// Such a path may be a secret, so no message shows it.
bool looks_like_a_record(std::string_view path) {
  constexpr std::size_t digits = 16;
  const std::string_view start = path.substr(0, digits);
  return start.size() == digits &&
         start.find_first_not_of("0123456789abcdefABCDEFxX+ ,;[(\"'") == std::string_view::npos;
}

}  // namespace

LineReader::LineReader(const std::string& path, LineEnds ends) : name_("<stdin>"), ends_(ends) {
  if (path == "-") return;
  name_ = path;
  if (input_.open(path)) return;
  fail_with_errno(looks_like_a_record(path)
                      ? "the operand looks like a record, but must name a file of records"
                      : "cannot open " + path);
}

void LineReader::fail(std::uint64_t line, const std::string& problem) const {
  throw InputError(name_ + ":" + std::to_string(line) + ": " + problem);
}

std::vector<Line> LineReader::next(std::size_t limit) {
  std::vector<Line> lines;
  while (lines.size() < limit) {
    if (take_line(lines)) continue;
    if (!lines.empty() || at_end_) break;
    read_more();
  }
  return lines;
}

bool LineReader::take_line(std::vector<Line>& lines) {
  if (start_ == buffer_.size()) return false;
  if (std::exchange(after_return_, false) && buffer_[start_] == '\n') {
    searched_ = ++start_;
    return true;
  }
  const auto found = std::find_if(buffer_.begin() + static_cast<std::ptrdiff_t>(searched_), buffer_.end(),
                                  [&](char c) { return c == '\n' || (c == '\r' && ends_ == LineEnds::any); });
  searched_ = static_cast<std::size_t>(found - buffer_.begin());
  const bool has_end = found != buffer_.end();
  std::string_view text = std::string_view(buffer_).substr(start_, searched_ - start_);
  if (text.ends_with('\r') && (has_end || !at_end_)) text.remove_suffix(1);
  if (text.size() > longest_line) {
    if (lines.empty()) fail(count_ + 1, "the line is longer than the limit of 16 MiB");
    return false;  // the lines before it go first
  }
  if (!has_end && !at_end_) return false;

  const bool has_mark = count_ == 0 && text.starts_with(byte_order_mark);
  if (has_mark) text.remove_prefix(byte_order_mark.size());
  if (has_end || !text.empty()) lines.push_back({++count_, text});  // a mark alone is an empty file
  after_return_ = has_end && *found == '\r';
  start_ = searched_ += has_end ? 1 : 0;
  return true;
}

void LineReader::read_more() {
  buffer_.erase(0, start_);
  searched_ -= std::exchange(start_, 0);
  const std::size_t kept = buffer_.size();
  buffer_.resize(kept + read_size);
  const auto got = input_.read(std::span(buffer_).subspan(kept));
  if (!got) fail_with_errno("cannot read " + name_);
  buffer_.resize(kept + *got);
  at_end_ = *got == 0;
}

void write_output(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    fail_with_errno("cannot write the output");
  }
}

}  // namespace char3::cli
