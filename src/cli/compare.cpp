// `char3 compare`: times curves on this machine.
#include <chrono>
#include <functional>

#include "cli/commands.hpp"
#include "cli/curve_choice.hpp"
#include "cli/lines.hpp"
#include "cli/progress.hpp"
#include "cli/report.hpp"

namespace char3::cli {
namespace {

/// The least time of a call in microseconds, over rounds that fill a fifth of a second. The calls are
/// numbered, so that they can vary their inputs.
double best_time(const std::function<void(std::size_t)>& work) {
  using Clock = std::chrono::steady_clock;
  const auto since = [](Clock::time_point start) {
    return std::chrono::duration<double, std::micro>(Clock::now() - start).count();
  };
  double best = std::numeric_limits<double>::max();
  std::size_t calls = 0;
  const auto start = Clock::now();
  while (calls < 2 || since(start) < 2e5) {
    const auto round = Clock::now();
    const std::size_t first = calls;
    while (calls == first || since(round) < 4e3) work(calls++);
    best = std::min(best, since(round) / static_cast<double>(calls - first));
  }
  return best;
}

/// The time of a pairing among many, given that of one alone.
double time_in_batch(const AnyG1& p, const AnyG2& q, double alone, const Options& on) {
  const auto count = static_cast<std::size_t>(std::clamp(1e6 / alone, 8.0, 2048.0));
  const std::vector ps(count, p);
  const std::vector qs(count, q);
  std::vector<AnyGT> results(count);
  return best_time([&](std::size_t) {
           pair_each(ps, qs, results, on);
           encode_each(results, Form::t6, on);
         }) /
         static_cast<double>(count);
}

/// A curve that is not tuned has no batches, and t2 at best.
Measurement measure(const AnyCurve& curve, const Options& on) {
  const Form form = curve.is_tuned() ? Form::t6 : AnyGT::forms(curve).back();
  const AnyG1 p = curve.random_g1();
  const AnyG2 q = curve.random_g2();
  const AnyGT g = pair(p, q, on);
  const auto wire = g.encode(form, on);
  std::array<AnyScalar, 64> ks;
  for (AnyScalar& k : ks) k = curve.random_scalar();

  Measurement row{std::string(curve.name()), std::string(name(curve.kernel_in_use(on))),
                  std::string(curve.security().summary), curve.security().is_broken};
  row.pairing = best_time([&](std::size_t) { static_cast<void>(pair(p, q, on).encode(form, on)); });
  if (curve.is_tuned()) row.batch = time_in_batch(p, q, row.pairing, on);
  row.power = best_time([&](std::size_t i) { pow_vartime(g, ks[i % ks.size()], on); });
  row.multiple = best_time([&](std::size_t i) { mul_vartime(p, ks[i % ks.size()], on); });
  if (form != Form::full) {
    row.compression = best_time([&](std::size_t) { static_cast<void>(g.encode(form, on)); });
    row.decompression = best_time([&](std::size_t) { AnyGT::decode(curve, wire, on); });
  }
  row.bytes = {AnyG1::size(curve, AnyG1::default_form(curve)),
               AnyG2::size(curve, AnyG2::default_form(curve)),
               AnyGT::size(curve, Form::full),
               AnyGT::size(curve, Form::t2),
               AnyGT::size(curve, Form::t6),
               AnyGT::size(curve, Form::x6)};
  return row;
}

}  // namespace

void compare_curves(const Arguments& arguments) {
  const std::string_view format = arguments.word("format", {"table", "markdown", "csv", "json"});
  const auto curves = choose_curves(arguments, arguments.operands);
  for (const AnyCurve& curve : curves)
    static_cast<void>(arguments.kernel(curve.kernels()));  // before any wait

  std::vector<Measurement> rows;
  for (const AnyCurve& curve : curves) {
    ProgressLine progress;
    progress.show("Timing " + std::string(curve.name()) + " (" + std::to_string(rows.size() + 1) + " of " +
                  std::to_string(curves.size()) + ")");
    rows.push_back(measure(curve, {.kernel = arguments.kernel(curve.kernels())}));
  }
  write_output(report(rows, format));
}

}  // namespace char3::cli
