// Says on a terminal what a long wait is for.
#pragma once

#include <iostream>
#include <string_view>

#include "platform/console.hpp"

namespace char3::cli {

/// One line on standard error, which is erased at the end. It writes nothing unless that is a terminal.
class ProgressLine {
 public:
  ProgressLine() = default;
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() {
    if (is_shown_) show("");
  }

  void show(std::string_view text) {
    is_shown_ = platform::has_terminal();
    if (is_shown_) std::cerr << "\r\033[K" << text << std::flush;
  }

 private:
  bool is_shown_ = false;
};

}  // namespace char3::cli
