// What a families::Curve holds: its parameters, its field, its groups, and tables that are built on first
// use.
#pragma once

#include <char3/families/values.hpp>

#include "families/half_field.hpp"
#include "families/lattice.hpp"
#include "families/points.hpp"
#include "families/scott.hpp"

namespace char3::families::internal {

class CurveData : public Parameters {
 public:
  /// Coordinates of generators that are not the first points.
  struct Generators {
    std::array<ZZX, 2> g1;
    std::array<ZZX, 2> g2;
  };

  explicit CurveData(Parameters parameters, std::optional<Generators> generators = {});

  const Field field;
  const Equation equation;
  const ZZX cyclotomic;  // Φ_k
  const ZZX easy_part;   // (X^k - 1)/Φ_k

  const std::string fingerprint;  // equal for curves whose values mix

  /// G1 is number 1 and G2 number 2, here and below.
  [[nodiscard]] const CurvePoint& generator(int index) const;
  [[nodiscard]] const Cyclotomic& gt_generator() const;
  /// The first point from x on, taken into the group.
  [[nodiscard]] CurvePoint point_from(int index, const Fpk& x) const;
  /// On a symmetric curve, the distortion map from G1 to G2.
  [[nodiscard]] CurvePoint distorted(const CurvePoint& point) const;
  /// For a point of the curve, over F_p if it is to be in G1.
  [[nodiscard]] bool contains(int index, const CurvePoint& point) const;
  [[nodiscard]] bool gt_contains(const Fpk& g) const;

  /// n as a polynomial in the Frobenius map of G2 and GT, with short coefficients.
  [[nodiscard]] ZZX split(const ZZ& n) const { return exponents().splitter.split(n); }
  /// Nothing for a curve without a family, or where the method does not apply.
  [[nodiscard]] const std::optional<ScottChain>& scott() const;
  /// For even k.
  [[nodiscard]] const HalfField& half_field() const;

 private:
  struct Exponents {
    Splitter splitter;
    ZZX g2_cofactor;  // a polynomial in the Frobenius map
    // Whether Φ_k and the optimal ate vector kill only the group of order r.
    bool vector_defines_g2;
    bool vector_defines_gt;
  };
  [[nodiscard]] const Exponents& exponents() const;

  std::optional<Generators> given_generators_;
  std::array<Lazy<CurvePoint>, 2> generators_;
  Lazy<Cyclotomic> gt_generator_;
  Lazy<Fpk> root_of_minus_one_;
  Lazy<Exponents> exponents_;
  Lazy<std::optional<ScottChain>> scott_;
  Lazy<HalfField> half_field_;
};

template <Kind K>
using Representation = std::tuple_element_t<static_cast<std::size_t>(K),
                                            std::tuple<ZZ, Fpk, CurvePoint, CurvePoint, Cyclotomic>>;

template <Kind K>
struct Content {
  Representation<K> value;  // a point is normalised
};

/// Between the public handles and what they hold.
struct Access {
  static Curve curve(std::shared_ptr<const CurveData> data) { return Curve(std::move(data)); }
  static const CurveData& data(const Curve& curve) { return *curve.data_; }

  template <Kind K>
  static Value<K> value(const Curve& curve, Representation<K> content) {
    return {curve, std::make_shared<const Content<K>>(Content<K>{std::move(content)})};
  }

  /// Throws std::invalid_argument if the value is of another curve.
  template <Kind K>
  static Representation<K> on(const Curve& curve, const Value<K>& value) {
    if (value.curve_.data_ == curve.data_) return value.content_->value;
    if (value.curve_ != curve) {
      throw std::invalid_argument("values of different curves do not mix: " + std::string(curve.name()) +
                                  " and " + std::string(value.curve_.name()));
    }
    return Value<K>::decode_unchecked(curve, value.encode())
        .content_->value;  // the same, on this copy's field
  }

  template <Kind K>
  static const Representation<K>& of(const Value<K>& value) {
    return value.content_->value;
  }
};

/// As AnyCurve::family().
std::string family_of(const Curve& curve);

}  // namespace char3::families::internal
