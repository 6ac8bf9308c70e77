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

  CHAR3_INLINE static typename Gt::Fast::Group::Element load(const Compressed& a) {
    return same_bits<Affine>(a).projective();
  }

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

  static void write_compressed(const Compressed& a, Form form, std::span<std::uint8_t> out) {
    const auto affine = same_bits<Affine>(a);
    Gt::Codec::write({&affine, 1}, form, Slots<std::uint8_t>{out, out.size()});
  }

  static DecodeFailure read_compressed(Bytes bytes, Form form, Compressed& out) {
    Affine affine;
    const DecodeProgress progress =
        Gt::Codec::read(Slots<const std::uint8_t>{bytes, bytes.size()}, form, {&affine, 1});
    out = same_bits<Compressed>(affine);
    return progress.reason;
  }

  static GT mixed_product(const GT& a, const Compressed& b) {
    return Gt::InTorus::store(Gt::InTorus::load(a) * same_bits<Affine>(b));
  }

  static GT compressed_power(const Compressed& base, const Scalar& exponent, const Options& options,
                             detail::Timing timing) {
    return Gt::power(same_bits<Affine>(base), exponent, options, timing);
  }

  static GT compressed_multi_power(detail::Terms<Compressed> bases, detail::Terms<Scalar> exponents) {
    static_assert(std::is_same_v<typename Gt::Fast, typename Gt::InTorus>);
    return GroupRoutines<Gt>::product_of_powers(loaded_by<typename Gt::Fast::Group, load>(bases), exponents);
  }

  static typename C::Field to_field(const GT& a) {
    return same_bits<typename C::Field>(Gt::InField::load(a));
  }

  static DecodeFailure from_field(const typename C::Field& a, GT& out) {
    const DecodeFailure reason = Gt::from_field(same_bits<typename Gt::E>(a), out);
    return reason == DecodeFailure::none ? Gt::membership(out) : reason;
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
