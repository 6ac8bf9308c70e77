#include <char3/bytes.hpp>
#include <char3/detail/expected.hpp>

#include <algorithm>
#include <utility>

#include "core/names.hpp"

namespace char3::detail {

std::size_t Expected::size(Subject group, Form form) const {
  return (group == Subject::g1 ? g1_ : group == Subject::g2 ? g2_ : gt_).at(static_cast<std::size_t>(form));
}

Expected Expected::only(std::span<const Form> forms) const {
  Expected fewer = *this;
  fewer.own_ = {};
  for (const Form form : forms) fewer.own_.at(static_cast<std::size_t>(form)) = size(form);
  return fewer;
}

std::string Expected::what() const {
  const std::string_view kind = core::name_among(subject_, "a scalar", "a field element", "a point of G1",
                                                 "a point of G2", "an element of GT");
  return std::string(kind) + " on " + std::string(curve_);
}

std::string Expected::not_it() const { return "not " + what() + ": "; }

std::string Expected::cause(DecodeFailure reason, std::size_t size) const {
  if (reason == DecodeFailure::not_in_subgroup && subject_ == Subject::g2 && is_family_)
    return "the point is on the curve but outside the trace-zero group of order r, the one subgroup that is "
           "G2";

  const bool is_in_a_group = subject_ != Subject::scalar && subject_ != Subject::field;
  std::string text(describe(reason));
  if (reason == DecodeFailure::wrong_length) {
    std::string separator = ": " + std::to_string(size) + " bytes, but ";
    for (std::size_t i = 0; i < own_.size(); ++i) {
      if (own_[i] == 0) continue;
      text.append(std::exchange(separator, ", ")).append(is_in_a_group ? name(all_forms[i]) : "it");
      text.append(" has ").append(std::to_string(own_[i]));
    }
  }
  // The flags are what tells a short point of G2 from a long point of G1.
  if (!is_in_a_group || size == 0 ||
      (reason != DecodeFailure::wrong_length && reason != DecodeFailure::bad_flags))
    return text;
  const bool fits_g1 = subject_ != Subject::g1 && std::ranges::count(g1_, size) > 0;
  const bool fits_g2 = subject_ != Subject::g2 && std::ranges::count(g2_, size) > 0;
  if (fits_g1 && fits_g2 && g1_ != g2_) return text + "; is it a point of G1 or G2?";
  if (fits_g1) return text + "; is it a point of G1?";
  return fits_g2 ? text + "; is it a point of G2?" : text;
}

void Expected::refuse(DecodeFailure reason, std::size_t size) const {
  throw DecodeError(reason, 0, not_it() + cause(reason, size));
}

void Expected::refuse_integer(DecodeFailure reason, std::string_view text) const {
  if (reason == DecodeFailure::not_reduced && text.find('-') != std::string_view::npos)
    throw DecodeError(reason, 0,
                      not_it() + "a number is not reduced: it has a minus sign, or is not below its modulus");
  const bool is_bare_hex = reason == DecodeFailure::not_an_integer && !text.empty() && !text.ends_with('x') &&
                           !text.ends_with('X') && try_from_hex(text);
  throw DecodeError(reason, 0, not_it() + cause(reason, 0) + (is_bare_hex ? "; put 0x before hex" : ""));
}

void Expected::refuse_batch(DecodeProgress progress, std::size_t size, Form form, std::size_t count) const {
  const std::size_t width = this->size(form);
  const std::string message = progress.reason == DecodeFailure::wrong_length
                                  ? not_it() + "wrong length: " + std::to_string(size) + " bytes, but " +
                                        std::to_string(count) + " in the form " + std::string(name(form)) +
                                        " take " + std::to_string(count * width)
                                  : not_it() + cause(progress.reason, 0);  // a hint would need the bytes
  throw DecodeError(progress.reason, progress.count,
                    "at index " + std::to_string(progress.count) + ": " + message);
}

}  // namespace char3::detail
