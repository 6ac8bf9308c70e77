/// \file
/// The groups G1 and G2.
#pragma once

#include <char3/element.hpp>

#pragma GCC visibility push(default)

namespace char3 {

/// A point of prime order on curve C, written additively: `C::G1` or `C::G2`. On a symmetric curve
/// those are one type.
template <class C, int Index>
class Point : public Element<Point<C, Index>, C, C::default_point_form> {
  using Base = Element<Point, C, C::default_point_form>;

 public:
  /// The field of the coordinates.
  using Field = typename C::template PointField<Index>;
  /// The wire formats.
  static constexpr auto forms = C::point_forms;
  /// The values of Options::method.
  static constexpr auto methods = C::point_methods;
  /// Bytes in a form; 0 if there is no such form.
  static constexpr std::size_t size(Form form) { return C::point_size(Index, form); }

  /// Affine coordinates.
  struct Coordinates {
    Field x;  ///< 0 at infinity
    Field y;  ///< 0 at infinity
  };
  /// This point's x and y.
  [[nodiscard]] Coordinates coordinates() const { return detail::AffineCoordinates<Point>::of(*this); }
  /// The point (x, y), checked as by try_decode(); (0, 0) is the point at infinity.
  static Decoded<Point> try_from_coordinates(const Field& x, const Field& y) {
    return detail::AffineCoordinates<Point>::point(x, y);
  }
  /// Like try_from_coordinates(), but throws DecodeError.
  static Point from_coordinates(const Field& x, const Field& y) {
    return detail::value_or_refuse<Point>(try_from_coordinates(x, y));
  }

  /// 2P.
  [[nodiscard]] Point doubled() const { return Base::engine().square(*this); }
  /// 3P.
  [[nodiscard]] Point tripled() const { return Base::engine().cube(*this); }

  ///@{
  /// The group law. Constant-time where `C::is_constant_time`.
  Point operator+(const Point& q) const { return Base::engine().multiply(*this, q); }
  Point operator-() const { return Base::engine().inverse(*this); }
  Point operator-(const Point& q) const { return *this + -q; }
  Point operator*(const Scalar<C>& k) const { return Base::power(*this, k); }
  friend Point operator*(const Scalar<C>& k, const Point& p) { return p * k; }
  Point& operator+=(const Point& q) { return *this = *this + q; }
  Point& operator-=(const Point& q) { return *this = *this - q; }
  Point& operator*=(const Scalar<C>& k) { return *this = *this * k; }
  ///@}

  /// \cond
  /// A key for each of this, this + step, this + 2 step, ...; see LogTable.
  void step_keys(const Point& step, std::span<std::uint64_t> keys, Kernel kernel) const {
    Base::engine({.kernel = kernel}).step_keys(*this, step, keys);
  }
  /// \endcond

 private:
  friend detail::Storage;
  typename C::template PointStorage<Index> storage_;
};

}  // namespace char3

#pragma GCC visibility pop

// NOLINTBEGIN(bugprone-std-namespace-modification): the standard allows these

/// For unordered containers.
template <class C, int Index>
struct std::hash<char3::Point<C, Index>> {
  /// Hashes the encoding.
  std::size_t operator()(const char3::Point<C, Index>& p) const {
    return char3::detail::hash_bytes(p.encode());
  }
};

// NOLINTEND(bugprone-std-namespace-modification)
