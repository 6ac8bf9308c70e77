#include "families/keys.hpp"

#include <algorithm>
#include <boost/algorithm/string.hpp>

#include "families/parameters.hpp"

namespace char3::families::internal {
namespace {

/// Each key, and then its other names.
constexpr auto names_of_keys = std::to_array<std::string_view>({
    "p prime characteristic field field_size field_modulus base_field",
    "q",
    "r l ell subgroup_order prime_order scalar_field",
    "points number_of_points num_points cardinality",
    "h h1 cofactor",
    "t tr ap trace frobenius_trace trace_of_frobenius",
    "a a4 coeff_a curve_a",
    "b a6 coeff_b curve_b",
    "k embedding_degree",
    "d discriminant cm_discriminant cm_disc",
    "x0 x u u0 z z0 seed",
    "p(x) q(x)",
    "r(x) n(x)",
    "t(x) tr(x)",
    "r_cofactor",
    "family",
    "modulus",
    "twist_degree",
    "optimal_ate_vector",
    "optimal_twisted_ate_vector",
    "g2_from_g1",
    "level",
    "construction",
});

}  // namespace

std::optional<Key> key_named(std::string_view word) {
  if (word == "N") return Key{"N"};
  std::string name = folded(word);
  std::replace_if(name.begin(), name.end(), boost::is_any_of(" -"), '_');
  if (std::ranges::find(order_keys, name) != order_keys.end()) return Key{name};
  const char variable =
      name.ends_with("(u)") || name.ends_with("(z)") ? std::exchange(name[name.size() - 2], 'x') : 'x';
  for (const std::string_view names : names_of_keys) {
    if (boost::contains(" " + std::string(names) + " ", " " + name + " "))
      return Key{std::string(names.substr(0, names.find(' '))), variable};
  }
  return std::nullopt;
}

}  // namespace char3::families::internal
