// Points as bytes: x or x and y, with the family's flags in the top bits. Membership is tested elsewhere.
#pragma once

#include "prime/curve/weierstrass.hpp"
#include "prime/tower/field_bytes.hpp"
#include "prime/tower/square_roots.hpp"

namespace char3::prime {

template <class K>
class PointCodec {
  using F = PrimeOf<K>;
  using Affine = AffinePoint<K>;
  static constexpr PointFlags flags = SpecOf<K>::Family::flags;

 public:
  static constexpr std::size_t coordinate_size = F::size << Level<K>::height;

  /// The long form is written in constant time.
  static void write(const Affine& p, Form form, std::span<std::uint8_t> out) {
    write_coefficients<F>(p.x, out);
    if (form == Form::long_point) {
      write_coefficients<F>(p.y, out.subspan(coordinate_size));
      out[0] |= static_cast<std::uint8_t>(flags.long_infinity & core::mask_of(is_infinite(p) ? 1 : 0));
    } else {
      out[0] |= is_infinite(p) ? flags.short_infinity : is_larger(p.y) ? flags.larger : flags.smaller;
    }
  }

  static DecodeFailure read(Bytes bytes, Form form, Affine& p) {
    if (form == Form::long_point) return read_long(bytes, p);
    if (const auto reason = read_x(bytes, p); reason != DecodeFailure::none || is_infinity(bytes))
      return reason;
    const std::optional<K> y = curve_polynomial(p.x).sqrt();
    return y ? choose_y(bytes, *y, p) : DecodeFailure::not_on_curve;
  }

  /// The first half of reading the short form.
  static DecodeFailure read_x(Bytes bytes, Affine& p) {
    const int flag = bytes[0] & flags.mask;
    if (is_infinity(bytes)) return check_infinity(bytes.first(coordinate_size));
    return flag == flags.smaller || flag == flags.larger ? read_unflagged(bytes, p.x)
                                                         : DecodeFailure::bad_flags;
  }

  static bool is_infinity(Bytes short_form) { return (short_form[0] & flags.mask) == flags.short_infinity; }

  /// The second half, from either root. A point of order 2 has no larger y.
  static DecodeFailure choose_y(Bytes bytes, const K& root, Affine& p) {
    const bool wants_larger = (bytes[0] & flags.mask) == flags.larger;
    p.y = is_larger(root) == wants_larger ? root : -root;
    return wants_larger && root.is_zero() ? DecodeFailure::bad_flags : DecodeFailure::none;
  }

 private:
  using CoordinateBytes = std::array<std::uint8_t, coordinate_size>;

  /// Whether y, as encoded, comes after -y.
  CHAR3_NOINLINE static bool is_larger(const K& y) {
    CoordinateBytes own;
    CoordinateBytes negated;
    write_coefficients<F>(y, own);
    write_coefficients<F>(-y, negated);
    return std::memcmp(own.data(), negated.data(), coordinate_size) > 0;
  }

  static DecodeFailure check_infinity(Bytes bytes) {
    int rest = bytes[0] & ~flags.mask;
    for (const std::uint8_t byte : bytes.subspan(1)) rest |= byte;
    return rest == 0 ? DecodeFailure::none : DecodeFailure::bad_identity;
  }

  CHAR3_NOINLINE static DecodeFailure read_unflagged(Bytes bytes, K& x) {
    CoordinateBytes bare;
    std::memcpy(bare.data(), bytes.data(), coordinate_size);
    bare[0] &= 0xff ^ flags.mask;
    return read_coefficients<F>(bare, x);
  }

  static DecodeFailure read_long(Bytes bytes, Affine& p) {
    if (const int flag = bytes[0] & flags.mask; flag != 0)
      return flag == flags.long_infinity ? check_infinity(bytes.first(2 * coordinate_size))
                                         : DecodeFailure::bad_flags;
    for (K* coordinate : {&p.x, &p.y}) {
      if (const auto reason = read_coefficients<F>(bytes, *coordinate); reason != DecodeFailure::none)
        return reason;
      bytes = bytes.subspan(coordinate_size);
    }
    const bool is_point =
        (flags.long_infinity == 0 && is_infinite(p)) || p.y.square() == curve_polynomial(p.x);
    return is_point ? DecodeFailure::none : DecodeFailure::not_on_curve;
  }
};

}  // namespace char3::prime
