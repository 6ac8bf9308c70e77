// The parts of char3_bench, which has the contests that need no other library.
#pragma once

#include "work.hpp"

namespace char3::bench {

/// Writes curves.tsv and build.tsv, which say what was timed.
void write_facts(const std::filesystem::path& folder);

/// Every built-in curve beside every other.
void time_curves(Session& session);
/// Tables, batches and threads beside the plain calls.
void time_shared_work(Session& session);
/// The tables of the papers on the tuned curves.
void time_papers(Session& session);
/// Those of Enge and Milan.
void time_families(Session& session);
/// Every choice on every kernel, which no page shows.
void time_operations(Session& session);

/// The rest is for time_papers() and time_operations().
void add_algorithms(Contest& contest, Workloads& work, Kernel kernel);
void add_methods(Contest& contest, Workloads& work, Kernel kernel);
void add_ternary_fields(Contest& contest);
void add_bn_fields(Contest& contest);
void add_quadratic_fields(Contest& contest);

}  // namespace char3::bench
