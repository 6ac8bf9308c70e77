// compare(): plans the rows of each curve, and then times all their operations in turns.
#include <char3/study/compare.hpp>

#include <algorithm>
#include <deque>

#include "platform/cores.hpp"
#include "study/field_products.hpp"
#include "study/workloads.hpp"

namespace char3 {
namespace {

/// Interpolates between the neighbours in a sorted list that is not empty.
double quantile(const std::vector<double>& sorted, double fraction) {
  const double position = fraction * static_cast<double>(sorted.size() - 1);
  const auto below = static_cast<std::size_t>(position);
  const double next = sorted[std::min(below + 1, sorted.size() - 1)];
  return sorted[below] + (next - sorted[below]) * (position - static_cast<double>(below));
}

template <class Choice>
bool is_offered(std::span<const Choice> offered, Choice choice) {
  return choice == Choice::automatic || std::ranges::find(offered, choice) != offered.end();
}

/// Those of `wanted` that `accepts`; never none.
template <class Choice, class Accepts>
std::vector<Choice> offered_by(const AnyCurve& curve, std::string_view what, std::vector<Choice> wanted,
                               Accepts accepts) {
  std::erase_if(wanted, std::not_fn(accepts));
  if (wanted.empty()) {
    throw std::invalid_argument(std::string(curve.name()) + " offers none of the " + std::string(what) +
                                " to compare");
  }
  return wanted;
}

/// The options of each row of a curve.
std::vector<Options> combinations(const AnyCurve& curve, const CompareOptions& wanted) {
  const auto kernels = offered_by(curve, "kernels", wanted.kernels, [&](Kernel kernel) {
    return is_offered(curve.kernels(), kernel) && is_available(kernel);
  });
  const auto algorithms = offered_by(curve, "algorithms", wanted.algorithms,
                                     [&](Algorithm one) { return is_offered(curve.algorithms(), one); });
  const auto methods = offered_by(curve, "methods", wanted.methods, [&](Method method) {
    return is_offered(AnyGT::methods(curve), method) || is_offered(AnyG1::methods(curve), method);
  });
  const auto representations =
      offered_by(curve, "representations", wanted.representations,
                 [&](Representation one) { return one == Representation::automatic || curve.is_tuned(); });
  const auto counts = offered_by(curve, "numbers of threads", wanted.threads, [](unsigned) { return true; });
  const unsigned cores = platform::core_count();

  std::vector<Options> all;
  for (const Kernel kernel : kernels) {
    for (const Algorithm algorithm : algorithms) {
      for (const Method method : methods) {
        for (const Representation representation : representations) {
          for (const unsigned count : counts) {
            all.push_back({.kernel = curve.kernel_in_use({.kernel = kernel}),
                           .algorithm = algorithm,
                           .method = method,
                           .representation = representation,
                           .threads = count == 0 ? cores : count});
          }
        }
      }
    }
  }
  return all;
}

CompareRow untimed_row(const AnyCurve& curve, const Options& on) {
  CompareRow row;
  row.curve = curve.name();
  row.kernel = on.kernel;
  row.algorithm = on.algorithm;
  row.method = on.method;
  row.representation = on.representation;
  row.threads = on.threads;
  row.family = curve.family();
  row.embedding_degree = curve.embedding_degree();
  row.order_bits = curve.order_bits();
  row.field_bits = curve.field_bits();
  row.g1_bytes = AnyG1::size(curve, AnyG1::default_form(curve));
  row.g2_bytes = AnyG2::size(curve, AnyG2::default_form(curve));
  row.full_bytes = AnyGT::size(curve, Form::full);
  row.t2_bytes = AnyGT::size(curve, Form::t2);
  row.t6_bytes = AnyGT::size(curve, Form::t6);
  row.x6_bytes = AnyGT::size(curve, Form::x6);
  row.security = curve.security().summary;
  row.security_bits = curve.security().bits;
  row.is_broken = curve.security().is_broken;
  return row;
}

/// The rows of one curve, while they are timed.
class CurveRows {
 public:
  CurveRows(const AnyCurve& curve, const std::vector<Options>& choices) : work_(curve) {
    for (const Options& on : choices) add_row(on);
  }

  void time_a_round() {
    for (Operation& operation : operations_) {
      const runtime::Turn turn = take_turn(operation.work);
      operation.microseconds.push_back(turn.microseconds);
      if (turn.cycles) operation.cycles.push_back(*turn.cycles);
    }
  }

  /// After at least one round.
  const std::vector<CompareRow>& finish() {
    for (const Operation& operation : operations_) {
      for (const std::size_t row : operation.rows)
        rows_[row].*operation.cell = Measurement::of(operation.microseconds, operation.cycles);
    }
    return rows_;
  }

 private:
  using Cell = std::optional<Measurement> CompareRow::*;

