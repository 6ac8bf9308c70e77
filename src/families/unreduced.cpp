#include "families/unreduced.hpp"

namespace char3::families::internal {
namespace {

/// For a loop that moves a point of G1 or of G2.
LoopPlan plan_for(const CurveData& curve, const Variant& variant, int index) {
  const bool is_exact = variant.denominators == Denominators::kept || variant.pairing == Pairing::weil;
  const bool keeps_verticals = is_exact || curve.k % 2 != 0;
  const MillerLoop loop = variant.miller != MillerLoop::automatic ? variant.miller
                          : keeps_verticals                       ? MillerLoop::boxall_naf
                                                                  : MillerLoop::naf;
  // With a twist, each coordinate of a point of G2 is a root of an element of a subfield.
  const bool keeps_scales = is_exact || (index == 2 && curve.twist_degree == 1);
  const Coordinates fastest = keeps_scales ? Coordinates::affine : Coordinates::jacobian;
  return {loop == MillerLoop::naf || loop == MillerLoop::boxall_naf,
          loop == MillerLoop::boxall || loop == MillerLoop::boxall_naf,
          variant.coordinates == Coordinates::automatic ? fastest : variant.coordinates, keeps_verticals,
          keeps_scales};
}

Fraction frobenius(const Fraction& f, long n) {
  return {f.numerator.frobenius(n), f.denominator.frobenius(n)};
}

/// Vercauteren, "Optimal pairings": the function of the sum of all [l_i p^i]Q, from the highest i down.
Fraction optimal_ate(const ZZX& vector, std::span<const Arguments> pairs, const LoopPlan& plan) {
  MillerProduct sum = miller(ZZ(0), pairs, plan);
  for (long i = deg(vector); i >= 0; --i) {
    if (IsZero(vector[i])) continue;
    MillerProduct term = miller(vector[i], pairs, plan);
    term.value = frobenius(term.value, i);
    for (CurvePoint& end : term.ends) end = end.frobenius(i);
    join(sum, term, pairs, plan);
  }
  return sum.value;
}

Fraction optimal_twisted_ate(const CurveData& curve, std::span<const Arguments> pairs, const LoopPlan& plan) {
  const MillerProduct low = miller(coeff(curve.twisted_vector, 0), pairs, plan);
  const Fraction high =
      frobenius(miller(coeff(curve.twisted_vector, 1), pairs, plan).value, curve.k / curve.twist_degree);
  return {low.value.numerator * high.numerator * verticals(low, pairs, plan),
          low.value.denominator * high.denominator};
}

Fraction function_value(const CurveData& curve, std::span<const Arguments> p_at_q, const Variant& variant) {
  std::vector<Arguments> q_at_p;
  for (const auto& [p, q] : p_at_q) q_at_p.push_back({q, p});
  const LoopPlan in_g1 = plan_for(curve, variant, 1);
  const LoopPlan in_g2 = plan_for(curve, variant, 2);
  switch (variant.pairing) {
    case Pairing::tate:
      return miller(curve.r, p_at_q, in_g1).value;
    case Pairing::weil: {
      const Fraction above = miller(curve.r, p_at_q, in_g1).value;
      const Fraction below = miller(curve.r, q_at_p, in_g2).value;
      return {above.numerator * below.denominator * (p_at_q.size() % 2 == 0 ? 1 : -1),
              above.denominator * below.numerator};
    }
    case Pairing::ate:
      return miller(curve.t - 1, q_at_p, in_g2).value;
    case Pairing::twisted_ate:
      return miller(curve.twisted_loop(), p_at_q, in_g1).value;
    case Pairing::optimal_twisted_ate:
      return optimal_twisted_ate(curve, p_at_q, in_g1);
    default:
      return optimal_ate(curve.ate_vector, q_at_p, in_g2);
  }
}

}  // namespace

std::optional<std::string> objection(const CurveData& curve, const Variant& variant) {
  using enum Pairing;
  if (variant.pairing == optimal_twisted_ate && curve.twist_degree <= 2) {
    return "the optimal twisted ate pairing needs a twist of degree 3, 4 or 6, and this curve's has degree " +
           std::to_string(curve.twist_degree);
  }
  if ((variant.pairing == ate || variant.pairing == twisted_ate) &&
      IsOne(PowerMod((curve.t - 1) % sqr(curve.r), curve.k, sqr(curve.r)))) {
    return "the ate and twisted ate pairings are degenerate here, since r^2 divides (t - 1)^k - 1";
  }
  if (variant.pairing == weil && variant.final_exponentiation != FinalExponentiation::automatic) {
    return "the Weil pairing has no final exponentiation";
  }
  if (variant.denominators != Denominators::eliminated) return std::nullopt;
  if (variant.pairing == weil)
    return "denominator elimination needs a final exponentiation, and the Weil pairing has none";
  if (curve.k % 2 != 0)
    return "denominator elimination needs an even embedding degree, and k = " + std::to_string(curve.k);
  return std::nullopt;
}

Fpk unreduced_pairing(const CurveData& curve, std::span<const Arguments> pairs, const Variant& variant) {
  if (pairs.empty()) return curve.field(1);
  const auto [numerator, denominator] = function_value(curve, pairs, variant);
  return numerator * denominator.inverse();
}

}  // namespace char3::families::internal
