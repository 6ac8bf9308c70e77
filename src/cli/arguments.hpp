// The command line.
#pragma once

#include <char3/options.hpp>

#include <cstdint>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace char3::cli {

/// A wrong call: status 2.
struct UsageError : std::runtime_error {
  using runtime_error::runtime_error;
};

using Names = std::vector<std::string_view>;

/// "a, b, c". Of very many names it gives the first hundred.
std::string joined(const Names& names);

/// The position of `given` among `valid`, in either letter case. Throws UsageError, which lists them.
std::size_t index_among(std::string_view what, const std::string& given, const Names& valid);
/// Throws that UsageError.
[[noreturn]] void refuse_choice(std::string_view what, const std::string& given, const Names& valid);

template <class Range>
Names names_of(const Range& choices) {
  Names names;
  for (const auto choice : choices) names.push_back(name(choice));
  return names;
}

struct Arguments {
  std::string command;
  std::vector<std::string> operands;
  std::map<std::string, std::string, std::less<>> options;
  std::size_t batch_size = 2048;  // records worked on together, which a thread has to itself

  /// The curve, or the operation of `evm`; empty if it is missing.
  [[nodiscard]] std::string subject() const { return operands.empty() ? "" : operands[0]; }
  /// "-" for standard input.
  [[nodiscard]] std::string file() const { return operands.size() > 1 ? operands[1] : "-"; }

  /// The value of an option among `valid`, or `fallback` if it is absent or "auto".
  template <class Choice, class Range>
  [[nodiscard]] Choice choice(const std::string& option, const Range& valid, Choice fallback) const {
    const auto found = options.find(option);
    if (found == options.end() || found->second == "auto") return fallback;
    return std::data(valid)[index_among("--" + option, found->second, names_of(valid))];
  }

  /// The value of an option among `valid`, whose first is the default.
  [[nodiscard]] std::string_view word(const std::string& option, const Names& valid) const;
  [[nodiscard]] std::optional<std::uint64_t> number(const std::string& option, std::uint64_t largest) const;
  /// For each value of an option that takes a list with commas, these arguments with that value alone.
  [[nodiscard]] std::vector<Arguments> each_of(const std::string& option) const;
  /// At least 1.
  [[nodiscard]] unsigned threads() const;

  /// --kernel, among those of `kernels` that this CPU can run.
  template <class Range>
  [[nodiscard]] Kernel kernel(const Range& kernels) const {
    return choice("kernel", usable_kernels(kernels), Kernel::automatic);
  }

  template <class Range>
  static std::vector<Kernel> usable_kernels(const Range& kernels) {
    std::vector<Kernel> usable;
    for (const Kernel kernel : kernels) {
      if (is_available(kernel)) usable.push_back(kernel);
    }
    return usable;
  }
};

/// Nothing if the call asked for help or the version, which has then been written. Throws UsageError.
std::optional<Arguments> parse_arguments(const std::vector<std::string>& words);

}  // namespace char3::cli
