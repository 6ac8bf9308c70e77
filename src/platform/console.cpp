#include "platform/console.hpp"

#include <fcntl.h>
#include <unistd.h>
#if defined(__APPLE__)
#include <sys/sysctl.h>
#endif

#include <array>
#include <csignal>
#include <fstream>

namespace char3::platform {

std::string cpu_name() {
#if defined(__APPLE__)
  std::array<char, 256> name{};
  std::size_t size = name.size() - 1;
  if (sysctlbyname("machdep.cpu.brand_string", name.data(), &size, nullptr, 0) == 0) return name.data();
#else
  std::ifstream file("/proc/cpuinfo");
  for (std::string line; std::getline(file, line);) {
    if (line.starts_with("model name") && line.find(": ") != std::string::npos)
      return line.substr(line.find(": ") + 2);
  }
#endif
  return "unknown";
}

bool has_terminal() { return isatty(STDERR_FILENO) != 0; }

void survive_closed_pipes() { static_cast<void>(std::signal(SIGPIPE, SIG_IGN)); }

Input::~Input() {
  if (descriptor_ >= 0) close(descriptor_);
}

bool Input::open(const std::string& path) {
  descriptor_ = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  return descriptor_ >= 0;
}

std::optional<std::size_t> Input::read(std::span<char> out) const {
  const ssize_t got = ::read(descriptor_, out.data(), out.size());
  return got < 0 ? std::nullopt : std::optional(static_cast<std::size_t>(got));
}

}  // namespace char3::platform
