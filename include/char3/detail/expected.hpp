// What a decoder expected, from which the library words a DecodeError.
#pragma once

#include <char3/errors.hpp>
#include <char3/options.hpp>

#include <array>
#include <span>

#pragma GCC visibility push(default)

namespace char3::detail {

/// In the order of families::Kind.
enum class Subject : std::uint8_t { scalar, field, g1, g2, gt };

inline constexpr std::array all_forms{Form::full, Form::t2,          Form::t6,
                                      Form::x6,   Form::short_point, Form::long_point};

class Expected {
 public:
  /// A value of the curve named `curve`, on which size_of(subject, form) is the length of an encoding, or 0
  /// if there is no such form. `is_family` says that G2 is given over the full extension field.
  template <class SizeOf>
  Expected(Subject subject, std::string_view curve, bool is_family, const SizeOf& size_of)
      : subject_(subject), curve_(curve), is_family_(is_family) {
    for (std::size_t i = 0; i < all_forms.size(); ++i) {
      own_[i] = size_of(subject, all_forms[i]);
      g1_[i] = size_of(Subject::g1, all_forms[i]);
      g2_[i] = size_of(Subject::g2, all_forms[i]);
      gt_[i] = size_of(Subject::gt, all_forms[i]);
    }
  }

  [[nodiscard]] Subject subject() const { return subject_; }
  [[nodiscard]] std::string_view curve() const { return curve_; }
  [[nodiscard]] bool is_family() const { return is_family_; }
  ///@{
  /// The length of a form of the subject, or of one of the curve's groups; 0 if there is no such form.
  [[nodiscard]] std::size_t size(Form form) const { return own_.at(static_cast<std::size_t>(form)); }
  [[nodiscard]] std::size_t size(Subject group, Form form) const;
  ///@}
  /// The same with no other forms of the subject than these.
  [[nodiscard]] Expected only(std::span<const Form> forms) const;

  /// As in "a point of G1 on alt_bn128".
  [[nodiscard]] std::string what() const;
  /// Why `size` bytes are not that.
  [[nodiscard]] std::string cause(DecodeFailure reason, std::size_t size) const;

  ///@{
  /// Each throws DecodeError: for `size` bytes, for the text of an integer, and for `size` bytes that should
  /// have been `count` encodings.
  [[noreturn]] void refuse(DecodeFailure reason, std::size_t size) const;
  [[noreturn]] void refuse_integer(DecodeFailure reason, std::string_view text) const;
  [[noreturn]] void refuse_batch(DecodeProgress progress, std::size_t size, Form form,
                                 std::size_t count) const;
  ///@}

 private:
  using Sizes = std::array<std::size_t, all_forms.size()>;

  [[nodiscard]] std::string not_it() const;

  Subject subject_;
  std::string_view curve_;
  bool is_family_;
  Sizes own_{};
  Sizes g1_{};
  Sizes g2_{};
  Sizes gt_{};
};

}  // namespace char3::detail

#pragma GCC visibility pop
