#include "cli/curve_choice.hpp"

#include <boost/algorithm/string/predicate.hpp>

namespace char3::cli {
namespace {

Names tuned_names() {
  Names names;
  for_each_curve([&]<class C>(C) { names.push_back(C::name); });
  return names;
}

}  // namespace

Names family_names() {
  Names names = families::Curve::names();
  BnCurves::for_each([&]<class C>(C) { std::erase(names, C::name); });
  return names;
}

std::vector<CurveChoice> choose_curves(const Arguments& arguments, const std::vector<std::string>& names) {
  const auto file = arguments.options.find("curve-file");
  const auto loaded =
      file == arguments.options.end() ? std::vector<families::Curve>() : families::Curve::load(file->second);
  Names valid;
  for (const families::Curve& curve : loaded) valid.push_back(curve.name());
  for (const Names& more : {tuned_names(), family_names()})
    valid.insert(valid.end(), more.begin(), more.end());

  std::vector<CurveChoice> chosen;
  if (names.empty() && loaded.empty()) {
    for (const std::string_view name : tuned_names()) chosen.emplace_back(name);
  }
  if (names.empty()) chosen.insert(chosen.end(), loaded.begin(), loaded.end());
  for (const std::string& name : names) {
    const auto is_it = [&](std::string_view other) { return boost::iequals(name, other); };
    if (is_it("bn254") && std::none_of(valid.begin(), valid.end(), is_it)) {
      throw UsageError(
          "'bn254' names two curves: choose bn254_nogami (mcl, RELIC) or alt_bn128 (Ethereum, gnark, "
          "arkworks)");
    }
    const std::size_t i = index_among("the curve", name, valid);
    if (i < loaded.size()) {
      chosen.emplace_back(loaded[i]);
    } else if (i < loaded.size() + tuned_names().size()) {
      chosen.emplace_back(valid[i]);
    } else {
      chosen.emplace_back(families::Curve::named(valid[i]));
    }
  }
  return chosen;
}

}  // namespace char3::cli
