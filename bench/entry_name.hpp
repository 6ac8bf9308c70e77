// How an entry of a contest is named to Google Benchmark, which adds the round.
#pragma once

#include <string>

namespace char3::bench {

/// Its text is "OPERATION/contest:CONTEST", and then "/extra" if no page shows it.
struct EntryName {
  static constexpr std::string_view contest_mark = "/contest:";
  static constexpr std::string_view extra_mark = "/extra";

  /// Of what text() gave.
  static EntryName parse(std::string_view text) {
    const bool has_mark = text.ends_with(extra_mark);
    if (has_mark) text.remove_suffix(extra_mark.size());
    const std::size_t split = text.find(contest_mark);
    return {std::string(text.substr(0, split)), std::string(text.substr(split + contest_mark.size())),
            has_mark};
  }

  [[nodiscard]] std::string text() const {
    return std::string(operation).append(contest_mark).append(contest).append(is_extra ? extra_mark : "");
  }

  std::string operation;
  std::string contest;
  bool is_extra = false;
};

}  // namespace char3::bench
