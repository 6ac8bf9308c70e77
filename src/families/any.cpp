// What AnyCurve gains in a program that links this library: more curves, and conversions.
#include <char3/curves.hpp>
#include <char3/families/any.hpp>
#include <char3/families/curve_file.hpp>
#include <char3/families/tuned.hpp>

#include "runtime/access.hpp"
#include "runtime/research.hpp"

namespace char3::families {
namespace {

AnyCurve curve_in(const CurveFile& file, const std::string& source, std::string_view name) {
  if (name.empty() && file.names().size() != 1)
    throw CurveError(source + ": name one of its curves: " + detail::listed(file.names()));
  return AnyCurve(file.curve(name.empty() ? file.names()[0] : name));
}

AnyCurve named_as_any(std::string_view name) { return AnyCurve(Curve::named(name)); }

AnyCurve loaded_as_any(const std::string& path, std::string_view name) {
  return curve_in(CurveFile::load(path), path, name);
}

AnyCurve parsed_as_any(std::string_view text, std::string_view name) {
  const std::string source = "<text>";
  return curve_in(CurveFile::parse(text, source), source, name);
}

/// convert(C()) for the type C of a tuned curve.
template <class Result, class Convert>
Result on_type_of(const AnyCurve& curve, const Convert& convert) {
  std::optional<Result> result;
  for_each_prime_curve([&]<class C>(C type) {
    if (C::name == curve.name()) result = convert(type);
  });
  if (!result) throw std::invalid_argument("a ternary curve is not among the families");
  return *result;
}

template <class Result, GroupId G>
Result point_from_any(const AnyElement<G>& p) {
  if (!p.curve().is_tuned()) return *static_cast<const Result*>(runtime::Access::content(p).get());
  return on_type_of<Result>(p.curve(), [&]<class C>(C) { return from_tuned(p.template as<C>()); });
}

}  // namespace

G1 from_any(const AnyG1& p) { return point_from_any<G1>(p); }
G2 from_any(const AnyG2& q) { return point_from_any<G2>(q); }

AnyGT to_any(const AnyCurve& curve, const GT& g) {
  if (curve.is_tuned()) return on_type_of<AnyGT>(curve, [&]<class C>(C) { return AnyGT(to_tuned<C>(g)); });
  if (g.curve() != curve.family_curve()) throw std::invalid_argument("the value is of another curve");
  return runtime::made<AnyGT>(runtime::Access::handle(curve), std::make_shared<const GT>(g));
}

}  // namespace char3::families

extern "C" [[gnu::visibility("default")]] const char3::runtime::ResearchCurves char3_research_curves{
    char3::families::Curve::names, char3::families::named_as_any, char3::families::loaded_as_any,
    char3::families::parsed_as_any};
