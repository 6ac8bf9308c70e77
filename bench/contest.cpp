#include "contest.hpp"

#include <benchmark/benchmark.h>

#include "entry_name.hpp"

namespace char3::bench {

/// What the benchmarks of one entry share.
struct Contest::Entry {
  void take_turn(benchmark::State& state) const;
  [[nodiscard]] const Work& work() const;

  Session& session;
  EntryName name;
  MakeWork make{};
  bool warms_up = false;
  bool is_by_the_clock = false;
  std::function<double()> time_itself{};  // in place of `make`
};

const Work& Contest::Entry::work() const {
  if (session.contest != name.contest) {
    session.works.clear();
    session.contest = name.contest;
  }
  const std::string key = name.text();
  if (!session.works.contains(key)) {
    const Work made = make();
    if (warms_up) made.run();
    session.works.emplace(key, made);
  }
  return session.works.at(key);
}

void Contest::Entry::take_turn(benchmark::State& state) const try {
  if (const auto failure = session.failures.find(name.text()); failure != session.failures.end()) {
    state.SkipWithError(failure->second.c_str());
  } else if (time_itself) {
    while (state.KeepRunning()) state.SetIterationTime(time_itself());
  } else {
    const Work& timed = work();
    while (state.KeepRunningBatch(static_cast<benchmark::IterationCount>(timed.items))) timed.run();
  }
} catch (const std::exception& error) {
  session.failures.emplace(name.text(), error.what());
  state.SkipWithError(error.what());
}

Contest::Entry& Contest::new_entry(const std::string& operation, Use use) {
  return *entries_.emplace_back(
      std::make_shared<Entry>(Entry{session_, {operation, title_, use == Use::extra}}));
}

void Contest::add(const std::string& operation, const MakeWork& make, Use use) {
  Entry& entry = new_entry(operation, use);
  entry.make = make;
  // A first call may build tables. An operation with one round is so slow that they do not matter.
  entry.warms_up = rounds_ > 1;
}

void Contest::add_by_the_clock(const std::string& operation, const MakeWork& make) {
  add(operation, make);
  entries_.back()->is_by_the_clock = true;
}

void Contest::add_self_timed(const std::string& operation, const std::function<double()>& take_turn) {
  new_entry(operation, Use::page).time_itself = take_turn;
}

void Contest::register_rounds() const {
  for (unsigned round = 0; round < rounds_; ++round) {
    for (std::size_t i = 0; i < entries_.size(); ++i) {
      // Forth and back, so that no operation always follows the same one.
      const std::shared_ptr<const Entry> entry = entries_[round % 2 == 0 ? i : entries_.size() - 1 - i];
      auto* turn = benchmark::RegisterBenchmark(
          entry->name.text().c_str(), [entry](benchmark::State& state) { entry->take_turn(state); });
      turn->ArgName("round")->Arg(round);
      if (entry->is_by_the_clock) turn->UseRealTime();
      if (entry->time_itself) turn->UseManualTime()->Iterations(1);
    }
  }
}

}  // namespace char3::bench
