// Runs a command on the chosen curve, and describes curves.
#include <char3/families.hpp>

#include <iomanip>
#include <sstream>

#include "cli/commands.hpp"
#include "cli/curve_choice.hpp"
#include "cli/curve_commands.hpp"
#include "cli/progress.hpp"

namespace char3::cli {
namespace {

/// The run-time curve of this call of the command.
struct Chosen {
  static inline std::string_view name;
  static inline const families::Curve* instance = nullptr;
  static const families::Curve& curve() { return *instance; }
};

void add_row(std::ostream& out, std::string_view label, std::string_view value) {
  if (!value.empty()) out << std::left << std::setw(14) << label << value << '\n';
}

template <class T>
std::string sizes_of() {
  std::string text;
  for (const Form form : T::forms) {
    text.append(text.empty() ? "" : ", ")
        .append(name(form))
        .append(" ")
        .append(std::to_string(T::size(form)));
  }
  return text;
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
bool has_slow_g2_generator(const families::Curve& curve) {
  return 8 * families::FieldElement::size(curve) > 56'000;
}

template <class C>
void describe_generators(std::ostream& out, const Arguments& arguments) {
  bool leaves_out_g2 = false;
  [[maybe_unused]] const bool always = arguments.word("generators", {"auto", "always"}) == "always";
  ProgressLine progress;
  if constexpr (detail::RunTimeCurve<C>) {
    leaves_out_g2 = !always && has_slow_g2_generator(C::curve());
    progress.show("Deriving the generators");
  }
  add_row(out, "g1 generator", C::G1::generator().to_hex());
  add_row(out, "g2 generator",
          leaves_out_g2 ? "left out, since it takes a minute or more to derive; ask with --generators always"
                        : C::G2::generator().to_hex());
}

template <class C>
void describe_curve(const Arguments& arguments, const Security& security) {
  std::ostringstream out;
  add_row(out, "name", C::name);
  add_row(out, "curve", C::description());
  add_row(out, "security", security.summary);
  add_row(out, "timing",
          C::is_constant_time ? "constant-time arithmetic and pairings, except calls named _vartime; hashing "
                                "and encodings are not"
                              : "not constant-time");
  add_row(out, "symmetric", C::is_symmetric ? "yes" : "no");
  add_row(out, "order", C::order());
  add_row(out, "order bits", std::to_string(C::order_bits()));
  describe_generators<C>(out, arguments);
  add_row(out, "scalar bytes", std::to_string(C::Scalar::size()));
  add_row(out, "g1 bytes", sizes_of<typename C::G1>());
  add_row(out, "g2 bytes", sizes_of<typename C::G2>());
  add_row(out, "gt bytes", sizes_of<typename C::GT>());
  add_row(out, "algorithms", joined(names_of(C::algorithms)));
  add_row(out, "pow methods", joined(names_of(C::GT::methods)));
  add_row(out, "mul methods", joined(names_of(C::G1::methods)));
  add_row(out, "kernels", joined(names_of(Arguments::usable_kernels(C::kernels))));
  add_row(out, "kernel in use", name(kernel_in_use<C>({.kernel = arguments.kernel(C::kernels)})));
  if constexpr (detail::RunTimeCurve<C>) {
    describe_variants(out, C::curve());
    out << "\nAs a section of a curve file:\n" << C::curve().to_text();
  } else if constexpr (!C::is_symmetric) {
    describe_variants(out, families::Curve::named(C::name));
  }
  write_output(out.str());
}

template <class C>
void run(const Arguments& arguments, const Security& security) {
  arguments.command == "info" ? describe_curve<C>(arguments, security) : CurveCommands<C>(arguments).run();
}

}  // namespace

void list_curves() {
  std::ostringstream out;
  const auto add = [&](std::string_view curve, const auto& bits, const auto& point, const std::string& gt,
                       const std::string& kernels, std::string_view security) {
    out << std::left << std::setw(16) << curve << ' ' << std::setw(12) << bits << std::setw(10) << point
        << std::setw(12) << gt << std::setw(30) << kernels << security << '\n';
  };
  const auto in_form = [](Form form, std::size_t size) {
    return std::string(name(form)) + " " + std::to_string(size);
  };
  add("curve", "order bits", "g1 bytes", "gt bytes", "kernels", "security");
  for_each_curve([&]<class C>(C) {
    add(C::name, C::order_bits(), C::G1::size(Form::short_point), in_form(Form::t6, C::GT::size(Form::t6)),
        joined(names_of(Arguments::usable_kernels(C::kernels))), C::security.summary);
  });
  for (const std::string_view each : family_names()) {
    const auto curve = families::Curve::named(each);
    add(each, curve.order_bits(), families::G1::size(curve), in_form(Form::full, families::GT::size(curve)),
        "portable", curve.security().summary);
  }
  write_output(out.str());
}

void run_on_curve(const Arguments& arguments) {
  const CurveChoice choice = choose_curves(arguments, {arguments.subject()}).at(0);
  if (const auto* curve = std::get_if<families::Curve>(&choice)) {
    Chosen::instance = curve;
    Chosen::name = curve->name();
    Arguments one_by_one = arguments;
    one_by_one.batch_size = 4;  // a batch saves nothing here, and would hold back the output
    return run<families::Bound<Chosen>>(one_by_one, curve->security());
  }
  for_each_curve([&]<class C>(C) {
    if (C::name == std::get<std::string_view>(choice)) run<C>(arguments, C::security);
  });
}

}  // namespace char3::cli
