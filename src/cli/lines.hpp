// Reading lines as they arrive, and writing results. Failures throw std::runtime_error: status 1.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <vector>

#include "platform/console.hpp"

namespace char3::cli {

inline constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";

struct Line {
  std::uint64_t number;
  std::string_view text;  // without its end, or the byte-order mark that starts a file
};

/// What ends a line. Among messages a carriage return alone does not, since it may be data.
enum class LineEnds : std::uint8_t { any, of_messages };

class LineReader {
 public:
  /// The path "-" is standard input.
  LineReader(const std::string& path, LineEnds ends);

  /// Up to `limit` lines, valid until the next call. Waits only for the first; none means the end of input.
  std::vector<Line> next(std::size_t limit);

  /// Throws "FILE:LINE: problem".
  [[noreturn]] void fail(std::uint64_t line, const std::string& problem) const;

 private:
  bool take_line(std::vector<Line>& lines);
  void read_more();

  std::string name_;
  LineEnds ends_;
  platform::Input input_;
  std::string buffer_;
  std::size_t start_ = 0;     // of the next line
  std::size_t searched_ = 0;  // no line ends between start_ and here
  std::uint64_t count_ = 0;
  bool after_return_ = false;
  bool at_end_ = false;
};

/// An error that already names its file and line.
struct InputError : std::runtime_error {
  using runtime_error::runtime_error;
};

/// Writes to standard output at once.
void write_output(std::string_view text);

}  // namespace char3::cli
