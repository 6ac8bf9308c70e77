// The library's side of Compressed, written once over a GtModel.
#pragma once

#include "algo/gt_model.hpp"

namespace char3::algo {

template <class Gt>
class TorusRoutines {
  using C = typename Gt::Value::Curve;
  using Scalar = typename C::Scalar;
  using GT = typename C::GT;
  using Compressed = typename C::Compressed;
  using Affine = typename Gt::Affine;

  using Classes = typename Gt::AsClass;
  using E = typename Gt::E;

 public:
  static void compress(std::span<const GT> values, std::span<Compressed> out) {
    core::for_each_block(values.size(), core::block_size, [&](std::size_t begin, std::size_t size) {
      core::Scratch<Affine> affine(size);
      Gt::compress(values.subspan(begin, size), affine.span());
      for (std::size_t i = 0; i < size; ++i) out[begin + i] = same_bits<Compressed>(affine[i]);
    });
  }

  static void decompress(std::span<const Compressed> values, std::span<GT> out) {
    core::for_each_block(values.size(), core::block_size, [&](std::size_t begin, std::size_t size) {
      core::Scratch<Affine> affine(size);
      for (std::size_t i = 0; i < size; ++i) affine[i] = same_bits<Affine>(values[begin + i]);
      Gt::decompress(affine.span(), out.subspan(begin, size));
    });
  }

  static void write(std::span<const Compressed> values, Form form, std::span<std::uint8_t> out) {
    const std::size_t width = GT::size(form);
    core::for_each_block(values.size(), core::block_size, [&](std::size_t begin, std::size_t size) {
      core::Scratch<Affine> affine(size);
      for (std::size_t i = 0; i < size; ++i) affine[i] = same_bits<Affine>(values[begin + i]);
      Gt::Codec::write(affine.span(), form, Slots<std::uint8_t>{out.subspan(begin * width), width});
    });
  }

  static DecodeProgress read(Bytes bytes, Form form, std::span<Compressed> out) {
    return decode_by_blocks(bytes, form, out, [&](Bytes some, std::span<Compressed> values) {
      core::Scratch<Affine> affine(values.size());
      const DecodeProgress progress =
          Gt::Codec::read(Slots<const std::uint8_t>{some, GT::size(form)}, form, affine.span());
      for (std::size_t i = 0; i < progress.count; ++i) values[i] = same_bits<Compressed>(affine[i]);
      return progress;
    });
  }

  static GT mixed_product(const GT& a, const Compressed& b) {
    return Classes::store(Classes::load(a) * same_bits<Affine>(b));
  }

  static GT affine_product(const Compressed& a, const Compressed& b) {
    return Classes::store(same_bits<Affine>(a) * same_bits<Affine>(b));
  }

  static GT multi_power(detail::Terms<Compressed> bases, detail::Terms<Scalar> exponents) {
    if (bases.size() == 1)
      return Gt::power(Classes::store(Classes::load(bases[0])), exponents[0], {}, detail::Timing::variable);
    return multi_power_in<Classes>(Gt::straus, Gt::compressed_bases(bases), exponents);
  }

  static GT product(std::span<const Compressed> values) {
    return product_in<Classes>(Gt::compressed_bases(values));
  }

  static typename C::TorusProjective to_class(const GT& a) {
    return same_bits<typename C::TorusProjective>(Classes::load(a));
  }

  static typename C::Field to_field(const GT& a) {
    return same_bits<typename C::Field>(Gt::InField::load(a));
  }

  static DecodeFailure from_field(const typename C::Field& a, detail::Membership membership, GT& out) {
    const DecodeFailure reason = Gt::from_field(same_bits<E>(a), out);
    return reason == DecodeFailure::none && membership == detail::Membership::checked ? Gt::membership(out)
                                                                                      : reason;
  }

  static typename C::Field field_product(const typename C::Field& a, const typename C::Field& b) {
    return same_bits<typename C::Field>(same_bits<E>(a) * same_bits<E>(b));
  }
};

/// A whole engine. Pairing has the routines of detail::PairingEngine.
template <Kernel K, class G1Model, class G2Model, class Gt, class Pairing,
          class C = typename Gt::Value::Curve>
inline constexpr detail::Engine<C> engine_of{K,
                                             group_engine_of<G1Model>,
                                             group_engine_of<G2Model>,
                                             group_engine_of<Gt>,
                                             detail::pairing_routines<C, Pairing>,
                                             detail::torus_routines<C, TorusRoutines<Gt>>};

}  // namespace char3::algo
