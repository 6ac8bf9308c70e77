// The calls of <char3/families/pairing.hpp> and the names of variants.
#include <char3/detail/spans.hpp>
#include <char3/families/pairing.hpp>

#include "core/names.hpp"
#include "families/final_exponentiation.hpp"
#include "families/unreduced.hpp"

namespace char3::families {
namespace {

void require_variant(const Curve& curve, const Variant& variant) {
  if (const auto why = curve.objection(variant)) throw std::invalid_argument(*why);
}

}  // namespace

using internal::Access;

FieldElement miller_loop(const Curve& curve, std::span<const G1> ps, std::span<const G2> qs,
                         const Variant& variant) {
  const internal::NtlTurn turn;
  detail::require_equal_lengths(ps.size(), qs.size());
  require_variant(curve, variant);
  std::vector<internal::Arguments> pairs;
  for (std::size_t i = 0; i < ps.size(); ++i) {
    internal::Arguments pair{Access::on(curve, ps[i]), Access::on(curve, qs[i])};
    if (!pair.a.is_infinite() && !pair.s.is_infinite()) pairs.push_back(std::move(pair));
  }
  return Access::value<Kind::field>(curve, unreduced_pairing(Access::data(curve), pairs, variant));
}

GT final_exponentiation(const FieldElement& f, const Variant& variant) {
  const internal::NtlTurn turn;
  require_variant(f.curve(), variant);
  const internal::CurveData& curve = Access::data(f.curve());
  const internal::Fpk& value = Access::of(f);
  const bool is_weil = variant.pairing == Pairing::weil;
  if (is_weil ? !curve.gt_contains(value) : value.is_zero()) {
    throw std::invalid_argument("the field element is not the value of a Miller loop of this pairing");
  }
  return Access::value<Kind::gt>(f.curve(), is_weil
                                                ? internal::Cyclotomic{value}
                                                : final_power(curve, value, variant.final_exponentiation));
}

G2 as_g2(const G1& p) {
  const internal::NtlTurn turn;
  if (!p.curve().is_symmetric())
    throw std::invalid_argument("G1 does not stand for G2 on " + p.curve().name());
  return Access::value<Kind::g2>(p.curve(), Access::data(p.curve()).distorted(Access::of(p)));
}

std::string_view name(Pairing pairing) {
  return core::name_among(pairing, "optimal-ate", "tate", "weil", "ate", "twisted-ate",
                          "optimal-twisted-ate");
}

std::string_view name(MillerLoop loop) {
  return core::name_among(loop, "auto", "binary", "naf", "boxall", "boxall-naf");
}

std::string_view name(Coordinates coordinates) {
  return core::name_among(coordinates, "auto", "affine", "projective", "jacobian");
}

std::string_view name(Denominators denominators) {
  return core::name_among(denominators, "auto", "kept", "eliminated");
}

std::string_view name(FinalExponentiation method) {
  return core::name_among(method, "auto", "naive", "hard-naive", "interleaving", "avanzi-mihailescu",
                          "nogami-kato", "scott", "scott-power");
}

}  // namespace char3::families
