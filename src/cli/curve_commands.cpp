// The commands that compute on a curve.
#include "cli/columns.hpp"
#include "cli/commands.hpp"
#include "cli/curve_choice.hpp"
#include "cli/hash_tags.hpp"
#include "cli/output.hpp"
#include "cli/variant_pairing.hpp"

namespace char3::cli {
namespace {

class CurveCommands {
 public:
  CurveCommands(const AnyCurve& curve, const Arguments& arguments)
      : curve_(curve), arguments_(arguments), options_{.kernel = arguments.kernel(curve.kernels())} {}

  void run() {
    const std::string& command = arguments_.command;
    if (command == "pair") return pair();
    if (command == "pow") return power<AnyGT>();
    const Names groups = command == "mul"       ? Names{"g1", "g2"}
                         : command == "convert" ? Names{"gt", "g1", "g2", "scalar"}
                                                : Names{"g1", "g2", "gt", "scalar"};
    const std::string group = command == "hash" && !arguments_.options.contains("group")
                                  ? group_of_tag(domain_tag())
                                  : std::string(arguments_.word("group", groups));
    if (group == "g1") return run_in<AnyG1>();
    if (group == "g2") return run_in<AnyG2>();
    if (group == "gt") return run_in<AnyGT>();
    if (command == "convert") return convert_scalars();
    command == "hash" ? hash<AnyScalar>() : random<AnyScalar>();
  }

 private:
  [[nodiscard]] bool is_ternary() const { return curve_.is_tuned() && curve_.is_symmetric(); }

  template <class T>
  void run_in() {
    const std::string& command = arguments_.command;
    if (command == "mul") return power<T>();
    if (command == "convert") return convert<T>();
    command == "hash" ? hash<T>() : random<T>();
  }

  /// Calls answer(batch, ps, qs) with the points of each batch's records, end to end.
  template <class Answer>
  void process_pairs(const Answer& answer) const {
    const Input<AnyG1> first(arguments_, curve_);
    const Input<AnyG2> second(arguments_, curve_);
    first.process(arguments_, [&](Batch& batch) {
      batch.join_words(first.extent(), second.extent());
      batch.require_values(2, true, "P Q, or several such pairs");
      const auto ps = first.columns(batch, 0, 2, options_);
      const bool takes_both = curve_.is_symmetric() && !is_ternary() && second.dialect() == Dialect::char3;
      const auto qs =
          takes_both ? seconds_of_either_group(curve_, batch) : second.columns(batch, 1, 2, options_);
      answer(batch, ps, qs);
    });
  }

  void pair() {
    if (is_ternary()) {
      refuse_variant_options(arguments_);
    } else if (!curve_.is_tuned() || asks_for_variant(arguments_)) {
      return pair_by_variant();
    }
    const Output<AnyGT> output(arguments_, curve_);
    options_.algorithm = arguments_.choice("algorithm", curve_.algorithms(), Algorithm::automatic);
    const bool exact =
        arguments_.word("pairing", {"default", "exact"}) == "exact" && curve_.default_power() != 1;
    process_pairs([&](Batch& batch, std::span<const AnyG1> ps, std::span<const AnyG2> qs) {
      std::vector<AnyGT> results(batch.records.size());
      for (std::size_t i = 0; i < results.size();) {
        std::size_t singles = 0;
        while (i + singles < results.size() && batch.records[i + singles].values.size() == 2) ++singles;
        const std::size_t pairs = singles > 0 ? singles : batch.records[i].values.size() / 2;
        const auto out = std::span(results).subspan(i);
        if (singles > 0 && exact) {
          pair_each_exact(ps.first(pairs), qs.first(pairs), out.first(pairs), options_);
        } else if (singles > 0) {
          pair_each(ps.first(pairs), qs.first(pairs), out.first(pairs), options_);
        } else if (exact) {
          out[0] =
              final_exponentiation_exact(miller_loop(ps.first(pairs), qs.first(pairs), options_), options_);
        } else {
          out[0] = pair_product(ps.first(pairs), qs.first(pairs), options_);
        }
        i += std::max<std::size_t>(singles, 1);
        ps = ps.subspan(pairs);
        qs = qs.subspan(pairs);
      }
      output.write(batch, results, options_);
    });
  }

  /// By char3::families. A tuned curve keeps its own formats, except for an unreduced value.
  void pair_by_variant() {
    const Output<AnyGT> output(arguments_, curve_);
    const VariantPairing pairing(arguments_, curve_);
    process_pairs([&](Batch& batch, std::span<const AnyG1> ps, std::span<const AnyG2> qs) {
      pairing.answer(batch, ps, qs, output);
    });
  }

  /// `pow` and `mul`.
  template <class T>
  void power() {
    const Input<T> input(arguments_, curve_);
    const Output<T> output(arguments_, curve_);
    options_.method = arguments_.choice("method", T::methods(curve_),
                                        curve_.is_constant_time() ? Method::always : Method::automatic);
    static constexpr std::array representations{Representation::field, Representation::torus};
    options_.representation =
        arguments_.choice("representation", std::span(representations).first(curve_.is_tuned() ? 2 : 0),
                          Representation::automatic);
    input.process(arguments_, [&](Batch& batch) {
      batch.join_words(input.extent(), {});
      batch.require_values(2, false, std::is_same_v<T, AnyGT> ? "G K" : "P K");
      auto values = input.columns(batch, 0, 2, options_);
      const auto scalars = decode_scalars(curve_, batch, 1);
      values.resize(scalars.size());
      if constexpr (std::is_same_v<T, AnyGT>) {
        pow_each_vartime(values, scalars, values, options_);
      } else {
        mul_each_vartime(values, scalars, values, options_);
      }
      output.write(batch, values, options_);
    });
  }

