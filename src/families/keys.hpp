// The keys of a curve file, and what papers and other programs call them.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace char3::families::internal {

/// For messages.
constexpr std::string_view main_keys =
    "level, k, construction, family, d, p(x), r(x), t(x), x0, p, r, r_cofactor, t, points, h, a, b, modulus, "
    "twist_degree, optimal_ate_vector, optimal_twisted_ate_vector, g2_from_g1";

/// Keys that some sources use for r, and others for the number of points. n and N may stand side by side.
constexpr std::array order_keys{"n", "N", "order", "curve_order", "group_order"};

struct Key {
  std::string name;     // one of main_keys or order_keys, or q
  char variable = 'x';  // the u of p(u)
};

/// The key that a word stands for, in any letter case, and with spaces or hyphens for its underscores.
std::optional<Key> key_named(std::string_view word);

}  // namespace char3::families::internal
