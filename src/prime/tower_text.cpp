#include <char3/prime/curve.hpp>

namespace char3::prime {

std::string tower_text(std::span<const NonResidue> non_residues) {
  constexpr std::string_view generators = "ijlmn";
  std::string text;
  for (std::size_t step = 0; step < non_residues.size(); ++step) {
    const auto [c0, c1] = non_residues[step];
    text +=
        step + 1 == non_residues.size() ? ", xi = " : std::string(", ") + generators.at(step + 1) + "^2 = ";
    text += c0 == 0 ? (c1 < 0 ? "-" : "") : std::to_string(c0) + (c1 < 0 ? " - " : " + ");
    text += (c1 * c1 == 1 ? "" : std::to_string(std::abs(c1))) + generators.at(step);
  }
  return text;
}

}  // namespace char3::prime
