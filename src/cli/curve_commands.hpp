// The commands that compute on a curve, written once for the pairing concept.
#pragma once

#include <char3/concept.hpp>
#include <char3/families/tuned.hpp>

#include "cli/columns.hpp"
#include "cli/variant_pairing.hpp"

namespace char3::cli {

template <PairingCurve C>
class CurveCommands {
  using Scalar = typename C::Scalar;
  using GT = typename C::GT;

 public:
  explicit CurveCommands(const Arguments& arguments)
      : arguments_(arguments), options_{.kernel = arguments.kernel(C::kernels)} {}

  void run() {
    const std::string& command = arguments_.command;
    if (command == "pair") return pair();
    if (command == "pow") return power<GT>();
    const Names groups = command == "mul"       ? Names{"g1", "g2"}
                         : command == "convert" ? Names{"gt", "g1", "g2"}
                                                : Names{"g1", "g2", "gt", "scalar"};
    const std::string_view group = arguments_.word("group", groups);
    if (group == "g1") return run_in<typename C::G1>();
    if (group == "g2") return run_in<typename C::G2>();
    if (group == "gt") return run_in<GT>();
    if (arguments_.options.contains("form"))
      throw UsageError("a scalar has one form, so --form does not apply");
    command == "hash" ? hash<Scalar>({}) : random<Scalar>({});
  }

 private:
  template <class T>
  void run_in() {
    const std::string& command = arguments_.command;
    if (command == "mul") return power<T>();
    if (command == "convert") return convert<T>();
    command == "hash" ? hash<T>(form_for<T>()) : random<T>(form_for<T>());
  }

  template <class T>
  [[nodiscard]] Form form_for() const {
    return arguments_.choice("form", T::forms, T::default_form);
  }

  /// One result for each record that remains.
  template <class T>
  void write(Batch& batch, const std::vector<T>& results, [[maybe_unused]] Form form) const {
    if constexpr (GroupElement<T>) {
      batch.write(encode_each(results, form, options_), T::size(form));
    } else {
      for (const Scalar& k : results) batch.write(k.encode(), Scalar::size());
    }
  }

  void pair() {
    if constexpr (!C::is_symmetric) {
      if (detail::RunTimeCurve<C> || asks_for_variant(arguments_)) return pair_by_variant();
    } else {
      refuse_variant_options(arguments_);
    }
    const Form form = form_for<GT>();
    options_.algorithm = arguments_.choice("algorithm", C::algorithms, Algorithm::automatic);
    const bool exact = arguments_.word("pairing", {"default", "exact"}) == "exact" && !C::has_exact_default;
    process_records(arguments_, LineEnds::any, [&](Batch& batch) {
      batch.require_values(2, true, "P Q, or several such pairs");
      const auto all_ps = decode_columns<typename C::G1>(batch, 0, 2, options_);
      const auto all_qs = decode_columns<typename C::G2>(batch, 1, 2, options_);
      std::span ps(all_ps);
      std::span qs(all_qs);
      std::vector<GT> results(batch.records.size());
      for (std::size_t i = 0; i < results.size();) {
        std::size_t singles = 0;
        while (i + singles < results.size() && batch.records[i + singles].values.size() == 2) ++singles;
        const std::size_t pairs = singles > 0 ? singles : batch.records[i].values.size() / 2;
        if (singles > 0) {
          (exact ? pair_each_exact<C> : pair_each<C>)(ps.first(pairs), qs.first(pairs),
                                                      std::span(results).subspan(i, pairs), options_);
        } else if (exact) {
          results[i] = final_exponentiation_exact(miller_loop<C>(ps.first(pairs), qs.first(pairs), options_),
                                                  options_);
        } else {
          results[i] = pair_product<C>(ps.first(pairs), qs.first(pairs), options_);
        }
        i += std::max<std::size_t>(singles, 1);
        ps = ps.subspan(pairs);
        qs = qs.subspan(pairs);
      }
      write(batch, results, form);
    });
  }

