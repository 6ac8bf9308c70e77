#include <char3/detail/once.hpp>
#include <char3/detail/spans.hpp>
#include <char3/dialect.hpp>
#include <char3/options.hpp>

#include <stdexcept>
#include <string>

#include "core/kernels.hpp"
#include "core/names.hpp"

namespace char3 {
using core::name_among;

bool is_available(Kernel kernel) {
  return core::row_of(kernel).runs_with(detail::computed_once([] { return platform::features_of_cpu(); }));
}

std::string_view name(Kernel kernel) { return core::row_of(kernel).name; }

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

std::string_view name(Dialect dialect) {
  return name_among(dialect, "char3", "arkworks", "mcl", "mcl-text", "blst", "blstrs", "snarkjs", "decimal",
                    "noble");
}

std::string detail::listed(std::span<const std::string_view> names) {
  constexpr std::size_t most = 100;
  std::string text;
  for (const std::string_view name : names.first(std::min(names.size(), most)))
    text.append(text.empty() ? "" : ", ").append(name);
  if (names.size() > most) text.append(", and ").append(std::to_string(names.size() - most)).append(" more");
  return text;
}

void detail::require_method(Method method, std::span<const Method> valid, bool is_constant_time) {
  if (method == Method::automatic) return;
  require_choice("method", method, valid);
  if (is_constant_time)
    require_choice("method of a constant-time call (others need _vartime)", method,
                   std::array{Method::always});
}

void detail::reject_choice(std::string_view what, std::string_view choice, std::string_view valid) {
  if (valid.empty()) throw std::invalid_argument("there is no choice of " + std::string(what) + " here");
  throw std::invalid_argument("the " + std::string(what) + " cannot be '" + std::string(choice) +
                              "' here; choose from: " + std::string(valid));
}

}  // namespace char3
