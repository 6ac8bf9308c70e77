#include "study/workloads.hpp"

#include "core/kernels.hpp"

namespace char3::runtime {
namespace {

/// The other curves are slow, and their time hardly depends on branches.
std::size_t elements_on(const AnyCurve& curve) { return curve.is_tuned() ? 16 : 1; }

}  // namespace

Workloads::Workloads(const AnyCurve& on)
    : curve(on),
      form(on.is_tuned() ? Form::t6 : AnyGT::forms(on).back()),
      k(64, [&] { return on.random_scalar(); }),
      p(elements_on(on), [&] { return on.random_g1(); }),
      q(elements_on(on), [&] { return on.random_g2(); }),
      g(elements_on(on), [&] { return on.is_tuned() ? on.random_gt() : pair(p(), q()); }) {}

Work Workloads::pairing(const Options& on) {
  return {[this, on] { static_cast<void>(pair(p(), q(), on).encode(form, on)); }};
}

Work Workloads::miller_loop(const Options& on) {
  return {[this, on] { char3::miller_loop(p(), q(), on); }};
}

Work Workloads::final_exponentiation(const Options& on) {
  return {[on, f = char3::miller_loop(p(), q())] { char3::final_exponentiation(f, on); }};
}

std::size_t Workloads::batch_size(const Options& on) const {
  const Kernel kernel = curve.kernel_in_use(on);
  const std::size_t slice = kernel == Kernel::avx512 ? 512 : 256;
  // Up to the curve's pairing_grain, threads take equal shares, as take_turn() assumes.
  const std::size_t in_lanes = curve.is_symmetric() ? slice : 32;
  return (core::row_of(kernel).has_lanes.on(curve.is_symmetric()) ? in_lanes : 8) * on.threads;
}

Work Workloads::batch_pairing(const Options& on) {
  const std::size_t size = batch_size(on);
  return {[this, on, ps = p.take(size), qs = q.take(size)] {
            std::vector<AnyGT> results(ps.size());
            pair_each(ps, qs, results, on);
            encode_each(results, form, on);
          },
          size, on.threads};
}

Work Workloads::power(GroupId group, const Options& on, detail::Timing timing) {
  const auto of = [&](auto& base) {
    return Work{[this, &base, on, timing] { static_cast<void>(base().power(k(), on, timing)); }};
  };
  return group == GroupId::g1 ? of(p) : group == GroupId::g2 ? of(q) : of(g);
}

Work Workloads::compress(const Options& on) {
  return {[this, on] { static_cast<void>(g().encode(form, on)); }};
}

Work Workloads::decompress(const Options& on) {
  return {[this, on, wire = g().encode(form)] { AnyGT::decode(curve, wire, on); }};
}

}  // namespace char3::runtime
