// The part of a curve's engine that is the same for both back ends: all but the pairing.
#pragma once

#include "algo/gt_model.hpp"

namespace char3::algo {

template <Kernel K, class G1Model, class G2Model, class Gt>
class EngineBase : public detail::Engine<typename Gt::Value::Curve> {
  using C = typename Gt::Value::Curve;
  using Scalar = typename C::Scalar;
  using GT = typename C::GT;
  using Compressed = typename C::Compressed;
  using Affine = typename Gt::Affine;

 public:
  Kernel kernel() const override { return K; }
  const detail::GroupEngine<typename C::G1, Scalar>& g1() const override { return g1_; }
  const detail::GroupEngine<typename C::G2, Scalar>& g2() const override { return g2_; }
  const detail::GroupEngine<GT, Scalar>& gt() const override { return gt_; }

  void compress(std::span<const GT> values, std::span<Compressed> out) const override {
    core::for_each_block(values.size(), core::block_size, [&](std::size_t begin, std::size_t size) {
      core::Scratch<Affine> affine(size);
      Gt::compress(values.subspan(begin, size), affine.span());
      for (std::size_t i = 0; i < size; ++i) out[begin + i] = same_bits<Compressed>(affine[i]);
    });
  }

  void decompress(std::span<const Compressed> values, std::span<GT> out) const override {
    core::for_each_block(values.size(), core::block_size, [&](std::size_t begin, std::size_t size) {
      core::Scratch<Affine> affine(size);
      for (std::size_t i = 0; i < size; ++i) affine[i] = same_bits<Affine>(values[begin + i]);
      Gt::decompress(affine.span(), out.subspan(begin, size));
    });
  }

  void write_compressed(const Compressed& a, Form form, std::span<std::uint8_t> out) const override {
    const auto affine = same_bits<Affine>(a);
    Gt::Codec::write({&affine, 1}, form, Slots<std::uint8_t>{out, out.size()});
  }

  DecodeFailure read_compressed(Bytes bytes, Form form, Compressed& out) const override {
    Affine affine;
    const DecodeProgress progress =
        Gt::Codec::read(Slots<const std::uint8_t>{bytes, bytes.size()}, form, {&affine, 1});
    out = same_bits<Compressed>(affine);
    return progress.reason;
  }

  GT mixed_product(const GT& a, const Compressed& b) const override {
    return Gt::InTorus::store(Gt::InTorus::load(a) * same_bits<Affine>(b));
  }

  GT compressed_power(const Compressed& base, const Scalar& exponent, const Options& options,
                      detail::Timing timing) const override {
    return Gt::power(same_bits<Affine>(base), exponent, options, timing);
  }

  typename C::Field to_field(const GT& a) const override {
    return same_bits<typename C::Field>(Gt::InField::load(a));
  }

  DecodeFailure from_field(const typename C::Field& a, GT& out) const override {
    const DecodeFailure reason = Gt::from_field(same_bits<typename Gt::E>(a), out);
    return reason == DecodeFailure::none ? Gt::membership(out) : reason;
  }

 protected:
  ~EngineBase() = default;

 private:
  GroupEngineOf<G1Model> g1_;
  GroupEngineOf<G2Model> g2_;
  GroupEngineOf<Gt> gt_;
};

}  // namespace char3::algo
