// `char3 pair` with the pairings and methods of char3::families.
#pragma once

#include <char3/families/pairing.hpp>

#include "cli/records.hpp"

namespace char3::cli {

/// Whether the options name something that only char3::families computes.
bool asks_for_variant(const Arguments& arguments);
/// For a ternary curve: throws UsageError for such an option.
void refuse_variant_options(const Arguments& arguments);

class VariantPairing {
 public:
  using Encode = std::function<std::vector<std::uint8_t>(const families::GT&)>;

  /// Throws UsageError if the variant does not apply, with the reason.
  VariantPairing(const Arguments& arguments, const families::Curve& curve);

  /// Whether --pairing is left at its default.
  [[nodiscard]] bool is_default() const { return is_default_; }

  /// Writes a result for each record, whose points are in `ps` and `qs` end to end.
  void answer(Batch& batch, std::span<const families::G1> ps, std::span<const families::G2> qs,
              const Encode& encode) const;

 private:
  families::Curve curve_;
  families::Variant variant_;
  bool is_reduced_ = true;
  bool is_default_ = true;
};

}  // namespace char3::cli
