#include "cli/curve_choice.hpp"

#include <char3/families/curve_file.hpp>

#include "cli/lines.hpp"
#include "cli/progress.hpp"

namespace char3::cli {
namespace {

AnyCurve checked(const families::CurveFile& file, std::string_view name) {
  ProgressLine progress;
  return AnyCurve(file.curve(name, [&](std::string_view step) {
    progress.show("Checking " + std::string(name.substr(0, 24)) + ": " + std::string(step));
  }));
}

AnyCurve built_in(std::string_view name) try {
  const AnyCurve curve = AnyCurve::named(name);
  if (!caveat(curve).empty()) {
    write_note(std::string(curve.name()) + " has its own formats, hashes and pairing values; " +
               std::string(caveat(curve)));
  }
  return curve;
} catch (const families::CurveError& error) {
  throw UsageError(error.what());
}

std::vector<AnyCurve> tuned_curves() {
  std::vector<AnyCurve> curves;
  for (const std::string_view name : AnyCurve::names()) {
    const AnyCurve curve = AnyCurve::named(name);
    if (!curve.is_tuned()) break;
    curves.push_back(curve);
  }
  return curves;
}

}  // namespace

std::string_view caveat(const AnyCurve& curve) {
  const bool is_lookalike = (curve.name() == "bls12-381" || curve.name() == "bls12-381-tower") &&
                            curve == AnyCurve::named(curve.name());
  return is_lookalike ? "the standard BLS12-381 is bls12_381" : "";
}

std::vector<AnyCurve> choose_curves(const Arguments& arguments, const std::vector<std::string>& names) {
  std::optional<families::CurveFile> file;
  if (const auto path = arguments.options.find("curve-file"); path != arguments.options.end())
    file = families::CurveFile::load(path->second);
  if (!file && names.empty()) return tuned_curves();

  Names valid = file ? file->names() : Names();
  const std::size_t in_file = valid.size();
  std::vector<AnyCurve> chosen;
  for (std::size_t i = 0; file && names.empty() && i < in_file; ++i)
    chosen.push_back(checked(*file, valid[i]));
  std::ranges::copy(AnyCurve::names(), std::back_inserter(valid));
  for (const std::string& name : names) {
    if (!file && !name.empty()) {
      chosen.push_back(built_in(name));  // whose refusal can say more
    } else {
      const std::size_t i = name.empty() && in_file == 1 ? 0 : index_among("the curve", name, valid);
      chosen.push_back(file && i < in_file ? checked(*file, valid[i]) : built_in(valid[i]));
    }
  }
  return chosen;
}

}  // namespace char3::cli
