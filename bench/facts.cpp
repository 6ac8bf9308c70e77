// What the pages need to know of the curves and of the build.
#include <char3/version.hpp>

#include <fstream>

#include "parts.hpp"

namespace char3::bench {
namespace {

std::string_view kind_of(const AnyCurve& curve) {
  if (!curve.is_tuned()) return "untuned";
  return curve.family() == "ternary" ? "ternary" : curve.family() == "bn" ? "BN" : "BLS";
}

}  // namespace

void write_facts(const std::filesystem::path& folder) {
  std::ofstream build(folder / "build.tsv");
  build << "version\t" << version << "\ncompiler\t" CHAR3_COMPILER "\n";

  std::ofstream curves(folder / "curves.tsv");
  curves << "name\tkind\tdegree\tkernel\tbits\tsecurity\tg1_bytes\tg2_bytes\tfull_bytes\tshortest_bytes\n";
  for (const std::string_view curve_name : AnyCurve::names()) {
    const AnyCurve curve = AnyCurve::named(curve_name);
    curves << curve_name << '\t' << kind_of(curve) << '\t' << curve.embedding_degree() << '\t'
           << name(curve.kernel_in_use()) << '\t' << curve.security().bits << '\t' << curve.security().summary
           << '\t' << AnyG1::size(curve, AnyG1::default_form(curve)) << '\t'
           << AnyG2::size(curve, AnyG2::default_form(curve)) << '\t' << AnyGT::size(curve, Form::full) << '\t'
           << AnyGT::size(curve, AnyGT::forms(curve).back()) << '\n';
  }
  if (!build.flush() || !curves.flush()) throw std::runtime_error("cannot write to " + folder.string());
}

}  // namespace char3::bench
