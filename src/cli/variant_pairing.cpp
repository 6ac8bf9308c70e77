#include "cli/variant_pairing.hpp"

#include <char3/families/any.hpp>
#include <char3/families/pairing.hpp>

#include <algorithm>

namespace char3::cli {
namespace {

constexpr std::array variant_options{"miller", "coordinates", "denominators", "final-exp"};

/// The value of an option among `choices` and `others`; the default Choice for one of the others.
template <class Choice, std::size_t N>
Choice choice_or_other(const Arguments& arguments, const std::string& option,
                       const std::array<Choice, N>& choices, Names others) {
  for (const Choice choice : choices) others.push_back(name(choice));
  const std::string_view word = arguments.word(option, others);
  const auto* const found =
      std::find_if(choices.begin(), choices.end(), [&](Choice choice) { return name(choice) == word; });
  return found == choices.end() ? Choice() : *found;
}

std::string_view pairing_word(const Arguments& arguments) {
  Names valid{"default", "exact"};
  for (const families::Pairing pairing : families::pairings) valid.push_back(name(pairing));
  return arguments.word("pairing", valid);
}

}  // namespace

bool asks_for_variant(const Arguments& arguments) {
  const std::string_view pairing = pairing_word(arguments);
  return (pairing != "default" && pairing != "exact") ||
         std::any_of(variant_options.begin(), variant_options.end(),
                     [&](const char* option) { return arguments.options.contains(option); });
}

void refuse_variant_options(const Arguments& arguments) {
  for (const std::string option : variant_options) {
    if (arguments.options.contains(option))
      throw UsageError("--" + option + " is for curves over prime fields; a ternary curve has --algorithm");
  }
}

VariantPairing::VariantPairing(const Arguments& arguments, const AnyCurve& curve)
    : curve_(curve),
      family_curve_(curve.family_curve().value()),  // NOLINT(bugprone-unchecked-optional-access): it throws
      power_(pairing_word(arguments) == "default" ? curve.default_power() : 1) {
  using namespace families;
  variant_ = {choice_or_other(arguments, "pairing", pairings, {"default", "exact"}),
              arguments.choice("miller", miller_loops, MillerLoop::automatic),
              arguments.choice("coordinates", coordinate_systems, Coordinates::automatic),
              arguments.choice("denominators", denominator_choices, Denominators::automatic),
              choice_or_other(arguments, "final-exp", final_exponentiations, {"auto", "none"})};
  if (arguments.options.contains("algorithm"))
    throw UsageError("--algorithm does not apply here; use --miller and --coordinates");
  static_cast<void>(arguments.kernel(std::array{Kernel::portable}));
  is_reduced_ = variant_.final_exponentiation != FinalExponentiation::automatic ||
                !arguments.options.contains("final-exp") ||
                arguments.word("final-exp", {"auto", "none"}) == "auto";
  if (!is_reduced_ && arguments.options.contains("form")) static_cast<void>(arguments.word("form", {"full"}));
  if (!is_reduced_) static_cast<void>(arguments.word("to", {"char3"}));  // the value is not in GT
  if (!is_reduced_ && variant_.denominators == Denominators::automatic)
    variant_.denominators = Denominators::kept;
  if (const auto why = family_curve_.objection(variant_)) throw UsageError(*why);
}

void VariantPairing::answer(Batch& batch, std::span<const AnyG1> ps, std::span<const AnyG2> qs,
                            const Output<AnyGT>& output) const {
  const auto in_family = [](const auto& points) {
    std::vector<decltype(families::from_any(points[0]))> all;
    for (const auto& point : points) all.push_back(families::from_any(point));
    return all;
  };
  const auto reduced = [&](const families::FieldElement& f) {
    const AnyGT exact = to_any(curve_, final_exponentiation(f, variant_));
    return power_ == 1 ? exact : pow_vartime(exact, power_);
  };
  std::vector<AnyGT> results;
  for (const Record& record : batch.records) {
    const std::size_t pairs = record.values.size() / 2;
    const auto f =
        miller_loop(family_curve_, in_family(ps.first(pairs)), in_family(qs.first(pairs)), variant_);
    if (is_reduced_) {
      results.push_back(reduced(f));
    } else {
      const auto bytes = f.encode();
      batch.write(bytes, bytes.size());
    }
    ps = ps.subspan(pairs);
    qs = qs.subspan(pairs);
  }
  if (!results.empty()) output.write(batch, results, {});
}

}  // namespace char3::cli
