#include "runtime/access.hpp"

#include <char3/detail/spans.hpp>

namespace char3::runtime {

bool are_same(const Backend& a, const Backend& b) { return &a == &b || a.mixes_with(b); }

void require_method(const Backend& backend, GroupId id, const Options& options, Timing timing) {
  detail::require_method(options.method, backend.group(id).methods(),
                         backend.facts().is_constant_time && timing == Timing::promised);
}

void Meeting::add(const Handle& other) {
  if (!backend_) backend_ = other;
  if (!other || are_same(*backend_, *other)) return;
  const auto label = [](const Backend& backend) {
    return std::string(backend.facts().name) + (backend.facts().is_tuned ? "" : " (untuned)");
  };
  throw MixedCurvesError("values of different curves: " + label(*backend_) + " and " + label(*other));
}

const Handle& Meeting::handle() const {
  if (backend_) return backend_;
  throw std::invalid_argument(
      "the value has no curve yet: make it from an AnyCurve, as with curve.scalar(5) or G1::identity(curve)");
}

const Backend& Meeting::on(const Options& options) const {
  if (options.kernel != Kernel::automatic) static_cast<void>(handle()->kernel_in_use(options.kernel));
  return *handle();
}

Box Meeting::content(const AnyScalar& k) const {
  return k.has_curve() ? Access::content(k) : Access::integer(*handle(), k);
}

Box Meeting::content(const AnyPrepared& q) const {
  return q.has_curve() ? Access::content(q) : handle()->prepare(content(AnyG2()).get(), Kernel::automatic);
}

detail::Expected Meeting::expected(detail::Subject subject) const {
  const Backend& backend = *handle();
  return {
      subject, backend.facts().name, !backend.facts().is_tuned, [&](detail::Subject other, Form form) {
        using enum detail::Subject;
        if (other == scalar) return form == Form::full ? AnyScalar::size(Access::curve(backend_)) : 0;
        return backend.group(other == g1 ? GroupId::g1 : other == g2 ? GroupId::g2 : GroupId::gt).size(form);
      }};
}

}  // namespace char3::runtime
