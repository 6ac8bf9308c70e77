/// \file
/// A curve that is given at run time.
#pragma once

#include <char3/any/names.hpp>
#include <char3/families/variant.hpp>
#include <char3/security.hpp>

#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#pragma GCC visibility push(default)

namespace char3::families {

/// \cond
namespace internal {
class CurveData;
struct Access;
}  // namespace internal
/// \endcond

/// Polynomials in x that give curves, written as in "(x^6 - 2*x^5 + 2*x^3 + x + 1)/3".
struct Family {
  int k = 0;             ///< the embedding degree
  int discriminant = 0;  ///< D in 4p - t^2 = D y^2. An equation can be found for 1 and 3
  std::string p;         ///< the characteristic
  std::string r;         ///< the order, or a small multiple of it
  std::string t;         ///< the trace of Frobenius

  /// "bn", "bls12", "bls15", "bls24", "bls48", "kss16", "kss18", or the family of the built-in curve of this
  /// name. Throws CurveError.
  static Family named(std::string_view name);
};

/// y^2 = x^3 + ax + b over F_p, with groups of order r and F_{p^k} = F_p[X]/(modulus). Immutable: copies
/// share their tables, and so can threads. Integers are given and returned as decimal text.
class Curve {
 public:
  /// The names that named() takes: the families' curves, then the tuned curves over prime fields.
  static std::vector<std::string_view> names();
  /// A built-in curve, in any letter case and with - for _. Throws CurveError, which lists the names.
  static Curve named(std::string_view name);

  /// The curves of a file in the form of docs/families.md, each of them checked; CurveFile checks only
  /// the one that you ask for. Throws CurveError.
  static std::vector<Curve> load(const std::string& path);
  /// The same from text. Messages call it `source`, whose stem names a curve that has no [name] line.
  static std::vector<Curve> parse(std::string_view text, std::string_view source = "<text>");
  /// The family's curve at x0, which may be written as in "-2^62 - 2^55 - 1", with r(x0) = r_cofactor * r.
  /// Throws CurveError.
  static Curve from_family(const Family& family, std::string_view x0, std::string_view r_cofactor = "1");

  /// Its name, which lives as long as the curve; from_family() makes one such as "k=12,x0=-185".
  [[nodiscard]] const std::string& name() const;
  /// The equation and the fields, for people.
  [[nodiscard]] std::string description() const;
  /// The parameters, as text that parse() reads. That of a tuned curve leaves out its own generators.
  [[nodiscard]] std::string to_text() const;
  /// The nominal level, for people; `bits` is 0, since the level is no estimate of today's attacks. Only
  /// ss1536 is rated.
  [[nodiscard]] Security security() const;
  /// Its family, if it was given with one.
  [[nodiscard]] std::optional<Family> family() const;

  /// p.
  [[nodiscard]] std::string characteristic() const;
  /// r.
  [[nodiscard]] std::string order() const;
  /// The length of r.
  [[nodiscard]] std::size_t order_bits() const;
  /// k.
  [[nodiscard]] int embedding_degree() const;
  /// gcd(k, the number of automorphisms).
  [[nodiscard]] int twist_degree() const;

  /// Whether it is of PBC's type a, where as_g2() makes a point of G1 a second argument of the pairing.
  [[nodiscard]] bool is_symmetric() const;

  /// The s for which FinalExponentiation::scott_power gives e(P, Q)^s. Throws std::invalid_argument if that
  /// method does not apply.
  [[nodiscard]] std::string scott_power() const;
  /// Why the variant does not apply to this curve; nothing if it does.
  [[nodiscard]] std::optional<std::string> objection(const Variant& variant) const;

  /// Whether the two have the same groups and pairings, so that their values mix. Their generators may
  /// differ.
  bool operator==(const Curve& other) const;

  /// \cond
  Curve(const Curve&) = default;  // also for moves, so that none is ever left empty
  Curve& operator=(const Curve&) = default;
  ~Curve() = default;
  /// \endcond

 private:
  friend internal::Access;
  explicit Curve(std::shared_ptr<const internal::CurveData> data) : data_(std::move(data)) {}

  std::shared_ptr<const internal::CurveData> data_;
};

}  // namespace char3::families

#pragma GCC visibility pop
