// A contest is a set of operations that are timed in turns. The pages compare two times only within one.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "session.hpp"
#include "study/workloads.hpp"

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

/// Sets up the inputs of an operation, and gives the work on them. It is called only if the filter selects
/// that operation, and again if another contest has had a turn since.
using MakeWork = std::function<Work()>;

/// An extra is an operation that no page shows. It runs only if a filter asks for it.
enum class Use { page, extra };

class Contest {
 public:
  /// A verdict needs at least six rounds.
  Contest(Session& session, std::string title, unsigned rounds)
      : session_(session), title_(std::move(title)), rounds_(rounds) {}

  /// By the processor time of the calling thread.
  void add(const std::string& operation, const MakeWork& make, Use use = Use::page);
  /// By the clock on the wall.
  void add_by_the_clock(const std::string& operation, const MakeWork& make);
  /// For an operation that takes its own turn, and gives its time in seconds.
  void add_self_timed(const std::string& operation, const std::function<double()>& take_turn);

  /// Makes each round of each entry a benchmark. They outlive the contest.
  void register_rounds() const;

 private:
  struct Entry;

  Entry& new_entry(const std::string& operation, Use use);

  Session& session_;
  std::string title_;
  unsigned rounds_;
  std::vector<std::shared_ptr<Entry>> entries_;
};

}  // namespace char3::bench
