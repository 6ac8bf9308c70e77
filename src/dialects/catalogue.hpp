// Which dialect has which curves, groups and forms.
#pragma once

#include <char3/detail/slot.hpp>

namespace char3::dialects {

using detail::Expected;
using detail::Membership;
using detail::Slot;
using detail::Spelling;
using detail::Subject;
using ByteString = std::vector<std::uint8_t>;

inline bool is_point(const Expected& group) { return group.subject() != Subject::gt; }
inline bool is_ternary(const Expected& group) { return group.size(Subject::g1, Form::long_point) == 0; }

/// The m of a ternary curve, whose `full` has ceil(6m/5) bytes.
inline std::size_t ternary_degree(const Expected& group) {
  return 5 * group.size(Subject::gt, Form::full) / 6;
}

/// Bytes in a number modulo p; 0 on a ternary curve.
inline std::size_t number_size(const Expected& group) {
  return group.size(Subject::g1, Form::long_point) / 2;
}

/// Whether the dialect has the scalars of this curve.
bool has_scalars(const Expected& scalar, Dialect dialect);

/// The form to write: `form`, or the dialect's default. Throws std::invalid_argument, which lists the
/// choices, if the dialect lacks the group or the form.
Form chosen_form(const Slot& slot, Dialect dialect, std::optional<Form> form = {});

}  // namespace char3::dialects
