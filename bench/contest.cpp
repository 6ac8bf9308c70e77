#include "contest.hpp"

#include <char3/compare.hpp>

#include <boost/program_options.hpp>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <regex>

namespace char3::bench {

void Session::attempt(std::string_view what, const std::function<void()>& part) try {
  part();
} catch (const std::exception& error) {
  std::cerr << "FAILED: " << what << ": " << error.what() << '\n';
  has_failed = true;
}

int run_session(int argc, char** argv, void (*contests)(Session&)) try {
  namespace po = boost::program_options;
  po::options_description options("Options");
  options.add_options()("filter", po::value<std::string>(), "a REGEX for curve/kernel/operation")(
      "rounds", po::value<unsigned>(), "time nothing more often than this, for a trial")(
      "out", po::value<std::string>(), "the folder to add the results to")("help", "show this help");
  po::variables_map given;
  po::store(po::command_line_parser(argc, argv)
                .options(options)
                .positional(po::positional_options_description().add("filter", 1))
                .run(),
            given);
  if (given.contains("help")) {
    std::cout << options;
    return 0;
  }

  Session session;
  if (given.contains("filter")) {
    session.filter = [pattern = std::regex(given["filter"].as<std::string>())](const std::string& operation) {
      return std::regex_search(operation, pattern);
    };
  }
  if (given.contains("rounds")) session.most_rounds = std::max(given["rounds"].as<unsigned>(), 1U);
  if (given.contains("out")) session.folder = given["out"].as<std::string>();
  session.attempt(argv[0], [&] { contests(session); });
  return session.has_failed ? 1 : 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}

void Contest::add(const std::string& operation, const Work& work) {
  add_self_timed(operation, [work] { return take_turn(work).microseconds; });
}

void Contest::add_self_timed(const std::string& operation, const std::function<double()>& take_turn) {
  if (wants(operation)) add_baseline(operation, take_turn);
}

void Contest::run() {
  if (entries_.empty()) return;
  const unsigned rounds = std::min(rounds_, session_.most_rounds.value_or(rounds_));
  std::cout << title_ << ": " << entries_.size() << " operations, " << rounds << " rounds\n" << std::flush;
  for (unsigned round = 0; round < rounds; ++round) {
    for (std::size_t i = 0; i < entries_.size(); ++i) {
      // Forth and back, so that no operation always follows the same one.
      Entry& entry = entries_[round % 2 == 0 ? i : entries_.size() - 1 - i];
      entry.microseconds.push_back(entry.take_turn());
    }
  }

  if (session_.folder) {
    std::ofstream file;
    file.exceptions(std::ios::failbit | std::ios::badbit);
    file.open(*session_.folder / "times.tsv", std::ios::app);
    for (const Entry& entry : entries_) {
      file << title_ << '\t' << entry.operation << std::setprecision(4);
      for (const double time : entry.microseconds) file << '\t' << time;
      file << '\n';
    }
    file.close();
    return;
  }
  for (const Entry& entry : entries_) {
    const auto time = Measurement::of(entry.microseconds);
    std::cout << "  " << std::left << std::setw(64) << entry.operation << std::right << std::fixed
              << std::setprecision(3) << std::setw(14) << time.microseconds << " us, spread "
              << std::setprecision(0) << 100 * time.spread << "%\n";
  }
}

}  // namespace char3::bench
