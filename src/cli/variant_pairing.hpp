// `char3 pair` with the pairings and methods of char3::families.
#pragma once

#include <char3/families.hpp>

#include "cli/output.hpp"

namespace char3::cli {

/// Whether the options name something that only char3::families computes.
bool asks_for_variant(const Arguments& arguments);
/// For a ternary curve: throws UsageError for such an option.
void refuse_variant_options(const Arguments& arguments);

class VariantPairing {
 public:
  /// For a curve over a prime field. Throws UsageError if the variant does not apply, with the reason.
  VariantPairing(const Arguments& arguments, const AnyCurve& curve);

  /// Writes a result for each record, whose points are in `ps` and `qs` end to end.
  void answer(Batch& batch, std::span<const AnyG1> ps, std::span<const AnyG2> qs,
              const Output<AnyGT>& output) const;

 private:
  AnyCurve curve_;
  families::Curve family_curve_;
  families::Variant variant_;
  bool is_reduced_ = true;
  AnyScalar power_;  // takes the exact pairing to the one that was asked for
};

}  // namespace char3::cli
