// `char3 curves` and `char3 info`.
#include <char3/families/curve.hpp>
#include <iomanip>
#include <sstream>

#include "cli/commands.hpp"
#include "cli/curve_choice.hpp"
#include "cli/lines.hpp"
#include "cli/output.hpp"
#include "cli/progress.hpp"

namespace char3::cli {
namespace {

void add_row(std::ostream& out, std::string_view label, std::string_view value) {
  if (!value.empty()) out << std::left << std::setw(14) << label << value << '\n';
}

template <class T>
std::string size_in(const AnyCurve& curve, Form form) {
  return std::string(name(form)) + " " + std::to_string(T::size(curve, form));
}

template <class T>
std::string sizes_of(const AnyCurve& curve) {
  std::string text;
  for (const Form form : T::forms(curve)) text += (text.empty() ? "" : ", ") + size_in<T>(curve, form);
  return text;
}

std::string usable_kernels(const AnyCurve& curve) {
  return joined(names_of(Arguments::usable_kernels(curve.kernels())));
}

void describe_variants(std::ostream& out, const families::Curve& curve) {
  Names pairings;
  for (const families::Pairing pairing : families::pairings) {
    if (!curve.objection({.pairing = pairing})) pairings.push_back(name(pairing));
  }
  add_row(out, "pairings", joined(pairings));
  if (!curve.objection({.final_exponentiation = families::FinalExponentiation::scott_power}))
    add_row(out, "scott power", curve.scott_power());
}

/// The cofactor of G2 has about k times the bits of p, and multiplying by it takes a minute from this size
/// on.
bool has_slow_g2_generator(const AnyCurve& curve) {
  return !curve.is_tuned() && 4 * AnyG2::size(curve, Form::long_point) > 56'000;
}

void describe_generators(std::ostream& out, const AnyCurve& curve, const Arguments& arguments) {
  const bool always = arguments.word("generators", {"auto", "always"}) == "always";
  const Output<AnyG1> g1(arguments, curve);
  const Output<AnyG2> g2(arguments, curve);
  ProgressLine progress;
  if (!curve.is_tuned()) progress.show("Deriving the generators");
  add_row(out, "g1 generator", g1.text_of(curve.generator_g1()));
  add_row(out, "g2 generator",
          !always && has_slow_g2_generator(curve)
              ? "left out, since it takes a minute or more to derive; ask with --generators always"
              : g2.text_of(curve.generator_g2()));
}

std::string timing_of(const AnyCurve& curve) {
  return curve.is_constant_time() ? "constant-time arithmetic, pairings, hashing and encodings, except calls "
                                    "named _vartime and dialects"
                                  : "not constant-time";
}

}  // namespace

void describe_curve(const Arguments& arguments) {
  const AnyCurve curve = choose_curves(arguments, {arguments.subject()}).at(0);
  std::ostringstream out;
  add_row(out, "name", curve.name());
  add_row(out, "curve", curve.description());
  add_row(out, "family", curve.family());
  add_row(out, "field bits", std::to_string(curve.field_bits()));
  add_row(out, "security", curve.security().summary);
  add_row(out, "timing", timing_of(curve));
  add_row(out, "symmetric", curve.is_symmetric() ? "yes" : "no");
  add_row(out, "order", curve.order());
  add_row(out, "order bits", std::to_string(curve.order_bits()));
  describe_generators(out, curve, arguments);
  add_row(out, "scalar bytes", std::to_string(AnyScalar::size(curve)));
  add_row(out, "g1 bytes", sizes_of<AnyG1>(curve));
  add_row(out, "g2 bytes", sizes_of<AnyG2>(curve));
  add_row(out, "gt bytes", sizes_of<AnyGT>(curve));
  add_row(out, "hash map", curve.hash_map());
  add_row(out, "algorithms", joined(names_of(curve.algorithms())));
  add_row(out, "pow methods", joined(names_of(AnyGT::methods(curve))));
  add_row(out, "mul methods", joined(names_of(AnyG1::methods(curve))));
  add_row(out, "kernels", usable_kernels(curve));
  add_row(out, "kernel in use", name(curve.kernel_in_use({.kernel = arguments.kernel(curve.kernels())})));
  if (const auto in_family = curve.family_curve()) {
    describe_variants(out, *in_family);
    if (!curve.is_tuned()) out << "\nAs a section of a curve file:\n" << in_family->to_text();
  }
  write_output(out.str());
}

void list_curves() {
  std::ostringstream out;
  const auto add = [&](std::string_view curve, const auto& bits, const auto& point, const std::string& gt,
                       const std::string& kernels, const std::string& security) {
    out << std::left << std::setw(24) << curve << ' ' << std::setw(12) << bits << std::setw(10) << point
        << std::setw(12) << gt << std::setw(36) << kernels << ' ' << security << '\n';
  };
  add("curve", "order bits", "g1 bytes", "gt bytes", "kernels", "security");
  for (const std::string_view each : AnyCurve::names()) {
    const AnyCurve curve = AnyCurve::named(each);
    add(each, curve.order_bits(), AnyG1::size(curve, AnyG1::default_form(curve)),
        size_in<AnyGT>(curve, AnyGT::default_form(curve)), usable_kernels(curve),
        std::string(curve.security().summary));
  }
  write_output(out.str());
}

}  // namespace char3::cli
