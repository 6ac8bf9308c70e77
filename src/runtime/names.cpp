#include <char3/any/names.hpp>
#include <char3/detail/spans.hpp>

#include <algorithm>
#include <locale>

namespace char3 {

bool detail::is_same_name(std::string_view a, std::string_view b) {
  const auto plain = [](char c) { return c == '-' ? '_' : std::tolower(c, std::locale::classic()); };
  return std::ranges::equal(a, b, {}, plain, plain);
}

void detail::reject_name(const std::string& what, std::string_view name,
                         std::span<const std::string_view> valid) {
  throw families::CurveError("there is no " + what + " named '" + std::string(name.substr(0, 40)) +
                             "'; choose from: " + detail::listed(valid));
}

void detail::reject_curve_name(std::string_view name, std::span<const std::string_view> valid) {
  if (is_same_name(name, "bn254")) {
    throw families::CurveError(
        "'bn254' names two curves: choose bn254_nogami (mcl, RELIC) or alt_bn128 (Ethereum, gnark, "
        "arkworks)");
  }
  reject_name("curve", name, valid);
}

}  // namespace char3
