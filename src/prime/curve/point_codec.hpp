// Points as bytes: x or x and y, with the family's flags in the top bits. Membership is tested elsewhere. The
// time reveals only whether the bytes are valid, and if not, why.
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

  static void write(const Affine& p, Form form, std::span<std::uint8_t> out) {
    write_coefficients<F>(p.x, out);
    if (form == Form::long_point) {
      write_coefficients<F>(p.y, out.subspan(coordinate_size));
      out[0] |= either(is_infinite(p), flags.long_infinity, 0);
    } else {
      out[0] |=
          either(is_infinite(p), flags.short_infinity, either(is_larger(p.y), flags.larger, flags.smaller));
    }
  }

  static DecodeFailure read(Bytes bytes, Form form, Affine& p) {
    if (form == Form::long_point) return read_long(bytes.first(2 * coordinate_size), p);
    const DecodeFailure reason = read_x(bytes, p);
    return reason == DecodeFailure::none ? choose_y(bytes, candidate_root(curve_polynomial(p.x)), p) : reason;
  }

  /// The first half of reading the short form.
  static DecodeFailure read_x(Bytes bytes, Affine& p) {
    const bool is_infinity = has_flags(bytes, flags.short_infinity);
    if (!core::declassified(
            core::any(is_infinity, has_flags(bytes, flags.smaller), has_flags(bytes, flags.larger))))
      return DecodeFailure::bad_flags;
    if (core::declassified(core::all(is_infinity, has_payload(bytes.first(coordinate_size)))))
      return DecodeFailure::bad_identity;
    return read_unflagged(bytes, p.x);
  }

  /// The second half, from a candidate for either root. A point of order 2 has no larger y.
  static DecodeFailure choose_y(Bytes bytes, const K& root, Affine& p) {
    const bool is_infinity = has_flags(bytes, flags.short_infinity);
    const bool wants_larger = has_flags(bytes, flags.larger);
    if (!core::declassified(core::any(is_infinity, root.square() == curve_polynomial(p.x))))
      return DecodeFailure::not_on_curve;
    if (core::declassified(core::all(wants_larger, root.is_zero()))) return DecodeFailure::bad_flags;
    p.y = core::select(is_infinity, K(), core::select(is_larger(root) == wants_larger, root, -root));
    return DecodeFailure::none;
  }

 private:
  using CoordinateBytes = std::array<std::uint8_t, coordinate_size>;

  CHAR3_INLINE static std::uint8_t either(bool condition, std::uint8_t a, std::uint8_t b) {
    return static_cast<std::uint8_t>(b ^ ((a ^ b) & core::mask_of(condition ? 1 : 0)));
  }

  /// Through a mask, so that the compiler cannot join several tests into a branch or a table.
  CHAR3_INLINE static bool has_flags(Bytes bytes, std::uint8_t wanted) {
    return core::mask_of((bytes[0] & flags.mask) == wanted ? 1 : 0) != 0;
  }

  /// Whether any bit is set but the flags.
  static bool has_payload(Bytes bytes) {
    int rest = bytes[0] & ~flags.mask;
    for (const std::uint8_t byte : bytes.subspan(1)) rest |= byte;
    return rest != 0;
  }

  /// Whether y, as encoded, comes after -y: whether its highest nonzero coefficient is above p/2, so that
  /// twice it is odd.
  CHAR3_NOINLINE static bool is_larger(const K& y) {
    bool result = false;
    for (const F& a : coefficients_of<F>(y + y))
      result = core::any((a.encode().back() & 1) != 0, core::all(a.is_zero(), result));
    return result;
  }

  CHAR3_NOINLINE static DecodeFailure read_unflagged(Bytes bytes, K& x) {
    CoordinateBytes bare;
    std::memcpy(bare.data(), bytes.data(), coordinate_size);
    bare[0] &= 0xff ^ flags.mask;
    return read_coefficients<F>(bare, x);
  }

  static DecodeFailure read_long(Bytes bytes, Affine& p) {
    const bool is_flagged = !has_flags(bytes, 0);
    if (core::declassified(core::all(is_flagged, !has_flags(bytes, flags.long_infinity))))
      return DecodeFailure::bad_flags;
    if (core::declassified(core::all(is_flagged, has_payload(bytes)))) return DecodeFailure::bad_identity;
    if (read_unflagged(bytes, p.x) != DecodeFailure::none ||
        read_coefficients<F>(bytes.subspan(coordinate_size), p.y) != DecodeFailure::none)
      return DecodeFailure::not_reduced;
    const bool is_infinity = core::all(has_flags(bytes, flags.long_infinity), is_infinite(p));
    return core::declassified(core::any(is_infinity, p.y.square() == curve_polynomial(p.x)))
               ? DecodeFailure::none
               : DecodeFailure::not_on_curve;
  }
};

}  // namespace char3::prime