  struct Operation {
    Cell cell = nullptr;
    Options on;
    runtime::Work work;
    std::vector<std::size_t> rows{};
    std::vector<double> microseconds{};
    std::vector<double> cycles{};
  };

  /// For the last row. `on` has only the choices that concern the cell.
  template <class Make>
  void add(Cell cell, const Options& on, const Make& make) {
    auto same = std::ranges::find_if(operations_, [&](const Operation& other) {
      return other.cell == cell && other.on.kernel == on.kernel && other.on.algorithm == on.algorithm &&
             other.on.method == on.method && other.on.representation == on.representation &&
             other.on.threads == on.threads;
    });
    if (same == operations_.end()) {
      same = operations_.insert(same, {cell, on, std::invoke(make, work_, on)});
      same->work.run();  // a first call may build tables
    }
    same->rows.push_back(rows_.size() - 1);
  }

  template <GroupId G>
  void add_power(Cell cell, const Options& on) {
    if (!is_offered(AnyElement<G>::methods(work_.curve), on.method)) return;
    add(cell,
        {.kernel = on.kernel,
         .method = on.method,
         .representation = G == GroupId::gt ? on.representation : Representation::automatic},
        [](runtime::Workloads& work, const Options& options) { return work.power(G, options); });
  }

  void add_product(Cell cell, const std::optional<runtime::Work>& product) {
    if (product)
      add(cell, {}, [made = *product](runtime::Workloads& /*work*/, const Options& /*on*/) { return made; });
  }

  void add_row(const Options& on) {
    using runtime::Workloads;
    const AnyCurve& curve = work_.curve;
    rows_.push_back(untimed_row(curve, on));
    const Options plain{.kernel = on.kernel};
    const Options single{.kernel = on.kernel, .algorithm = on.algorithm};
    add(&CompareRow::pairing, single, &Workloads::pairing);
    const bool is_ternary = curve.is_tuned() && curve.is_symmetric();
    if (!is_ternary || on.algorithm == Algorithm::automatic || on.algorithm == Algorithm::eta_t) {
      add(&CompareRow::miller_loop, single, &Workloads::miller_loop);
      add(&CompareRow::final_exponentiation, plain, &Workloads::final_exponentiation);
    }
    if (curve.is_tuned()) {
      add(&CompareRow::batch_pairing, {.kernel = on.kernel, .algorithm = on.algorithm, .threads = on.threads},
          &Workloads::batch_pairing);
    }
    add_power<GroupId::gt>(&CompareRow::gt_power, on);
    add_power<GroupId::g1>(&CompareRow::g1_multiple, on);
    if (!is_ternary) add_power<GroupId::g2>(&CompareRow::g2_multiple, on);
    if (work_.form != Form::full) {
      add(&CompareRow::compress, plain, &Workloads::compress);
      add(&CompareRow::decompress, plain, &Workloads::decompress);
    }
    if (on.kernel != curve.kernel_in_use()) return;
    add_product(&CompareRow::field_product, products_.field);
    add_product(&CompareRow::twist_product, products_.twist);
    add_product(&CompareRow::half_product, products_.half);
    add_product(&CompareRow::full_product, products_.full);
  }

  runtime::Workloads work_;
  runtime::FieldProducts products_ = runtime::field_products_of(work_.curve);
  std::vector<CompareRow> rows_;
  std::vector<Operation> operations_;
};

}  // namespace

Measurement Measurement::of(std::vector<double> microseconds, std::vector<double> cycles) {
  if (microseconds.empty()) throw std::invalid_argument("a measurement needs at least one round");
  std::ranges::sort(microseconds);
  std::ranges::sort(cycles);
  const double median = quantile(microseconds, 0.5);
  const double width = quantile(microseconds, 0.75) - quantile(microseconds, 0.25);
  return {median, width == 0 ? 0 : width / median,
          cycles.empty() ? std::nullopt : std::optional(quantile(cycles, 0.5))};
}

std::vector<CompareRow> compare(const std::vector<AnyCurve>& curves, const CompareOptions& options) {
  if (options.rounds == 0) throw std::invalid_argument("a comparison needs at least one round");
  std::vector<std::vector<Options>> choices;
  choices.reserve(curves.size());
  for (const AnyCurve& curve : curves) choices.push_back(combinations(curve, options));

  std::deque<CurveRows> timed;
  const std::size_t steps = curves.size() * (std::size_t{options.rounds} + 1);
  for (std::size_t step = 0; step < steps; ++step) {
    const std::size_t i = step % curves.size();
    if (options.progress) options.progress({curves[i].name(), step, steps});
    if (step < curves.size()) {
      timed.emplace_back(curves[i], choices[i]);
    } else {
      timed[i].time_a_round();
    }
  }

  std::vector<CompareRow> rows;
  for (CurveRows& curve : timed) std::ranges::copy(curve.finish(), std::back_inserter(rows));
  return rows;
}

}  // namespace char3
