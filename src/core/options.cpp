#include <char3/detail/spans.hpp>
#include <char3/options.hpp>

#include <array>
#include <stdexcept>
#include <string>

namespace char3 {
namespace {

template <class Choice, class... Names>
std::string_view name_among(Choice choice, Names... names) {
  return std::array<std::string_view, sizeof...(Names)>{names...}.at(static_cast<std::size_t>(choice));
}

}  // namespace

std::string_view name(Kernel kernel) {
  return name_among(kernel, "auto", "portable", "avx2", "avx512", "adx");
}

std::string_view name(Algorithm algorithm) {
  return name_among(algorithm, "auto", "bkls", "duursma-lee", "refined", "pebbled", "eta-t", "projective",
                    "affine");
}

std::string_view name(Method method) {
  return name_among(method, "auto", "ternary", "nonary", "window", "frobenius", "always", "trace", "units",
                    "tau");
}

std::string_view name(Representation representation) {
  return name_among(representation, "auto", "field", "torus");
}

std::string_view name(Form form) { return name_among(form, "full", "t2", "t6", "x6", "short", "long"); }

void detail::reject_choice(std::string_view what, std::string_view choice, std::string_view valid) {
  throw std::invalid_argument("the " + std::string(what) + " cannot be '" + std::string(choice) +
                              "' here; choose from: " + std::string(valid));
}

}  // namespace char3
