/// \file
/// The steps of hashing to G1 or G2 of a tuned curve over a prime field, as RFC 9380 names them, for a
/// protocol that brings another hash function. With P the group's type, `P::hash(message, tag)` is
///
///     const auto [u0, u1] = hash_to_field<P>(message, tag);
///     return clear_cofactor(map_to_curve<P>(u0) + map_to_curve<P>(u1));
///
/// The steps run in constant time.
#pragma once

#include <char3/prime/curve.hpp>

#pragma GCC visibility push(default)

namespace char3 {

/// G1 or G2 of a tuned curve over a prime field.
template <class P>
concept PrimePoint = requires {
  typename P::Coordinates;
  typename P::Curve::Fp;
};

/// Any point of the curve that holds the group P; at infinity by default. It need not be in P, so it cannot
/// be paired or encoded: clear_cofactor() takes it there.
template <PrimePoint P>
class CurvePoint {
 public:
  CurvePoint() = default;
  /// The same point.
  CurvePoint(const P& p) : storage_(p) {}

  /// The point (x, y), if it is on the curve; (0, 0) is the point at infinity.
  static Decoded<CurvePoint> try_from_coordinates(const typename P::Field& x, const typename P::Field& y) {
    const auto p = detail::AffineCoordinates<P>::curve_point(x, y);
    return p ? Decoded<CurvePoint>(*p) : p.reason();
  }
  /// Like try_from_coordinates(), but throws DecodeError.
  static CurvePoint from_coordinates(const typename P::Field& x, const typename P::Field& y) {
    return detail::value_or_refuse<P>(try_from_coordinates(x, y));
  }
  /// This point's x and y.
  [[nodiscard]] typename P::Coordinates coordinates() const { return storage_.coordinates(); }

  ///@{
  /// The group law on the whole curve, in constant time.
  friend CurvePoint operator+(const CurvePoint& p, const CurvePoint& q) {
    return detail::engine<typename P::Curve>().template map<P>().sum(p.storage_, q.storage_);
  }
  friend CurvePoint operator-(const CurvePoint& p, const CurvePoint& q) { return p + -q; }
  friend CurvePoint operator-(const CurvePoint& p) { return -p.storage_; }
  friend bool operator==(const CurvePoint& p, const CurvePoint& q) { return p.storage_ == q.storage_; }
  ///@}

 private:
  friend detail::Storage;
  P storage_;
};

/// How many uniform bytes make one element of `P::Field`: the RFC's m L.
template <PrimePoint P>
inline constexpr std::size_t uniform_size = prime::uniform_size<typename P::Curve::Fp, typename P::Field>;

/// The second half of the RFC's hash_to_field, for bytes from another expander. Throws std::invalid_argument
/// unless there are uniform_size<P> of them.
template <PrimePoint P>
typename P::Field field_from_uniform(Bytes bytes) {
  if (bytes.size() != uniform_size<P>) {
    throw std::invalid_argument("a field element takes " + std::to_string(uniform_size<P>) +
                                " uniform bytes, not " + std::to_string(bytes.size()));
  }
  return prime::from_uniform<typename P::Curve::Fp, typename P::Field>(bytes);
}

/// The RFC's hash_to_field, with expand_message() or, above embedding degree 12, expand_message_sha512(). The
/// tag must not be empty.
template <PrimePoint P, std::size_t Count = 2>
std::array<typename P::Field, Count> hash_to_field(Message message, Message domain_tag) {
  return prime::hashed<typename P::Curve::Fp, std::array<typename P::Field, Count>>(message, domain_tag);
}

/// The curve's map from a field element to a point; docs/formats.md names it.
template <PrimePoint P>
CurvePoint<P> map_to_curve(const typename P::Field& u, const Options& options = {}) {
  return detail::engine<typename P::Curve>(options.kernel).template map<P>().map_to_curve(u);
}

/// The multiple of p that the curve's hash takes, which is in the group P.
template <class P>
P clear_cofactor(const CurvePoint<P>& p, const Options& options = {}) {
  return detail::engine<typename P::Curve>(options.kernel)
      .template map<P>()
      .clear_cofactor(detail::Storage::of(p));
}

}  // namespace char3

#pragma GCC visibility pop
