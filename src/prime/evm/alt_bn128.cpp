#include <char3/bn/curves.hpp>
#include <char3/evm.hpp>
#include <char3/power.hpp>

namespace char3::evm {
namespace {

using G1 = AltBn128::G1;
using G2 = AltBn128::G2;
constexpr std::size_t g1_size = G1::size(Form::long_point);
constexpr std::size_t g2_size = G2::size(Form::long_point);

template <std::size_t Size>
std::array<std::uint8_t, Size> padded(Bytes input) {
  std::array<std::uint8_t, Size> bytes{};
  std::copy_n(input.begin(), std::min(Size, input.size()), bytes.begin());
  return bytes;
}

template <class Point>
Decoded<Point> read_point(Bytes input, std::size_t offset, const Options& options) {
  const auto point = Point::try_decode(input.subspan(offset, Point::size(Form::long_point)), options);
  // Ethereum has no flags: with those bits set, the coordinate is just too large.
  return point.reason() == DecodeFailure::bad_flags ? DecodeFailure::not_reduced : point;
}

}  // namespace

Decoded<PointBytes> try_add(Bytes input, const Options& options) {
  const auto bytes = padded<2 * g1_size>(input);
  const auto p = read_point<G1>(bytes, 0, options);
  const auto q = read_point<G1>(bytes, g1_size, options);
  if (!p || !q) return (p ? q : p).reason();
  return (*p + *q).encode<Form::long_point>(options);
}

Decoded<PointBytes> try_mul(Bytes input, const Options& options) {
  const auto bytes = padded<g1_size + sizeof(Word)>(input);
  const auto p = read_point<G1>(bytes, 0, options);
  if (!p) return p.reason();
  const auto k = AltBn128::Scalar::reduce(Bytes(bytes).subspan(g1_size));
  return mul_vartime(*p, k, options).encode<Form::long_point>(options);
}

Decoded<Word> try_pairing(Bytes input, const Options& options) {
  if (input.size() % (g1_size + g2_size) != 0) return DecodeFailure::wrong_length;
  std::vector<G1> ps;
  std::vector<G2> qs;
  for (std::size_t offset = 0; offset < input.size(); offset += g1_size + g2_size) {
    const auto p = read_point<G1>(input, offset, options);
    const auto q = read_point<G2>(input, offset + g1_size, options);
    if (!p || !q) return p ? q.reason() : p.reason();
    ps.push_back(*p);
    qs.push_back(*q);
  }
  Word result{};
  result.back() = pair_product_is_one<AltBn128>(ps, qs, options) ? 1 : 0;
  return result;
}

Word pairing(Bytes input, const Options& options) {
  const auto result = try_pairing(input, options);
  if (result.reason() != DecodeFailure::wrong_length) return result.value();
  throw DecodeError(result.reason(), 0,
                    "wrong length: " + std::to_string(input.size()) + " bytes is not a multiple of 192");
}

}  // namespace char3::evm
