// Finds a curve by its name, and describes curves.
#include <char3/curves.hpp>

#include <iomanip>
#include <sstream>

#include "cli/commands.hpp"
#include "cli/curve_commands.hpp"

namespace char3::cli {
namespace {

void add_row(std::ostream& out, std::string_view label, std::string_view value) {
  out << std::left << std::setw(14) << label << value << '\n';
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

template <class C>
void describe_curve(const Arguments& arguments) {
  std::ostringstream out;
  add_row(out, "name", C::name);
  add_row(out, "curve", C::description());
  add_row(out, "security", C::security.summary);
  add_row(out, "timing",
          C::is_constant_time ? "constant-time arithmetic and pairings, except calls named _vartime; hashing "
                                "and encodings are not"
                              : "not constant-time");
  add_row(out, "symmetric", C::is_symmetric ? "yes" : "no");
  add_row(out, "order", C::order());
  add_row(out, "order bits", std::to_string(C::order_bits));
  add_row(out, "g1 generator", C::G1::generator().to_hex());
  add_row(out, "g2 generator", C::G2::generator().to_hex());
  add_row(out, "scalar bytes", std::to_string(C::Scalar::size));
  add_row(out, "g1 bytes", sizes_of<typename C::G1>());
  add_row(out, "g2 bytes", sizes_of<typename C::G2>());
  add_row(out, "gt bytes", sizes_of<typename C::GT>());
  add_row(out, "algorithms", joined(names_of(C::algorithms)));
  add_row(out, "pow methods", joined(names_of(C::GT::methods)));
  add_row(out, "mul methods", joined(names_of(C::G1::methods)));
  add_row(out, "kernels", joined(names_of(Arguments::usable_kernels(C::kernels))));
  add_row(out, "kernel in use", name(kernel_in_use<C>({.kernel = arguments.kernel(C::kernels)})));
  write_output(out.str());
}

}  // namespace

void list_curves() {
  std::ostringstream out;
  const auto add = [&](const auto& curve, const auto& bits, const auto& point, const auto& gt,
                       const auto& kernels, const auto& security) {
    out << std::left << std::setw(13) << curve << ' ' << std::setw(12) << bits << std::setw(10) << point
        << std::setw(10) << gt << std::setw(24) << kernels << security << '\n';
  };
  add("curve", "order bits", "g1 bytes", "t6 bytes", "kernels", "security");
  for_each_curve([&]<class C>(C) {
    add(C::name, C::order_bits, C::G1::size(Form::short_point), C::GT::size(Form::t6),
        joined(names_of(Arguments::usable_kernels(C::kernels))), C::security.summary);
  });
  write_output(out.str());
}

void run_on_curve(const Arguments& arguments) {
  if (arguments.subject == "bn254" || arguments.subject == "BN254") {
    throw UsageError(
        "'bn254' names two curves: choose bn254_nogami (mcl, RELIC) or alt_bn128 (Ethereum, gnark, "
        "arkworks)");
  }
  Names names;
  for_each_curve([&]<class C>(C) { names.push_back(C::name); });
  const std::string_view chosen = names[index_among("the curve", arguments.subject, names)];
  for_each_curve([&]<class C>(C) {
    if (C::name != chosen) return;
    arguments.command == "info" ? describe_curve<C>(arguments) : CurveCommands<C>(arguments).run();
  });
}

}  // namespace char3::cli
