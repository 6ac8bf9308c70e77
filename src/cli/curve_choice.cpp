#include "cli/curve_choice.hpp"

#include <char3/families/curve_file.hpp>

#include <boost/algorithm/string/predicate.hpp>
#include <numeric>

#include "cli/progress.hpp"

namespace char3::cli {
namespace {

Names tuned_names() {
  Names names;
  for_each_curve([&]<class C>(C) { names.push_back(C::name); });
  return names;
}

families::Curve checked(const families::CurveFile& file, std::string_view name) {
  ProgressLine progress;
  return file.curve(name, [&](std::string_view step) {
    progress.show("Checking " + std::string(name.substr(0, 24)) + ": " + std::string(step));
  });
}

}  // namespace

Names family_names() {
  Names names = families::Curve::names();
  BnCurves::for_each([&]<class C>(C) { std::erase(names, C::name); });
  return names;
}

std::vector<CurveChoice> choose_curves(const Arguments& arguments, const std::vector<std::string>& names) {
  std::optional<families::CurveFile> file;
  if (const auto path = arguments.options.find("curve-file"); path != arguments.options.end())
    file = families::CurveFile::load(path->second);
  Names valid = file ? file->names() : Names();
  const std::size_t in_file = valid.size();
  for (const Names& more : {tuned_names(), family_names()})
    valid.insert(valid.end(), more.begin(), more.end());
  const std::size_t first_family = in_file + tuned_names().size();

  std::vector<std::size_t> positions(!names.empty() ? 0 : file ? in_file : first_family);
  std::iota(positions.begin(), positions.end(), std::size_t{0});
  for (const std::string& name : names) {
    const auto is_it = [&](std::string_view other) { return boost::iequals(name, other); };
    if (is_it("bn254") && std::none_of(valid.begin(), valid.end(), is_it)) {
      throw UsageError(
          "'bn254' names two curves: choose bn254_nogami (mcl, RELIC) or alt_bn128 (Ethereum, gnark, "
          "arkworks)");
    }
    positions.push_back(index_among("the curve", name, valid));
  }

  std::vector<CurveChoice> chosen;
  for (const std::size_t i : positions) {
    if (file && i < in_file) {
      chosen.emplace_back(checked(*file, valid[i]));
    } else if (i < first_family) {
      chosen.emplace_back(valid[i]);
    } else {
      chosen.emplace_back(families::Curve::named(valid[i]));
    }
  }
  return chosen;
}

}  // namespace char3::cli
