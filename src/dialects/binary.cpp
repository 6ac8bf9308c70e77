#include "dialects/binary.hpp"

#include <char3/bls/declarations.hpp>

#include "dialects/numbers.hpp"

namespace char3::dialects {
namespace {

/// From big-endian and highest first to little-endian and lowest first, and back.
ByteString reversed(Bytes bytes) { return {bytes.rbegin(), bytes.rend()}; }

/// Clears these bits of a byte, and returns those that were set.
std::uint8_t take_bits(std::uint8_t& byte, std::uint8_t mask) {
  const std::uint8_t bits = byte & mask;
  byte ^= bits;
  return bits;
}

/// Reads the `short` point of this bare x and these flags.
DecodeFailure read_abscissa(Slot& slot, ByteString x, const prime::PointFlags& own, std::uint8_t flags) {
  if ((x[0] & own.mask) != 0) return DecodeFailure::not_reduced;
  x[0] |= flags;
  return slot.read(x, Membership::checked);
}

/// Points of alt_bn128. Those of bls12_381 are char3's own.
namespace arkworks {

constexpr prime::PointFlags own = prime::Bn::flags;
constexpr std::uint8_t larger = 0x80;
constexpr std::uint8_t infinity = 0x40;

std::uint8_t flags_of(const Slot& slot) {
  const int flags = slot.write(Form::short_point)[0] & own.mask;
  return flags == own.larger ? larger : flags == own.short_infinity ? infinity : 0;
}

ByteString each_coordinate_reversed(ByteString bytes) {
  const auto middle = bytes.begin() + std::ssize(bytes) / 2;
  std::reverse(bytes.begin(), middle);
  std::reverse(middle, bytes.end());
  return bytes;
}

ByteString write_point(const Slot& slot, Form form) {
  ByteString bytes = each_coordinate_reversed(slot.write(Form::long_point));
  bytes.resize(slot.group().size(form));
  bytes.back() |= flags_of(slot);
  return bytes;
}

DecodeFailure read_point(Slot& slot, ByteString bytes) {
  const std::uint8_t flags = take_bits(bytes.back(), larger | infinity);
  if (flags == (larger | infinity)) return DecodeFailure::bad_flags;
  if (flags == infinity) {
    slot.set_identity();
    return is_all_zeros(bytes) ? DecodeFailure::none : DecodeFailure::bad_identity;
  }
  if (bytes.size() == slot.group().size(Form::short_point))
    return read_abscissa(slot, reversed(bytes), own, flags == larger ? own.larger : own.smaller);
  const DecodeFailure reason = read_unflagged(slot, each_coordinate_reversed(bytes));
  return reason == DecodeFailure::none && flags_of(slot) != flags ? DecodeFailure::bad_flags : reason;
}

}  // namespace arkworks

namespace mcl {

constexpr std::uint8_t odd = 0x80;

/// In G2, the parity of y is that of its real part.
std::uint8_t flag_of(Bytes long_point) { return long_point.back() % 2 == 1 ? odd : 0; }

ByteString write_point(const Slot& slot) {
  const std::size_t size = slot.group().size(Form::short_point);
  if (slot.is_identity()) return ByteString(size);
  const ByteString point = slot.write(Form::long_point);
  ByteString bytes = reversed(Bytes(point).first(size));
  bytes.back() |= flag_of(point);
  return bytes;
}

DecodeFailure read_point(Slot& slot, ByteString bytes) {
  if (is_all_zeros(bytes)) {
    slot.set_identity();
    return DecodeFailure::none;
  }
  const std::uint8_t flag = take_bits(bytes.back(), odd);
  const prime::PointFlags own = own_flags(slot);
  const DecodeFailure reason = read_abscissa(slot, reversed(bytes), own, own.smaller);
  const auto has_parity = [&] { return flag_of(slot.write(Form::long_point)) == flag; };
  if (reason != DecodeFailure::none || has_parity()) return reason;
  slot.invert();
  return has_parity() ? DecodeFailure::none : DecodeFailure::bad_flags;  // y and -y are both even if Re y = 0
}

}  // namespace mcl

/// The coefficients of 1, w, ..., w^5, each with its real part first.
namespace blst {

/// Where its number n is among char3's, which go 1, w^2, w^4, w, w^3, w^5.
constexpr std::size_t place(std::size_t n) { return n / 2 % 2 * 6 + n / 4 * 2 + n % 2; }

ByteString write_gt(const Slot& slot) {
  const Numbers own = numbers_of(slot);
  Numbers theirs(own.size());
  for (std::size_t n = 0; n < own.size(); ++n) theirs[own.size() - 1 - n] = own[place(n)];
  return joined_numbers(theirs, number_size(slot.group()));
}

DecodeFailure read_gt(Slot& slot, Bytes bytes) {
  const Numbers theirs = split_numbers(bytes, number_size(slot.group()));
  Numbers own(theirs.size());
  for (std::size_t n = 0; n < own.size(); ++n) own[place(n)] = theirs[own.size() - 1 - n];
  return read_numbers(slot, own);
}

}  // namespace blst

/// c = -X/v, for the X of `t2`. Here v^3 = 1 + i, and a list has the coefficients of 1, i, v, iv, v^2, iv^2.
namespace blstrs {

Number modulus() {
  const auto& limbs = prime::characteristic<Bls12_381Parameters>.limbs;
  Number p;
  import_bits(p, limbs.rbegin(), limbs.rend());
  return p;
}

ByteString negated_and_joined(const Slot& slot, Numbers numbers) {
  const Number p = modulus();
  for (Number& number : numbers) number = (p - number % p) % p;
  return joined_numbers(numbers, number_size(slot.group()));
}

ByteString write_gt(const Slot& slot) {
  if (slot.is_identity()) {
    throw std::invalid_argument(
        "the dialect blstrs cannot write the identity of GT; it has t2 for every other element");
  }
  const Numbers x = split_numbers(slot.write(Form::t2), number_size(slot.group()));
  const Number half = (modulus() + 1) / 2;  // 1/v = v^2 (1 - i)/2
  return reversed(
      negated_and_joined(slot, {x[2], x[3], x[4], x[5], (x[0] + x[1]) * half, (x[1] - x[0]) * half}));
}

DecodeFailure read_gt(Slot& slot, Bytes bytes) {
  const Numbers c = split_numbers(reversed(bytes), number_size(slot.group()));
  if (*std::ranges::max_element(c) >= modulus()) return DecodeFailure::not_reduced;
  if (is_all_zeros(c)) return DecodeFailure::not_in_t6;  // X = 0 is -1, though in `t2` zeros stand for 1
  return slot.read(negated_and_joined(slot, {c[4] - c[5], c[4] + c[5], c[0], c[1], c[2], c[3]}),
                   Membership::checked);
}

}  // namespace blstrs

/// Between the highest number first, as in char3's own, and the lowest first, as in noble's.
ByteString numbers_reversed(Bytes bytes, const Expected& group) {
  Numbers numbers = split_numbers(bytes, number_size(group));
  std::ranges::reverse(numbers);
  return joined_numbers(numbers, number_size(group));
}

bool has_own_bytes(const Expected& group, Dialect dialect) {
  return dialect == Dialect::char3 ||
         (dialect == Dialect::arkworks && is_point(group) && group.curve() == Bls12_381Parameters::name);
}

}  // namespace

prime::PointFlags own_flags(Slot& slot) {
  slot.set_identity();
  return slot.write(Form::short_point)[0] == prime::Bn::flags.short_infinity ? prime::Bn::flags
                                                                             : prime::Bls<12>::flags;
}

ByteString write_binary(const Slot& slot, Dialect dialect, Form form) {
  if (has_own_bytes(slot.group(), dialect)) return slot.write(form);
  if (dialect == Dialect::blst) return blst::write_gt(slot);
  if (dialect == Dialect::blstrs) return blstrs::write_gt(slot);
  if (dialect == Dialect::noble) return numbers_reversed(slot.write(form), slot.group());
  if (!is_point(slot.group())) return reversed(slot.write(form));
  return dialect == Dialect::mcl ? mcl::write_point(slot) : arkworks::write_point(slot, form);
}

DecodeFailure read_binary(Slot& slot, Dialect dialect, Bytes bytes) {
  if (has_own_bytes(slot.group(), dialect)) return slot.read(bytes, Membership::checked);
  if (std::ranges::none_of(detail::forms_in(slot, dialect),
                           [&](Form form) { return slot.group().size(form) == bytes.size(); }))
    return DecodeFailure::wrong_length;
  if (dialect == Dialect::blst) return blst::read_gt(slot, bytes);
  if (dialect == Dialect::blstrs) return blstrs::read_gt(slot, bytes);
  if (dialect == Dialect::noble) return slot.read(numbers_reversed(bytes, slot.group()), Membership::checked);
  if (!is_point(slot.group())) return slot.read(reversed(bytes), Membership::checked);
  return (dialect == Dialect::mcl ? mcl::read_point : arkworks::read_point)(slot,
                                                                            {bytes.begin(), bytes.end()});
}

}  // namespace char3::dialects
