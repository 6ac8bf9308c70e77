// From a group of order #E to its subgroup of prime order, on the curve or in the torus.
#pragma once

#include "ternary/curve/split_methods.hpp"
#include "ternary/field/fq.hpp"

namespace char3::ternary {

template <class Spec>
inline constexpr auto cofactor_of =
    detail::Natural<Spec::cofactor.size() / 19 + 1>::from_decimal(Spec::cofactor);

/// g^k, for any g and a number k that need not be reduced.
template <class G>
CHAR3_NOINLINE typename G::Element public_power(const typename G::Element& g,
                                                std::span<const std::uint64_t> k, Method method) {
  algo::Running<G> power([&] { return g; });
  algo::power_by_digits(power, k, method);
  return power.element();
}

template <class G>
typename G::Element times_cofactor(const typename G::Element& g) {
  constexpr auto cofactor = cofactor_of<typename G::Exponents::Parameters>;
  if constexpr (cofactor == 1) {
    return g;
  } else {
    return public_power<G>(g, cofactor.limbs, Method::ternary);
  }
}

/// g^(q^unit).
template <class G>
typename G::Element times_unit(typename G::Element g, int unit) {
  unit = (unit % 6 + 6) % 6;
  for (int i = 0; i < unit % 3; ++i) g = G::frobenius(g);
  return unit >= 3 ? G::inverse(g) : g;
}

template <class Spec>
inline constexpr bool has_trace_test = cofactor_of<Spec> == 7 && Spec::b == 1;

/// Two elements that are equal exactly when g, whose order divides #E, has order l or 1. G::cubed(g, n) must
/// be g^(3^n).
///
/// With b = 1 the curve has 7 points over F_3, so for cofactor 7 the subgroup is the kernel of the trace
/// 1 + τ + ... + τ^(m-1). Here τ = -(1 + z) for a unit z, and τ^2 = 3z. With S = 1 + τ^2 + ... + τ^(m-3), the
/// trace is (1 + τ)S + τ^(m-1) = 1 + (2z - 1)S, which takes about log2(m) products.
template <class G>
CHAR3_NOINLINE std::array<typename G::Element, 2> trace_test(const typename G::Element& g) {
  using Spec = typename G::Exponents::Parameters;
  using Element = typename G::Element;
  constexpr int z = Spec::m % 3 == 1 ? -1 : 1;
  const Element sum = orbit_product(
      g, (Spec::m - 1) / 2, [](const Element& x, int n) { return times_unit<G>(G::cubed(x, n), z * n); },
      [](const Element& x, const Element& y) { return G::multiply(x, y); });
  return {G::multiply(g, G::square(times_unit<G>(sum, z))), sum};
}

/// Whether g, whose order divides #E, has order l or 1.
template <class G>
bool has_prime_order(const typename G::Element& g) {
  using Spec = typename G::Exponents::Parameters;
  if constexpr (cofactor_of<Spec> == 1) {
    return true;
  } else if constexpr (has_trace_test<Spec>) {
    const auto [left, right] = trace_test<G>(g);
    return G::equal(left, right);
  } else {
    return G::equal(public_power<G>(g, TernaryCurve<Spec>::order_value.limbs, Method::nonary), G::identity());
  }
}

}  // namespace char3::ternary
