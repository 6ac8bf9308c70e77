// The parts of char3_bench, which has the contests that need no other library.
#pragma once

#include "work.hpp"

namespace char3::bench {

/// Writes curves.tsv and build.tsv, which say what was timed.
void write_facts(const std::filesystem::path& folder);

/// Every built-in curve beside every other.
void register_curves(Session& session);
/// Tables, batches and threads beside the plain calls.
void register_shared_work(Session& session);
/// Jobs on compressed values beside plain ones.
void register_torus(Session& session);
/// The tables of the papers on the tuned curves.
void register_papers(Session& session);
/// Those of Enge and Milan.
void register_families(Session& session);
/// Every choice on every kernel, which no page shows.
void register_operations(Session& session);

/// The rest is for those.
void add_algorithms(Contest& contest, const AnyCurve& curve, Kernel kernel, Use use = Use::page);
void add_methods(Contest& contest, const AnyCurve& curve, Kernel kernel, Use use = Use::page);
void add_ternary_fields(Contest& contest);
void add_bn_fields(Contest& contest);
/// These two add nothing in a shared build, whose libraries hide what they time.
void add_family_fields(Contest& contest, const families::Curve& curve);
void add_quadratic_fields(Contest& contest);

}  // namespace char3::bench
