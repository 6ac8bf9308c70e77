#include "cli/curve_choice.hpp"

namespace char3::cli {

Names tuned_names() {
  Names names;
  for_each_curve([&]<class C>(C) { names.push_back(C::name); });
  return names;
}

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
  for (const std::string& name : names) {
    if (name == "bn254" || name == "BN254") {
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
