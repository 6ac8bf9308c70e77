#include "families/curve_data.hpp"

#include <limits>

#include "families/final_exponentiation.hpp"
#include "families/powers.hpp"
#include "families/unreduced.hpp"

namespace char3::families::internal {
namespace {

std::string fingerprint_of(Parameters curve) {
  curve.name = curve.construction = "";
  curve.level = curve.discriminant = 0;
  curve.family.reset();
  return curve.to_text();
}

}  // namespace

CurveData::CurveData(Parameters parameters, std::optional<Generators> generators)
    : Parameters(std::move(parameters)),
      field(p, modulus),
      equation{field(ZZX(a)), field(ZZX(b))},
      cyclotomic(cyclotomic_polynomial(k)),
      easy_part(cyclotomic_cofactor(k)),
      fingerprint(fingerprint_of(*this)),
      given_generators_(std::move(generators)) {}

const CurveData::Exponents& CurveData::exponents() const {
  return exponents_.get([&] {
    const Splitter by_vector(ate_vector, k);
    const Splitter by_curve(frobenius_polynomial(), k);
    const ZZ cofactor = by_curve.norm() / r;
    const bool defines_g2 = IsOne(GCD(by_vector.norm(), cofactor));
    const bool defines_gt = GCD(evaluate(ate_vector, p), evaluate(cyclotomic, p)) == r;
    return Exponents{by_vector, by_curve.split(cofactor), defines_g2, defines_gt};
  });
}

// The points that Φ_k of the Frobenius map kills are r times G2's cofactor in number.
CurvePoint CurveData::point_from(int index, const Fpk& x) const {
  const auto into_group = [&](CurvePoint point) {
    if (index == 1) return raised(point, (p + 1 - t) / r);
    for (const long q : prime_factors(k)) point = point.frobenius(k / q) * point.inverse();
    return frobenius_power(point.normalized(), exponents().g2_cofactor);
  };
  return first_point(equation, x, index == 1 ? 1 : k, std::numeric_limits<long>::max(), into_group).value();
}

// With φ(x, y) = (-x, iy), PBC computes the Tate pairing t(P, φQ). The vector r gives t(φQ, P), which is its
// inverse, since φ is an automorphism whose square is -1. So that vector takes the other root.
CurvePoint CurveData::distorted(const CurvePoint& point) const {
  const Fpk& i = root_of_minus_one_.get([&] {
    const Fpk root = field(-1).sqrt(k).value();  // X, if the modulus is X^2 + 1
    return ate_vector[0] < 0 ? root : -root;
  });
  return point.is_infinite() ? point : CurvePoint(equation, -point.x, i * point.y);
}

const CurvePoint& CurveData::generator(int index) const {
  return generators_[index == 1 ? 0 : 1].get([&] {
    if (index == 2 && g2_from_g1) return distorted(generator(1));
    if (!given_generators_) return point_from(index, field(index == 1 ? ZZX() : ZZX(NTL::INIT_MONO, 1)));
    const auto& [x, y] = index == 1 ? given_generators_->g1 : given_generators_->g2;
    return CurvePoint(equation, field(x), field(y));
  });
}

const Cyclotomic& CurveData::gt_generator() const {
  return gt_generator_.get([&] {
    const Arguments generators{generator(1), generator(2)};
    return final_power(*this, unreduced_pairing(*this, {&generators, 1}, {}), {});
  });
}

bool CurveData::contains(int index, const CurvePoint& point) const {
  if (index == 1) return p + 1 - t == r || raised(point, r).is_infinite();
  return frobenius_power(point, cyclotomic).is_infinite() &&
         frobenius_power(point, ate_vector).is_infinite() &&
         (exponents().vector_defines_g2 ||
          (raised(point, r).is_infinite() && raised(point, p % r).normalized() == point.frobenius(1)));
}

bool CurveData::gt_contains(const Fpk& g) const {
  return !g.is_zero() && frobenius_power(g, cyclotomic).is_one() &&
         frobenius_power(Cyclotomic{g}, exponents().vector_defines_gt ? ate_vector : ZZX(r)).value.is_one();
}

const std::optional<ScottChain>& CurveData::scott() const {
  return scott_.get([&] { return ScottChain::derive(*this); });
}

const HalfField& CurveData::half_field() const {
  return half_field_.get([&] { return HalfField(field); });
}

}  // namespace char3::families::internal