  /// By char3::families. A tuned BN curve keeps its own formats, except for an unreduced value.
  void pair_by_variant() {
    const Form form = form_for<GT>();
    const auto as_family = [](const auto& points) {
      if constexpr (detail::RunTimeCurve<C>) {
        return detail::unbound_each(std::span(points));
      } else {
        std::vector<decltype(families::from_tuned(points[0]))> all;
        all.reserve(points.size());
        for (const auto& point : points) all.push_back(families::from_tuned(point));
        return all;
      }
    };
    const VariantPairing pairing(arguments_, [] {
      if constexpr (detail::RunTimeCurve<C>) return C::curve();
      return families::Curve::named(C::name);
    }());
    process_records(arguments_, LineEnds::any, [&](Batch& batch) {
      batch.require_values(2, true, "P Q, or several such pairs");
      const auto ps = as_family(decode_columns<typename C::G1>(batch, 0, 2, options_));
      const auto qs = as_family(decode_columns<typename C::G2>(batch, 1, 2, options_));
      pairing.answer(batch, ps, qs, [&](const families::GT& g) {
        if constexpr (detail::RunTimeCurve<C>) {
          return g.encode(form);
        } else {
          // The default pairing of a tuned curve is this power of the exact one.
          const auto& spec_u = C::Parameters::u;
          const Scalar u = Scalar::from_string(detail::decimal(spec_u.magnitude().limbs)) *
                           (spec_u.is_negative() ? -1 : 1);
          return pow_vartime(families::to_tuned<C>(g),
                             pairing.is_default() ? 2 * u * (6 * u * u + 3 * u + 1) : 1)
              .encode(form);
        }
      });
    });
  }

  /// `pow` and `mul`.
  template <class T>
  void power() {
    const Form form = form_for<T>();
    options_.method =
        arguments_.choice("method", T::methods, C::is_constant_time ? Method::always : Method::automatic);
    static constexpr std::array representations{Representation::field, Representation::torus};
    options_.representation =
        arguments_.choice("representation", std::span(representations).first(detail::RunTimeCurve<C> ? 0 : 2),
                          Representation::automatic);
    process_records(arguments_, LineEnds::any, [&](Batch& batch) {
      batch.require_values(2, false, std::is_same_v<T, GT> ? "G K" : "P K");
      auto values = decode_columns<T>(batch, 0, 2, options_);
      const auto scalars = decode_scalars<Scalar>(batch, 1);
      values.resize(scalars.size());
      if constexpr (std::is_same_v<T, GT>) {
        pow_each_vartime<C>(values, scalars, values, options_);
      } else {
        mul_each_vartime<C>(values, scalars, values, options_);
      }
      write(batch, values, form);
    });
  }

  template <class T>
  void convert() {
    const Form form = form_for<T>();
    process_records(arguments_, LineEnds::any, [&](Batch& batch) {
      batch.require_values(1, false, "one value");
      if (C::is_symmetric && !arguments_.options.contains("group") && !arguments_.options.contains("form")) {
        refuse_ambiguous_values(batch);
      }
      auto values = decode_columns<T>(batch, 0, 1, options_);
      values.resize(batch.records.size());
      write(batch, values, form);
    });
  }

  /// A ternary point is as long as x6, and many strings are both.
  static void refuse_ambiguous_values(Batch& batch) {
    for (std::size_t i = 0; i < batch.records.size(); ++i) {
      const auto bytes = try_from_hex(batch.records[i].values[0]);
      if (!bytes || bytes->size() != C::G1::size(Form::short_point)) continue;
      batch.reject(i,
                   "a value of this length may be a point or an element of GT in the x6 form; say --group g1 "
                   "or --group gt");
    }
  }

  template <class T>
  void hash(Form form) {
    const auto tag = arguments_.options.find("dst");
    if (tag == arguments_.options.end() || tag->second.empty()) {
      throw UsageError("hash needs a domain tag that names your application, as in --dst my-app-v1");
    }
    process_records(arguments_, LineEnds::of_messages, [&](Batch& batch) {
      std::vector<T> results;
      for (const Record& record : batch.records) {
        if constexpr (GroupElement<T>) {
          results.push_back(T::hash(record.values[0], tag->second, options_));
        } else {
          results.push_back(T::hash(record.values[0], tag->second));
        }
      }
      write(batch, results, form);
    });
  }

  template <class T>
  void random(Form form) {
    const auto seed = arguments_.number("seed", UINT64_MAX);
    std::mt19937_64 generator(seed.value_or(0));
    options_.threads = arguments_.threads();
    for (std::uint64_t left = arguments_.number("count", UINT64_MAX).value_or(1); left > 0;) {
      std::vector<Scalar> scalars(std::min<std::uint64_t>(left, arguments_.batch_size));
      for (Scalar& k : scalars) k = seed ? Scalar::random(generator) : Scalar::random();
      Batch batch;
      if constexpr (GroupElement<T>) {
        std::vector<T> values(scalars.size(), T::generator());
        if constexpr (std::is_same_v<T, GT>) {
          pow_each<C>(values, scalars, values, options_);
        } else {
          mul_each<C>(values, scalars, values, options_);
        }
        write(batch, values, form);
      } else {
        write(batch, scalars, form);
      }
      write_output(batch.output);
      left -= scalars.size();
    }
  }

  const Arguments& arguments_;
  Options options_;
};

}  // namespace char3::cli
