// What the command asks of the system. It is compiled into the command, and is no part of the library.
#pragma once

#include <optional>
#include <span>
#include <string>

namespace char3::platform {

/// As its maker gives it, or "unknown".
std::string cpu_name();

/// Whether standard error is a terminal.
bool has_terminal();

/// From now on a closed pipe is a failed write, and does not end the process.
void survive_closed_pipes();

/// Bytes as they arrive, from standard input until a file is opened. After a failure errno has the reason.
class Input {
 public:
  Input() = default;
  Input(const Input&) = delete;
  Input& operator=(const Input&) = delete;
  ~Input();

  [[nodiscard]] bool open(const std::string& path);
  /// How many bytes it wrote, which is 0 at the end. It waits only for the first.
  [[nodiscard]] std::optional<std::size_t> read(std::span<char> out) const;

 private:
  int descriptor_ = 0;
};

}  // namespace char3::platform
