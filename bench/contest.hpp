// A contest is a set of operations that are timed in turns. The pages compare two times only within one.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "runtime/workloads.hpp"

namespace char3::bench {

using runtime::Work;
using runtime::Workloads;

/// "curve/kernel/operation/choice". A peer's name takes the place of the kernel.
template <class... Parts>
std::string label(std::string_view first, const Parts&... parts) {
  std::string text(first);
  [[maybe_unused]] const auto append = [&]<class Part>(const Part& part) {
    if constexpr (std::is_enum_v<Part>) {
      text.append("/").append(name(part));
    } else {
      text.append("/").append(part);
    }
  };
  (append(parts), ...);
  return text;
}

/// What the command line asks of a program, and how it has gone so far.
struct Session {
  /// Picks operations by their labels, from all that there are. Without it, those of the pages run.
  std::function<bool(const std::string&)> filter;
  std::optional<unsigned> most_rounds;
  std::optional<std::filesystem::path> folder;  // for the results
  bool has_failed = false;

  /// Reports an exception and goes on, so that one failure does not lose the rest of a long run.
  void attempt(std::string_view what, const std::function<void()>& part);
};

/// The whole of a benchmark program; returns its exit status.
int run_session(int argc, char** argv, void (*contests)(Session&));

class Contest {
 public:
  /// A verdict needs at least six rounds.
  Contest(const Session& session, std::string title, unsigned rounds)
      : session_(session), title_(std::move(title)), rounds_(rounds) {}

  /// For inputs that take long to make.
  [[nodiscard]] bool wants(const std::string& operation) const {
    return !session_.filter || session_.filter(operation);
  }
  /// Whether to add the operations that no page shows.
  [[nodiscard]] bool wants_extras() const { return static_cast<bool>(session_.filter); }

  /// Does nothing unless wants(operation). What the work refers to must live until run() ends.
  void add(const std::string& operation, const Work& work);
  /// The same for an operation that times itself, in microseconds.
  void add_self_timed(const std::string& operation, const std::function<double()>& take_turn);
  /// The same whether it is wanted or not: for the other side of one that is.
  void add_baseline(const std::string& operation, const std::function<double()>& take_turn) {
    entries_.push_back({operation, take_turn});
  }

  /// Appends the rounds to times.tsv in the session's folder, or without one prints the medians.
  void run();

 private:
  struct Entry {
    std::string operation;
    std::function<double()> take_turn;
    std::vector<double> microseconds{};
  };

  const Session& session_;
  std::string title_;
  unsigned rounds_;
  std::vector<Entry> entries_;
};

}  // namespace char3::bench
