// Batches that are long enough to be tested for membership together.
#include "support/outsiders.hpp"

namespace char3::test {
namespace {

/// The least prime of n below 10,000, or else n.
NTL::ZZ least_factor(const NTL::ZZ& n) {
  for (long divisor = 2; divisor < 10'000; ++divisor) {
    if (n % divisor == 0) return NTL::ZZ(divisor);
  }
  return n;
}

/// Of as small an order as can be found, in a group of `count` elements that has candidate(0), candidate(1),
/// ...
template <class T, class Candidate, class Multiply>
T of_least_order(const NTL::ZZ& count, const NTL::ZZ& order, const Candidate& candidate, const T& one,
                 const Multiply& multiply) {
  const NTL::ZZ least = least_factor(count / order);
  NTL::ZZ rest = count;
  while (rest % least == 0) rest /= least;
  for (int i = 0;; ++i) {
    T g = plain_power(candidate(i), rest, one, multiply);
    if (g == one) continue;
    for (T next = g; !(next == one); next = plain_power(g, least, one, multiply)) g = next;
    return g;
  }
}

/// An element of T6 outside GT, of the least order if that is small.
template <class C>
typename C::GT least_outsider() {
  using GT = typename C::GT;
  const NTL::ZZ q =
      NTL::power(integer_of(detail::decimal(prime::characteristic<typename C::Parameters>.limbs)),
                 C::Parameters::Family::embedding_degree / 6);
  const NTL::ZZ count = q * q - q + 1;
  const auto start = outside_gt<C>()[1].to_field();
  if (least_factor(count / integer_of(C::order())) > 10'000 || is_large<C> ||
      C::Parameters::small_factor != 1)
    return GT::from_field_unchecked(start);
  const auto candidate = [&](int i) { return i == 0 ? start : start * start.frobenius() * start; };
  return GT::from_field_unchecked(
      of_least_order(count, integer_of(C::order()), candidate, C::Field::one(), std::multiplies<>()));
}

template <class T>
void expect_refusal_at(std::size_t index, DecodeFailure reason, Bytes bytes, Form form, const Options& on) {
  std::vector<T> out(bytes.size() / T::size(form));
  const DecodeProgress progress = try_decode_each(bytes, form, out, on);
  EXPECT_EQ(progress.count, index) << name(form);
  EXPECT_EQ(progress.reason, reason) << name(form);
}

PRIME_TEST(ALongBatchOfGtNamesItsFirstOutsider) {
  using GT = typename C::GT;
  using Compressed = typename C::Compressed;
  // Long enough for avx512 too, whose lanes test each value fast.
  const std::size_t size = is_large<C> ? 300 : 2500;
  auto members = progression(GT::generator(), GT::hash("step", "tag"), size);
  members[5] = {};
  const auto compressed = compressed_each(members);
  if (!is_large<C>) {
    EXPECT_TRUE(detail::engine<C>().torus.accepts_together(compressed)) << "the test must pay";
  }
  std::vector<GT> out(size);
  decode_each(encode_each(compressed, Form::t6), Form::t6, out);
  EXPECT_TRUE(out == members);

  const GT outsider = least_outsider<C>();
  auto values = members;
  values[17] *= outsider;
  values[size - 1] /= outsider;  // the product of all is a member
  expect_refusal_at<Compressed>(17, DecodeFailure::not_in_gt, encode_each(values, Form::t6), Form::t6, on);
  expect_refusal_at<GT>(17, DecodeFailure::not_in_gt, encode_each(values, Form::full), Form::full, on);

  // T2 has elements of order 3, so the least prime of T6 would not do for these.
  values = members;
  values[3] = outside_gt<C>()[0];
  expect_refusal_at<Compressed>(3, DecodeFailure::not_in_t6, encode_each(values, Form::t2), Form::t2, on);

  // An outsider comes before a later value that cannot be read.
  values[3] = outsider;
  auto bytes = encode_each(values, Form::t6);
  bytes[(size - 1) * GT::size(Form::t6)] = 0xff;
  expect_refusal_at<GT>(3, DecodeFailure::not_in_gt, bytes, Form::t6, on);
}

// T6 has the prime 4513, and the curve of G1 the prime 3.
CHAR3_TEST_OVER(OutsidersOfTheLeastOrderAreRefused, IfBuilt<Bls12_381>::for_each, C::kernels) {
  using GT = typename C::GT;
  using G1 = typename C::G1;
  const GT outsider = least_outsider<C>();
  EXPECT_FALSE(outsider.is_identity());
  EXPECT_EQ(plain_power(outsider.to_field(), NTL::ZZ(4513), C::Field::one(), std::multiplies<>()),
            C::Field::one());
  auto values = progression(GT::generator(), GT::generator(), 600);
  values[2] *= outsider;
  expect_refusal_at<GT>(2, DecodeFailure::not_in_gt, encode_each(values, Form::t6), Form::t6, on);

  std::vector<std::uint8_t> bytes(G1::size(Form::long_point));
  bytes.back() = 2;
  const G1 of_order_three = G1::decode_unchecked(bytes);
  EXPECT_TRUE(!of_order_three.is_identity() && of_order_three.tripled().is_identity());
  auto points = progression(G1::generator(), G1::generator(), 600);
  points[4] += of_order_three;
  points[599] -= of_order_three;
  expect_refusal_at<G1>(4, DecodeFailure::not_in_subgroup, encode_each(points, Form::long_point),
                        Form::long_point, on);
}

template <class P>
void check_long_batch_of_points(const Options& on) {
  using C = typename P::Curve;
  auto points = progression(P::generator(), P::hash("step", "tag"),
                            is_large<C> && std::is_same_v<P, typename C::G2> ? 300 : 2000);
  points[5] = {};
  std::vector<P> out(points.size());
  auto bytes = encode_each(points, Form::long_point);
  decode_each(bytes, Form::long_point, out, on);
  EXPECT_TRUE(out == points);

  // Any x of the curve gives an outsider, unless there is no cofactor.
  for (auto x = P::generator().encode(Form::short_point); ++x.back() != 0;) {
    const auto point = P::try_decode_unchecked(x);
    if (!point) continue;
    if (point->is_in_subgroup()) return;
    points[9] = *point;
    points[10] = -*point;
    break;
  }
  expect_refusal_at<P>(9, DecodeFailure::not_in_subgroup, encode_each(points, Form::long_point),
                       Form::long_point, on);
}

PRIME_TEST(ALongBatchOfPointsNamesItsFirstOutsider) {
  check_long_batch_of_points<typename C::G1>(on);
  check_long_batch_of_points<typename C::G2>(on);
}

}  // namespace
}  // namespace char3::test
