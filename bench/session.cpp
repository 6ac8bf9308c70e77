#include "session.hpp"

#include <char3/version.hpp>

#include <boost/program_options.hpp>
#include <fstream>
#include <iostream>

#include "rounds.hpp"

namespace char3::bench {
namespace {

namespace po = boost::program_options;

void initialize_library(char** argv, const std::vector<std::string>& given) {
  // The default length of a turn, which a later flag overrides.
  std::vector<std::string> flags{"--benchmark_min_time=0.002" CHAR3_SECONDS_SUFFIX};
  flags.insert(flags.end(), given.begin(), given.end());
  std::vector<char*> words{argv[0]};
  for (std::string& flag : flags) words.push_back(flag.data());
  int count = static_cast<int>(words.size());
  benchmark::Initialize(&count, words.data());
  if (count > 1)
    throw std::invalid_argument("there is no option '" + std::string(words[1]) + "'; see --help");
  benchmark::AddCustomContext("char3_version", std::string(version));
  benchmark::AddCustomContext("char3_compiler", CHAR3_COMPILER);
}

/// The user's, or one that leaves out the extras.
std::string filter() {
  const std::string given = benchmark::GetBenchmarkFilter();
  if (given.empty()) return "-" + std::string(EntryName::extra_mark) + "/round:";
  // For these two the library takes time that is quadratic in the number of benchmarks: over a minute.
  return given == "." || given == "all" ? "^" : given;
}

/// Opened before the run, so that a bad folder wastes none of it.
std::ofstream open_times(const std::filesystem::path& folder) {
  std::filesystem::create_directories(folder);
  std::ofstream file(folder / "times.tsv", std::ios::app);
  if (!file) throw std::runtime_error("cannot write to " + folder.string());
  return file;
}

}  // namespace

int run_session(int argc, char** argv, void (*register_contests)(Session&)) try {
  po::options_description options("Options, beside those of Google Benchmark");
  options.add_options()("medians", "print the median of each operation, in place of its rounds")(
      "save", po::value<std::string>()->value_name("FOLDER"),
      "the same, and add the rounds to its times.tsv");
  const auto parsed = po::command_line_parser(argc, argv).options(options).allow_unregistered().run();
  po::variables_map given;
  po::store(parsed, given);
  const auto others = po::collect_unrecognized(parsed.options, po::include_positional);
  if (std::ranges::count(others, "--help") > 0) std::cout << options << '\n';
  initialize_library(argv, others);

  Session session;
  std::ofstream times;
  if (given.contains("save")) times = open_times(session.folder.emplace(given["save"].as<std::string>()));
  register_contests(session);

  RoundCollector rounds;
  const bool collects = given.contains("medians") || session.folder;
  const std::size_t selected = benchmark::RunSpecifiedBenchmarks(collects ? &rounds : nullptr, filter());
  benchmark::Shutdown();
  rounds.print_medians(std::cout);
  if (session.folder) {
    rounds.write_rows(times);
    if (!times.flush()) throw std::runtime_error("cannot write to " + session.folder->string());
  }
  for (const auto& [entry, why] : session.failures) std::cerr << "FAILED: " << entry << ": " << why << '\n';
  if (selected == 0) return 2;  // the library has said why
  return session.failures.empty() ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}

}  // namespace char3::bench
