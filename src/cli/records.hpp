// Records in, lines of hex out, a batch at a time.
#pragma once

#include <char3/bytes.hpp>

#include <functional>

#include "cli/arguments.hpp"
#include "cli/lines.hpp"

namespace char3::cli {

struct Record {
  std::uint64_t line;
  std::vector<std::string_view> values;
  std::string_view text{};  // the line without its comment; the values lie in it

  /// The first `count` values, as a dialect of text takes them.
  [[nodiscard]] std::string plain_text(std::size_t count) const;
  /// Whether a value stands alone in parentheses, as in "(5)".
  [[nodiscard]] bool is_in_parentheses(std::size_t column) const;
  /// Where a value starts in the text.
  [[nodiscard]] std::size_t offset_of(std::size_t column) const {
    return static_cast<std::size_t>(values[column].data() - text.data());
  }
};

/// How many words a value takes, which in a dialect of text is more than one.
struct Extent {
  std::size_t words = 1;
  bool zero_stands_alone = false;
  bool may_have_colons = false;  // as a point from Sage does
};

/// A command takes a batch through stages. A stage that finds a bad record drops it and all after it, so what
/// remains at the end is every record before the first bad one.
struct Batch {
  std::vector<Record> records;
  std::string output;
  std::optional<Record> bad_record;
  std::string problem;

  void reject(std::size_t index, const std::string& why);
  /// Rejects a record for one of its values; `verdict` reads "not a scalar: ...". A value may be a secret, so
  /// the message has only its place.
  void reject_value(std::size_t index, std::size_t column, const std::string& verdict);
  /// Makes one value of each run of words. The runs have these two extents in turn.
  void join_words(Extent first, Extent second);
  /// Rejects the first record that does not have `count` values, or a multiple of it if `repeats`.
  void require_values(std::size_t count, bool repeats, std::string_view expected);
  /// Appends a line for each `width` bytes.
  void write(Bytes bytes, std::size_t width);
};

/// What a line holds. A message, as text or as hex, is its record's one value, and no line is skipped.
enum class Content : std::uint8_t { values, message, hex_message };

/// Runs `work` on the input's batches and writes their output in order. Throws at the first bad record.
void process_records(const Arguments& arguments, Content content, const std::function<void(Batch&)>& work);

}  // namespace char3::cli
