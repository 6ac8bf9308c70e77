#include "cli/curve_choice.hpp"

#include <char3/families/curve_file.hpp>

#include <boost/algorithm/string/predicate.hpp>

#include "cli/progress.hpp"

namespace char3::cli {
namespace {

AnyCurve checked(const families::CurveFile& file, std::string_view name) {
  ProgressLine progress;
  return AnyCurve(file.curve(name, [&](std::string_view step) {
    progress.show("Checking " + std::string(name.substr(0, 24)) + ": " + std::string(step));
  }));
}

/// A refusal also offers the names of `others`.
AnyCurve built_in(const std::string& name, Names others) {
  try {
    return AnyCurve::named(name);
  } catch (const families::CurveError& error) {
    if (others.empty() && !name.empty()) throw UsageError(error.what());
    std::ranges::copy(AnyCurve::names(), std::back_inserter(others));
    refuse_choice("the curve", name, others);
  }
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

std::vector<AnyCurve> choose_curves(const Arguments& arguments, const std::vector<std::string>& names) {
  std::optional<families::CurveFile> file;
  if (const auto path = arguments.options.find("curve-file"); path != arguments.options.end())
    file = families::CurveFile::load(path->second);
  if (!file && names.empty()) return tuned_curves();

  const Names in_file = file ? file->names() : Names();
  std::vector<AnyCurve> chosen;
  for (std::size_t i = 0; file && names.empty() && i < in_file.size(); ++i)
    chosen.push_back(checked(*file, in_file[i]));
  for (const std::string& name : names) {
    const auto own = std::ranges::find_if(in_file, [&](std::string_view each) {
      return name.empty() ? in_file.size() == 1 : boost::iequals(name, each);
    });
    chosen.push_back(file && own != in_file.end() ? checked(*file, *own) : built_in(name, in_file));
  }
  return chosen;
}

}  // namespace char3::cli