  template <class T>
  void convert() {
    const Input<T> input(arguments_, curve_);
    const Output<T> output(arguments_, curve_);
    input.process(arguments_, [&](Batch& batch) {
      if (input.dialect() == Dialect::char3 && is_ternary() && !arguments_.options.contains("group") &&
          !arguments_.options.contains("form")) {
        refuse_ambiguous_values(batch);
      }
      auto values = input.lines(batch, options_);
      values.resize(batch.records.size());
      output.write(batch, values, options_);
    });
  }

  void convert_scalars() const {
    const Dialect from = chosen_dialect<AnyScalar>(arguments_, "from", curve_).value_or(Dialect::char3);
    const Output<AnyScalar> output(arguments_, curve_);
    process_records(arguments_, Content::values, [&](Batch& batch) {
      batch.require_values(1, false, "one value");
      std::vector<AnyScalar> scalars;
      try {
        for (const Record& record : batch.records)
          scalars.push_back(AnyScalar::from_text(curve_, record.values[0], from));
      } catch (const DecodeError& error) {
        batch.reject_value(scalars.size(), 0, error.what());
      }
      output.write(batch, scalars, options_);
    });
  }

  /// A ternary point is as long as x6, and many strings are both.
  void refuse_ambiguous_values(Batch& batch) const {
    for (std::size_t i = 0; i < batch.records.size(); ++i) {
      if (batch.records[i].values.size() != 1) return;
      const auto bytes = try_from_hex(batch.records[i].values[0]);
      if (!bytes || bytes->size() != AnyG1::size(curve_, Form::short_point)) continue;
      batch.reject(i,
                   "a value of this length may be a point or an element of GT in the x6 form; say --group g1 "
                   "or --group gt");
    }
  }

  [[nodiscard]] const std::string& domain_tag() const {
    const auto tag = arguments_.options.find("dst");
    if (tag == arguments_.options.end() || tag->second.empty()) {
      throw UsageError("hash needs a domain tag that names your application, as in --dst my-app-v1");
    }
    return tag->second;
  }

  template <class T>
  void hash() {
    const Output<T> output(arguments_, curve_);
    const std::string& tag = domain_tag();
    require_own_suite(tag, curve_, std::is_same_v<T, AnyG1> || std::is_same_v<T, AnyG2>);
    const auto hashed = [&](Message message) {
      if constexpr (std::is_same_v<T, AnyScalar>) {
        return T::hash(curve_, message, tag);
      } else {
        return T::hash(curve_, message, tag, options_);
      }
    };
    const bool is_hex = arguments_.options.contains("hex");
    process_records(arguments_, is_hex ? Content::hex_message : Content::message, [&](Batch& batch) {
      std::vector<T> results;
      for (std::size_t i = 0; i < batch.records.size(); ++i) {
        const std::string_view text = batch.records[i].values[0];
        if (!is_hex) {
          results.push_back(hashed(text));
        } else if (const auto bytes = try_from_hex(text)) {
          results.push_back(hashed(*bytes));
        } else {
          batch.reject_value(i, 0, "not hex: " + std::string(describe(bytes.reason())));
        }
      }
      output.write(batch, results, options_);
    });
  }

  template <class T>
  void random() {
    const Output<T> output(arguments_, curve_);
    const auto seed = arguments_.number("seed", UINT64_MAX);
    std::mt19937_64 generator(seed.value_or(0));
    options_.threads = arguments_.threads();
    for (std::uint64_t left = arguments_.number("count", UINT64_MAX).value_or(1); left > 0;) {
      std::vector<AnyScalar> scalars(std::min<std::uint64_t>(left, arguments_.batch_size));
      for (AnyScalar& k : scalars)
        k = seed ? AnyScalar::random(curve_, generator) : AnyScalar::random(curve_);
      Batch batch;
      if constexpr (!std::is_same_v<T, AnyScalar>) {
        std::vector<T> values(scalars.size(), T::generator(curve_));
        if constexpr (std::is_same_v<T, AnyGT>) {
          pow_each(values, scalars, values, options_);
        } else {
          mul_each(values, scalars, values, options_);
        }
        output.write(batch, values, options_);
      } else {
        output.write(batch, scalars, options_);
      }
      write_output(batch.output);
      left -= scalars.size();
    }
  }

  AnyCurve curve_;
  const Arguments& arguments_;
  Options options_;
};

}  // namespace

void run_on_curve(const Arguments& arguments) {
  const AnyCurve curve = choose_curves(arguments, {arguments.subject()}).at(0);
  Arguments adjusted = arguments;
  if (!curve.is_tuned())
    adjusted.batch_size = 4;  // a batch saves nothing there, and would hold back the output
  CurveCommands(curve, adjusted).run();
}

}  // namespace char3::cli
