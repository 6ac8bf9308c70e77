#include "dialects/catalogue.hpp"

#include <char3/detail/spans.hpp>

namespace char3 {
namespace dialects {
namespace {

/// What a dialect has, the default form first. No curves mean every curve.
struct Scope {
  std::vector<std::string_view> tuned_curves;
  std::vector<Form> point_forms;
  Form gt_form;
};

/// Of any dialect but char3's own.
Scope scope_of(Dialect dialect) {
  using enum Form;
  switch (dialect) {
    case Dialect::arkworks:
      return {{"alt_bn128", "bls12_381"}, {short_point, long_point}, full};
    case Dialect::mcl:
      return {{"alt_bn128", "bls12_381", "bn254_nogami"}, {short_point}, full};
    case Dialect::mcl_text:
      return {scope_of(Dialect::mcl).tuned_curves, {long_point}, full};
    case Dialect::blst:
      return {{"bls12_381"}, {}, full};
    case Dialect::blstrs:
      return {{"bls12_381"}, {}, t2};
    case Dialect::snarkjs:
      return {{"alt_bn128", "bls12_381"}, {long_point}, full};
    case Dialect::decimal:
      return {{}, {long_point}, full};
    case Dialect::noble:
      return {{"alt_bn128", "bls12_381"}, {}, full};
    default:
      throw std::invalid_argument("there is no dialect number " + std::to_string(static_cast<int>(dialect)));
  }
}

bool has_curve(const Scope& scope, const Expected& value) {
  return scope.tuned_curves.empty() ||
         (!value.is_family() && std::ranges::count(scope.tuned_curves, value.curve()) > 0);
}

template <class Choice>
std::string listed_names(const std::vector<Choice>& choices) {
  std::vector<std::string_view> names(choices.size());
  std::ranges::transform(choices, names.begin(), [](Choice choice) { return name(choice); });
  return detail::listed(names);
}

[[noreturn]] void reject_group(const Slot& slot, Dialect dialect) {
  const Scope scope = scope_of(dialect);
  const std::string points =
      scope.point_forms.empty() ? "only " : "points (" + listed_names(scope.point_forms) + ") and ";
  throw std::invalid_argument("the dialect " + std::string(name(dialect)) + " cannot hold " +
                              slot.group().what() + (slot.group().is_family() ? " (untuned)" : "") +
                              ": it has " + points + "GT (" + std::string(name(scope.gt_form)) + ") on " +
                              detail::listed(scope.tuned_curves) +
                              "; choose from: " + listed_names(detail::dialects_of(slot)));
}

}  // namespace

// The dialects that have only GT have no scalars either.
bool has_scalars(const Expected& scalar, Dialect dialect) {
  return dialect == Dialect::char3 ||
         (has_curve(scope_of(dialect), scalar) && !scope_of(dialect).point_forms.empty());
}

Form chosen_form(const Slot& slot, Dialect dialect, std::optional<Form> form) {
  const std::vector<Form> forms = detail::forms_in(slot, dialect);
  if (forms.empty()) reject_group(slot, dialect);
  if (form) detail::require_choice("form in the dialect " + std::string(name(dialect)), *form, forms);
  return form.value_or(forms.front());
}

}  // namespace dialects

std::vector<Form> detail::forms_in(const Slot& slot, Dialect dialect) {
  const Expected& group = slot.group();
  if (dialect == Dialect::char3) {
    std::vector forms{slot.default_form()};
    std::ranges::copy_if(all_forms, std::back_inserter(forms),
                         [&](Form form) { return form != slot.default_form() && group.size(form) != 0; });
    return forms;
  }
  const dialects::Scope scope = dialects::scope_of(dialect);
  if (!dialects::has_curve(scope, group)) return {};
  if (!dialects::is_point(group)) return {scope.gt_form};
  // A ternary point's only form is called `short`, but its x and y are what `long` means elsewhere.
  return dialects::is_ternary(group) ? std::vector{Form::short_point, Form::long_point} : scope.point_forms;
}

std::vector<Dialect> detail::dialects_of(const Slot& slot) {
  std::vector<Dialect> found;
  std::ranges::copy_if(all_dialects, std::back_inserter(found),
                       [&](Dialect dialect) { return !forms_in(slot, dialect).empty(); });
  return found;
}

}  // namespace char3
