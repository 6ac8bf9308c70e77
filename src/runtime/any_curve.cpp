// AnyCurve: where its curves come from, and what they say of themselves.
#include <char3/detail/spans.hpp>

#include <algorithm>

#include "platform/linking.hpp"
#include "runtime/access.hpp"
#include "runtime/research.hpp"

CHAR3_OPTIONAL_CONSTANT(char3::runtime::ResearchCurves, char3_research_curves);

namespace char3 {

using runtime::Meeting;

namespace {

bool has_research_curves() {
  const runtime::ResearchCurves* volatile table = &char3_research_curves;  // only the linker knows
  return table != nullptr && table->names != nullptr;
}

const runtime::ResearchCurves& reader_of_files() {
  if (!has_research_curves()) throw families::CurveError("to read a curve file, link char3::families");
  return char3_research_curves;
}

}  // namespace

std::vector<std::string_view> AnyCurve::names() {
  std::vector<std::string_view> all;
  for (const runtime::Backend* tuned : runtime::tuned_backends()) all.push_back(tuned->facts().name);
  if (!has_research_curves()) return all;
  for (const std::string_view other : char3_research_curves.names()) {
    if (std::ranges::find(all, other) == all.end()) all.push_back(other);
  }
  return all;
}

AnyCurve AnyCurve::named(std::string_view name) {
  const auto is_it = [&](std::string_view other) { return detail::is_same_name(name, other); };
  for (const runtime::Backend* tuned : runtime::tuned_backends()) {
    // With no owner, copies of the handle count nothing.
    if (is_it(tuned->facts().name)) return AnyCurve(runtime::Handle(runtime::Handle(), tuned));
  }
  const auto valid = names();
  if (!has_research_curves()) {
    throw families::CurveError("no tuned curve has that name; choose from: " + detail::listed(valid) +
                               "; for the research curves, link char3::families");
  }
  if (std::ranges::none_of(valid, is_it)) detail::reject_curve_name(name, valid);
  return char3_research_curves.named(name);
}

AnyCurve AnyCurve::load(const std::string& path, std::string_view name) {
  return reader_of_files().load(path, name);
}

AnyCurve AnyCurve::parse(std::string_view text, std::string_view name) {
  return reader_of_files().parse(text, name);
}

std::string_view AnyCurve::name() const { return backend_->facts().name; }
std::string AnyCurve::description() const { return backend_->description(); }
std::string AnyCurve::family() const { return backend_->family(); }
std::size_t AnyCurve::field_bits() const { return backend_->field_bits(); }
std::string AnyCurve::characteristic() const { return backend_->characteristic(); }
int AnyCurve::embedding_degree() const { return backend_->facts().embedding_degree; }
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

}  // namespace char3
