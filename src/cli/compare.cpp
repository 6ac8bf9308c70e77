// `char3 compare`: times curves on this machine.
#include <char3/families.hpp>

#include <chrono>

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

template <class C>
Measurement measure(const Options& on) {
  using GT = typename C::GT;
  const auto p = C::G1::random();
  const auto q = C::G2::random();
  const GT g = pair(p, q, on);
  const auto wire = g.encode(on);
  std::array<typename C::Scalar, 64> ks;
  for (auto& k : ks) k = C::Scalar::random();

  Measurement row{std::string(C::name), std::string(name(kernel_in_use<C>(on))),
                  std::string(C::security.summary), C::security.is_broken};
  row.pairing = best_time([&](std::size_t) { static_cast<void>(pair(p, q, on).encode(on)); });
  const auto count = static_cast<std::size_t>(std::clamp(1e6 / row.pairing, 8.0, 2048.0));
  const std::vector ps(count, p);
  const std::vector qs(count, q);
  std::vector<GT> results(count);
  row.batch = best_time([&](std::size_t) {
                pair_each<C>(ps, qs, results, on);
                encode_each(results, GT::default_form, on);
              }) /
              static_cast<double>(count);
  row.power = best_time([&](std::size_t i) { pow_vartime(g, ks[i % ks.size()], on); });
  row.multiple = best_time([&](std::size_t i) { mul_vartime(p, ks[i % ks.size()], on); });
  row.compression = best_time([&](std::size_t) { static_cast<void>(g.encode(on)); });
  row.decompression = best_time([&](std::size_t) { GT::decode(wire, on); });
  row.bytes = {C::G1::size(Form::short_point),
               C::G2::size(Form::short_point),
               GT::size(Form::full),
               GT::size(Form::t2),
               GT::size(Form::t6),
               GT::size(Form::x6)};
  return row;
}

/// These have no batches, and t2 at best.
Measurement measure(const families::Curve& curve) {
  using namespace families;
  const auto p = G1::generator(curve);
  const auto q = G2::generator(curve);
  const auto g = GT::generator(curve);
  const auto k = families::Scalar::random(curve);
  const Form form = GT::forms(curve).back();
  const auto wire = g.encode(form);

  Measurement row{std::string(curve.name()), "portable", std::string(curve.security().summary), false};
  row.pairing = best_time([&](std::size_t) { static_cast<void>(pair(p, q).encode(form)); });
  row.power = best_time([&](std::size_t) { pow(g, k); });
  row.multiple = best_time([&](std::size_t) { k* p; });
  if (form == Form::t2) {
    row.compression = best_time([&](std::size_t) { static_cast<void>(g.encode(form)); });
    row.decompression = best_time([&](std::size_t) { GT::decode(curve, wire); });
  }
  row.bytes = {G1::size(curve), G2::size(curve), GT::size(curve), GT::size(curve, Form::t2), 0, 0};
  return row;
}

/// Throws UsageError now if the curve lacks the kernel.
std::function<Measurement()> plan(const CurveChoice& choice, const Arguments& arguments) {
  if (const auto* curve = std::get_if<families::Curve>(&choice)) {
    static_cast<void>(arguments.kernel(std::array{Kernel::portable}));
    return [curve] { return measure(*curve); };
  }
  std::function<Measurement()> job;
  for_each_curve([&]<class C>(C) {
    if (C::name == std::get<std::string_view>(choice))
      job = std::bind_front(measure<C>, Options{.kernel = arguments.kernel(C::kernels)});
  });
  return job;
}

}  // namespace

void compare_curves(const Arguments& arguments) {
  const std::string_view format = arguments.word("format", {"table", "markdown", "csv", "json"});
  const auto choices = choose_curves(arguments, arguments.operands);
  std::vector<std::function<Measurement()>> jobs;
  jobs.reserve(choices.size());
  for (const CurveChoice& choice : choices) jobs.push_back(plan(choice, arguments));

  std::vector<Measurement> rows;
  for (std::size_t i = 0; i < jobs.size(); ++i) {
    const auto* curve = std::get_if<families::Curve>(&choices[i]);
    ProgressLine progress;
    progress.show("Timing " + (curve != nullptr ? curve->name() : std::string(std::get<0>(choices[i]))) +
                  " (" + std::to_string(i + 1) + " of " + std::to_string(jobs.size()) + ")");
    rows.push_back(jobs[i]());
  }
  write_output(report(rows, format));
}

}  // namespace char3::cli
