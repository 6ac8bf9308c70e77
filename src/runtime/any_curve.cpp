// AnyCurve: where its curves come from, and what they say of themselves.
#include <char3/detail/spans.hpp>
#include <char3/families/any.hpp>
#include <char3/families/curve_file.hpp>

#include <algorithm>

#include "families/names.hpp"
#include "runtime/access.hpp"

namespace char3 {

using runtime::Meeting;

namespace {

AnyCurve curve_in(const families::CurveFile& file, const std::string& source, std::string_view name) {
  if (name.empty() && file.names().size() != 1)
    throw families::CurveError(source + ": name one of its curves: " + detail::listed(file.names()));
  return AnyCurve(file.curve(name.empty() ? file.names()[0] : name));
}

}  // namespace

std::vector<std::string_view> AnyCurve::names() {
  std::vector<std::string_view> all;
  for (const runtime::Backend* tuned : runtime::tuned_backends()) all.push_back(tuned->facts().name);
  for (const std::string_view other : families::Curve::names()) {
    if (std::ranges::find(all, other) == all.end()) all.push_back(other);
  }
  return all;
}

AnyCurve AnyCurve::named(std::string_view name) {
  const auto is_it = [&](std::string_view other) { return families::internal::is_same_name(name, other); };
  for (const runtime::Backend* tuned : runtime::tuned_backends()) {
    // With no owner, copies of the handle count nothing.
    if (is_it(tuned->facts().name)) return AnyCurve(runtime::Handle(runtime::Handle(), tuned));
  }
  const auto valid = names();
  if (std::ranges::none_of(valid, is_it)) families::internal::reject_curve_name(name, valid);
  return AnyCurve(families::Curve::named(name));
}

AnyCurve AnyCurve::load(const std::string& path, std::string_view name) {
  return curve_in(families::CurveFile::load(path), path, name);
}

AnyCurve AnyCurve::parse(std::string_view text, std::string_view name) {
  const std::string source = "<text>";
  return curve_in(families::CurveFile::parse(text, source), source, name);
}

AnyCurve::AnyCurve(const families::Curve& curve) : backend_(runtime::family_backend(curve)) {}

std::string_view AnyCurve::name() const { return backend_->facts().name; }
std::string AnyCurve::description() const { return backend_->description(); }
std::string AnyCurve::characteristic() const {
  const auto over_prime_field = family_curve();
  return over_prime_field ? over_prime_field->characteristic() : "3";
}
int AnyCurve::embedding_degree() const {
  const auto over_prime_field = family_curve();
  return over_prime_field ? over_prime_field->embedding_degree() : 6;
}
std::string AnyCurve::order() const { return backend_->order(); }
std::size_t AnyCurve::order_bits() const { return backend_->facts().order_bits; }
Security AnyCurve::security() const { return backend_->facts().security; }
bool AnyCurve::is_tuned() const { return backend_->facts().is_tuned; }
bool AnyCurve::is_symmetric() const { return backend_->facts().is_symmetric; }
bool AnyCurve::is_constant_time() const { return backend_->facts().is_constant_time; }
AnyScalar AnyCurve::default_power() const {
  return runtime::made<AnyScalar>(backend_, backend_->default_power());
}
std::string_view AnyCurve::hash_map() const { return backend_->facts().hash_map; }
std::span<const Kernel> AnyCurve::kernels() const { return backend_->facts().kernels; }
Kernel AnyCurve::kernel_in_use(const Options& options) const {
  return backend_->kernel_in_use(options.kernel);
}
std::span<const Algorithm> AnyCurve::algorithms() const { return backend_->facts().algorithms; }
std::optional<families::Curve> AnyCurve::family_curve() const { return backend_->family_curve(); }
bool AnyCurve::operator==(const AnyCurve& other) const {
  return runtime::are_same(*backend_, *other.backend_);
}

AnyScalar AnyCurve::scalar(const AnyScalar& integer) const {
  const Meeting curve(*this, integer);
  return curve.result<AnyScalar>(curve.content(integer));
}
AnyScalar AnyCurve::random_scalar() const { return AnyScalar::random(*this); }
AnyScalar AnyCurve::hash_scalar(Message message, Message domain_tag) const {
  return AnyScalar::hash(*this, message, domain_tag);
}
AnyScalar AnyCurve::decode_scalar(Bytes bytes) const { return AnyScalar::decode(*this, bytes); }

AnyG1 AnyCurve::generator_g1() const { return G1::generator(*this); }
AnyG1 AnyCurve::random_g1() const { return G1::random(*this); }
AnyG1 AnyCurve::hash_g1(Message message, Message domain_tag, const Options& options) const {
  return G1::hash(*this, message, domain_tag, options);
}
AnyG1 AnyCurve::decode_g1(Bytes bytes, const Options& options) const {
  return G1::decode(*this, bytes, options);
}

AnyG2 AnyCurve::generator_g2() const { return G2::generator(*this); }
AnyG2 AnyCurve::random_g2() const { return G2::random(*this); }
AnyG2 AnyCurve::hash_g2(Message message, Message domain_tag, const Options& options) const {
  return G2::hash(*this, message, domain_tag, options);
}
AnyG2 AnyCurve::decode_g2(Bytes bytes, const Options& options) const {
  return G2::decode(*this, bytes, options);
}

AnyGT AnyCurve::generator_gt() const { return GT::generator(*this); }
AnyGT AnyCurve::random_gt() const { return GT::random(*this); }
AnyGT AnyCurve::hash_gt(Message message, Message domain_tag, const Options& options) const {
  return GT::hash(*this, message, domain_tag, options);
}
AnyGT AnyCurve::decode_gt(Bytes bytes, const Options& options) const {
  return GT::decode(*this, bytes, options);
}

families::G1 families::from_any(const AnyG1& p) {
  return Meeting(p)->family_g1(runtime::Access::content(p).get());
}
families::G2 families::from_any(const AnyG2& q) {
  return Meeting(q)->family_g2(runtime::Access::content(q).get());
}

AnyGT families::to_any(const AnyCurve& curve, const GT& g) {
  const Meeting on(curve);
  return on.result<AnyGT>(on->from_family(g));
}

}  // namespace char3
