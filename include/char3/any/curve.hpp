/// \file
/// A curve that is chosen at run time.
#pragma once

#include <char3/any/names.hpp>
#include <char3/bytes.hpp>
#include <char3/options.hpp>
#include <char3/security.hpp>

#include <memory>
#include <optional>
#include <string>
#include <vector>

#pragma GCC visibility push(default)

namespace char3 {

/// One of a curve's three groups, and how its values are kept.
enum class GroupId : std::uint8_t {
  g1,          ///< the first argument of a pairing
  g2,          ///< the second
  gt,          ///< its value
  compressed,  ///< that, kept compressed
};

/// Thrown by a call on values of two curves.
class MixedCurvesError : public std::invalid_argument {
 public:
  using invalid_argument::invalid_argument;
};

template <GroupId G>
class AnyElement;
class AnyScalar;
class AnyMillerValue;
class AnyPrepared;

using AnyG1 = AnyElement<GroupId::g1>;  ///< written additively
using AnyG2 = AnyElement<GroupId::g2>;  ///< written additively
using AnyGT = AnyElement<GroupId::gt>;  ///< written multiplicatively
/// An element of GT, kept compressed. A curve of char3::families needs an even embedding degree for it.
using AnyCompressed = AnyElement<GroupId::compressed>;

/// G1 or G2.
template <GroupId G>
concept PointGroupId = G == GroupId::g1 || G == GroupId::g2;

/// GT, compressed or not.
template <GroupId G>
concept TargetGroupId = !PointGroupId<G>;

/// \cond
namespace families {
class Curve;
}
namespace runtime {
class Backend;
struct Access;
}  // namespace runtime
/// \endcond

/// A tuned curve, at its tuned speed and with its formats and timing promises, or a curve of char3::families.
/// Immutable: copies are cheap, and threads can share them. The research curves are there in a program that
/// links `char3::families`. In another, asking for one throws a families::CurveError that says so.
class AnyCurve {
 public:
  ///@{
  /// The types of its values.
  using Scalar = AnyScalar;
  using G1 = AnyG1;
  using G2 = AnyG2;
  using GT = AnyGT;
  using Compressed = AnyCompressed;
  using MillerValue = AnyMillerValue;
  using Prepared = AnyPrepared;
  ///@}

  /// The names that named() takes: the tuned curves, then the others of char3::families.
  static std::vector<std::string_view> names();
  /// A built-in curve, in any letter case and with - for _. Throws families::CurveError, which lists the
  /// names.
  static AnyCurve named(std::string_view name);
  /// The curve of this name in a curve file. The name may be left out if there is only one. Throws
  /// families::CurveError.
  static AnyCurve load(const std::string& path, std::string_view name = {});
  /// The same from the text of such a file.
  static AnyCurve parse(std::string_view text, std::string_view name = {});
  /// That curve, with its formats and on NTL even if it is also tuned.
  explicit AnyCurve(const families::Curve& curve);

  /// Its name, which lives as long as the curve.
  [[nodiscard]] std::string_view name() const;
  /// The equation and the fields, for people.
  [[nodiscard]] std::string description() const;
  /// "ternary", "type-a", or a family such as "bn" or "bls12". For another research curve it is the
  /// `construction` of its file, which may be empty.
  [[nodiscard]] std::string family() const;
  /// The length of q, for the field F_q of G1.
  [[nodiscard]] std::size_t field_bits() const;
  /// The characteristic of its fields, in decimal.
  [[nodiscard]] std::string characteristic() const;
  /// The degree of the field of GT over that of G1.
  [[nodiscard]] int embedding_degree() const;
  /// The order of the groups, in decimal.
  [[nodiscard]] std::string order() const;
  /// The length of the order.
  [[nodiscard]] std::size_t order_bits() const;
  /// The estimated strength. The ternary curves are broken.
  [[nodiscard]] Security security() const;
  /// Whether it also has a type, such as Bls12_381.
  [[nodiscard]] bool is_tuned() const;
  /// Whether a point of G1 may be either argument of a pairing: on a ternary curve, and on one of PBC's type
  /// a.
  [[nodiscard]] bool is_symmetric() const;
  /// Whether the calls that docs/security.md lists run in constant time.
  [[nodiscard]] bool is_constant_time() const;
  /// The k for which pair() is the k-th power of pair_exact().
  [[nodiscard]] Scalar default_power() const;
  /// The map of RFC 9380 that hashes to points take, "SSWU" or "SVDW"; empty if it is neither.
  [[nodiscard]] std::string_view hash_map() const;
  /// The values of Options::kernel, slowest first; see is_available().
  [[nodiscard]] std::span<const Kernel> kernels() const;
  /// The kernel that a call with these options runs.
  [[nodiscard]] Kernel kernel_in_use(const Options& options = {}) const;
  /// The values of Options::algorithm.
  [[nodiscard]] std::span<const Algorithm> algorithms() const;
  /// The same curve in char3::families; nothing for a ternary one. Include <char3/families/any.hpp>, and link
  /// that library.
  [[nodiscard]] std::optional<families::Curve> family_curve() const;

  ///@{
  /// Short for the static members of the values' types, such as `G1::random(curve)`.
  [[nodiscard]] Scalar scalar(const Scalar& integer) const;
  [[nodiscard]] Scalar random_scalar() const;
  [[nodiscard]] Scalar hash_scalar(Message message, Message domain_tag) const;
  [[nodiscard]] Scalar decode_scalar(Bytes bytes) const;
  [[nodiscard]] G1 generator_g1() const;
  [[nodiscard]] G1 random_g1() const;
  [[nodiscard]] G1 hash_g1(Message message, Message domain_tag, const Options& options = {}) const;
  [[nodiscard]] G1 decode_g1(Bytes bytes, const Options& options = {}) const;
  [[nodiscard]] G2 generator_g2() const;
  [[nodiscard]] G2 random_g2() const;
  [[nodiscard]] G2 hash_g2(Message message, Message domain_tag, const Options& options = {}) const;
  [[nodiscard]] G2 decode_g2(Bytes bytes, const Options& options = {}) const;
  [[nodiscard]] GT generator_gt() const;
  [[nodiscard]] GT random_gt() const;
  [[nodiscard]] GT hash_gt(Message message, Message domain_tag, const Options& options = {}) const;
  [[nodiscard]] GT decode_gt(Bytes bytes, const Options& options = {}) const;
  ///@}

  /// Whether the values of the two mix.
  bool operator==(const AnyCurve& other) const;

  /// \cond
  AnyCurve(const AnyCurve&) = default;  // also for moves, so that none is ever left empty
  AnyCurve& operator=(const AnyCurve&) = default;
  ~AnyCurve() = default;
  /// \endcond

 private:
  friend runtime::Access;
  explicit AnyCurve(std::shared_ptr<const runtime::Backend> backend) : backend_(std::move(backend)) {}

  std::shared_ptr<const runtime::Backend> backend_;
};

}  // namespace char3

#pragma GCC visibility pop
