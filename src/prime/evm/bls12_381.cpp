// The precompiles of EIP-2537.
#include <char3/batch.hpp>
#include <char3/bls/curves.hpp>
#include <char3/evm.hpp>
#include <char3/hash_steps.hpp>

namespace char3::evm {
namespace eip2537 {
namespace {

using C = Bls12_381;
constexpr std::size_t number_size = 64;
constexpr std::size_t padding = number_size - C::Fp::size;

/// Numbers in a coordinate.
template <class P>
constexpr std::size_t degree = P::size(Form::short_point) / C::Fp::size;

template <class P>
constexpr std::size_t point_size = 2 * degree<P>* number_size;

template <class P>
using Output = std::array<std::uint8_t, point_size<P>>;

/// An input is one item, or if it `repeats` at least one.
struct Shape {
  std::size_t item;
  bool repeats = false;

  [[nodiscard]] bool fits(Bytes input) const {
    return repeats ? !input.empty() && input.size() % item == 0 : input.size() == item;
  }
};

template <class P>
constexpr Shape sum_shape{2 * point_size<P>};
template <class P>
constexpr Shape msm_shape{point_size<P> + sizeof(Word), true};
template <class P>
constexpr Shape map_shape{point_size<P> / 2};
constexpr Shape pairing_shape{point_size<C::G1> + point_size<C::G2>, true};

bool is_zero(Bytes bytes) {
  return std::ranges::all_of(bytes, [](std::uint8_t byte) { return byte == 0; });
}

/// Where number i of a point stands in the long form, which has the coefficient of i first.
template <class P>
std::size_t long_offset(std::size_t i) {
  return (i ^ (degree<P> - 1)) * C::Fp::size;
}

Decoded<C::Fp> read_number(Bytes bytes) {
  if (!is_zero(bytes.first(padding))) return DecodeFailure::nonzero_padding;
  return C::Fp::try_decode(bytes.subspan(padding, C::Fp::size));
}

/// The points at `offset` in each `stride` bytes of the input, decoded together.
template <class P>
DecodeFailure read_points(Bytes input, std::size_t offset, std::size_t stride, detail::Membership membership,
                          const Options& options, std::vector<P>& points) {
  constexpr std::size_t width = P::size(Form::long_point);
  points.resize(input.size() / stride);
  std::vector<std::uint8_t> encodings(points.size() * width);
  for (std::size_t n = 0; n < points.size(); ++n) {
    const Bytes point = input.subspan(n * stride + offset, point_size<P>);
    for (std::size_t i = 0; i < 2 * degree<P>; ++i) {
      const Bytes number = point.subspan(i * number_size, number_size);
      if (const auto read = read_number(number); !read) return read.reason();
      std::ranges::copy(number.subspan(padding), &encodings[n * width + long_offset<P>(i)]);
    }
    if (is_zero(point)) encodings[n * width] = C::Parameters::Family::flags.long_infinity;
  }
  return detail::decode_each<P>(encodings, Form::long_point, points, membership, options).reason;
}

template <class P>
Output<P> written(const P& p, const Options& options) {
  Output<P> out{};
  if (p.is_identity()) return out;
  const auto encoding = p.template encode<Form::long_point>(options);
  for (std::size_t i = 0; i < 2 * degree<P>; ++i)
    std::copy_n(&encoding[long_offset<P>(i)], C::Fp::size, &out[i * number_size + padding]);
  return out;
}

/// The group law is complete on the whole curve, whose order is odd.
template <class P>
Decoded<Output<P>> sum(Bytes input, const Options& options) {
  if (!sum_shape<P>.fits(input)) return DecodeFailure::wrong_length;
  std::vector<P> points;
  const auto reason = read_points(input, 0, point_size<P>, detail::Membership::unchecked, options, points);
  if (reason != DecodeFailure::none) return reason;
  return written(points[0] + points[1], options);
}

template <class P>
Decoded<Output<P>> msm(Bytes input, const Options& options) {
  constexpr std::size_t term = msm_shape<P>.item;
  if (!msm_shape<P>.fits(input)) return DecodeFailure::wrong_length;
  std::vector<P> points;
  const auto reason = read_points(input, 0, term, detail::Membership::checked, options, points);
  if (reason != DecodeFailure::none) return reason;
  std::vector<C::Scalar> scalars(points.size());
  for (std::size_t i = 0; i < scalars.size(); ++i)
    scalars[i] = C::Scalar::reduce(input.subspan(i * term + point_size<P>, sizeof(Word)));
  return written(multi_mul_vartime(points, scalars, options), options);
}

template <class P>
Decoded<Output<P>> map(Bytes input, const Options& options) {
  if (!map_shape<P>.fits(input)) return DecodeFailure::wrong_length;
  std::array<C::Fp, degree<P>> coefficients;
  for (std::size_t i = 0; i < degree<P>; ++i) {
    const auto number = read_number(input.subspan(i * number_size));
    if (!number) return number.reason();
    coefficients[i] = *number;
  }
  const auto u = std::bit_cast<typename P::Field>(coefficients);
  return written(clear_cofactor(map_to_curve<P>(u, options), options), options);
}

Decoded<Word> pairing(Bytes input, const Options& options) {
  if (!pairing_shape.fits(input)) return DecodeFailure::wrong_length;
  constexpr auto checked = detail::Membership::checked;
  std::vector<C::G1> ps;
  std::vector<C::G2> qs;
  auto reason = read_points(input, 0, pairing_shape.item, checked, options, ps);
  if (reason == DecodeFailure::none)
    reason = read_points(input, point_size<C::G1>, pairing_shape.item, checked, options, qs);
  if (reason != DecodeFailure::none) return reason;
  Word result{};
  result.back() = pair_product_is_one<C>(ps, qs, options) ? 1 : 0;
  return result;
}

template <class Result>
Result or_throw(const Decoded<Result>& result, Bytes input, Shape shape) {
  if (result.reason() != DecodeFailure::wrong_length) return result.value();
  throw DecodeError(result.reason(), 0,
                    "wrong length: " + std::to_string(input.size()) + " bytes is not " +
                        (shape.repeats ? "a positive multiple of " : "") + std::to_string(shape.item));
}

}  // namespace
}  // namespace eip2537

Decoded<Bls12G1Bytes> try_bls12_g1add(Bytes input, const Options& options) {
  return eip2537::sum<Bls12_381::G1>(input, options);
}
Bls12G1Bytes bls12_g1add(Bytes input, const Options& options) {
  return eip2537::or_throw(try_bls12_g1add(input, options), input, eip2537::sum_shape<Bls12_381::G1>);
}

Decoded<Bls12G2Bytes> try_bls12_g2add(Bytes input, const Options& options) {
  return eip2537::sum<Bls12_381::G2>(input, options);
}
Bls12G2Bytes bls12_g2add(Bytes input, const Options& options) {
  return eip2537::or_throw(try_bls12_g2add(input, options), input, eip2537::sum_shape<Bls12_381::G2>);
}

Decoded<Bls12G1Bytes> try_bls12_g1msm(Bytes input, const Options& options) {
  return eip2537::msm<Bls12_381::G1>(input, options);
}
Bls12G1Bytes bls12_g1msm(Bytes input, const Options& options) {
  return eip2537::or_throw(try_bls12_g1msm(input, options), input, eip2537::msm_shape<Bls12_381::G1>);
}

Decoded<Bls12G2Bytes> try_bls12_g2msm(Bytes input, const Options& options) {
  return eip2537::msm<Bls12_381::G2>(input, options);
}
Bls12G2Bytes bls12_g2msm(Bytes input, const Options& options) {
  return eip2537::or_throw(try_bls12_g2msm(input, options), input, eip2537::msm_shape<Bls12_381::G2>);
}

Decoded<Word> try_bls12_pairing(Bytes input, const Options& options) {
  return eip2537::pairing(input, options);
}
Word bls12_pairing(Bytes input, const Options& options) {
  return eip2537::or_throw(try_bls12_pairing(input, options), input, eip2537::pairing_shape);
}

Decoded<Bls12G1Bytes> try_bls12_map_g1(Bytes input, const Options& options) {
  return eip2537::map<Bls12_381::G1>(input, options);
}
Bls12G1Bytes bls12_map_g1(Bytes input, const Options& options) {
  return eip2537::or_throw(try_bls12_map_g1(input, options), input, eip2537::map_shape<Bls12_381::G1>);
}

Decoded<Bls12G2Bytes> try_bls12_map_g2(Bytes input, const Options& options) {
  return eip2537::map<Bls12_381::G2>(input, options);
}
Bls12G2Bytes bls12_map_g2(Bytes input, const Options& options) {
  return eip2537::or_throw(try_bls12_map_g2(input, options), input, eip2537::map_shape<Bls12_381::G2>);
}

}  // namespace char3::evm
