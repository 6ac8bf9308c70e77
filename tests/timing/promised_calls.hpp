// Every call that docs/security.md promises to run in constant time, on secret operands. Each result is used
// in a law that holds for all secrets, so none can be dropped.
#pragma once

#include <char3/char3.hpp>

namespace char3::test {

/// Defined by each checker: from here on these bytes are public.
void reveal(void* bytes, std::size_t size);

template <class C>
struct Secrets {
  typename C::Scalar k;
  std::int64_t integer;
  typename C::G1 p;
  typename C::G2 q;
  typename C::GT e;          // pair(p, q)
  typename C::G1 neighbour;  // shares batches with p

  static Secrets random(std::uint64_t seed, std::int64_t integer) {
    std::mt19937_64 generator(seed);
    const auto p = C::G1::random(generator);
    const auto q = C::G2::random(generator);
    return {C::Scalar::random(generator), integer, p, q, pair(p, q), C::G1::random(generator)};
  }
};

inline void require(bool holds, const char* what) {
  reveal(&holds, sizeof holds);
  if (!holds) throw std::logic_error(std::string("a wrong result in ") + what);
}

/// Without a branch on the bytes.
inline bool same_bytes(Bytes a, Bytes b) {
  if (a.size() != b.size()) return false;
  unsigned difference = 0;
  for (std::size_t i = 0; i < a.size(); ++i) difference |= static_cast<unsigned>(a[i] ^ b[i]);
  return difference == 0;
}

/// On a kernel with lanes one more than a vector holds, so that both the lanes and the single routines run.
template <class T>
std::vector<T> batch_of(const T& value, const Options& on) {
  return std::vector<T>(on.kernel == Kernel::avx512 ? 9 : 2, value);
}

template <class F>
void check_field(const F& a) {
  require(a.square() * a.inverse_or_zero() == a + F::one() - F::one(), "a field");
  require((a + -a).is_zero(), "a field's negation");
  const F unit = a + F::constant(a.is_zero());
  require(a / unit * unit == a, "a field's division");
  require(F::decode(a.encode()) == a, "a field's bytes");
  if constexpr (requires { a.sqrt(); }) require(a.square().sqrt().value().square() == a.square(), "a root");
}

template <class C>
void check_scalars_and_fields(const Secrets<C>& secret, const Options& on) {
  using Scalar = typename C::Scalar;
  const Scalar& k = secret.k;
  const Scalar n = secret.integer;
  require((k * k * n + k - -k) * k.inverse_or_zero() * k == (k * n + 2) * k, "scalar arithmetic");
  const Scalar unit = k + k.is_zero();
  require(n / unit * unit == n * pow(unit, -1) * unit, "scalar division");
  require(Scalar::reduce(k.encode()) == Scalar::decode(k.encode()), "scalar bytes");
  require(pow(k, n.square() + 2) == pow(k, n.square()) * pow(k, 2), "scalar powers");
  require(k.bit(0) == ((k.encode().back() & 1) != 0), "a scalar's bits");
  std::array<Scalar, 2> inverses;
  invert_each({unit, unit.square()}, inverses);
  require(inverses[0] + inverses[1] == unit.inverse() + pow(unit, -2), "invert_each");
  decode_each(encode_each({n, k}), inverses);
  require(inverses[1] == k, "the bytes of many scalars");

  const typename C::Field f = secret.e.to_field();
  check_field(f);
  check_field(f.c1);
  check_field(f.c1.a0);
  const auto a = std::bit_cast<prime::CoefficientArray<typename C::Fp, typename C::G2::Field>>(f.c1.a0)[0];
  check_field(a);
  auto squares = batch_of(a, on);
  multiply_each(squares, squares, squares, on);
  require(squares.front() + squares.back() == a.square() + a.square(), "multiply_each");
  require(f.frobenius().frobenius().conjugate() == f.conjugate().frobenius_squared(), "Frobenius maps");
  require(f.cyclotomic_square() * f == f.cube(), "cubes");
  require(C::Fp::reduce(a.encode()).half() * C::Fp::constant(2 * secret.integer) ==
              a * C::Fp::constant(secret.integer),
          "F_p");
}

template <class P>
void check_points(const P& p, const typename P::Curve::Scalar& k, const Options& on) {
  const P product = mul(p, k, on);
  const FixedBase table(p, on);
  require(product + p.doubled() - p.tripled() == mul(table, k - 1, on), "multiples");
  auto results = batch_of(P(), on);
  mul_each(table, batch_of(k, on), results, on);
  require(results.front() == product, "fixed-base multiples in lanes");
  require(results.back() == product, "the rest of fixed-base multiples");
  mul_each<typename P::Curve>(batch_of(p, on), batch_of(k, on), results, on);
  const auto bytes = encode_each(results, Form::long_point, on);
  const auto expected = product.template encode<Form::long_point>(on);
  require(same_bytes(expected, Bytes(bytes).first(expected.size())), "mul_each in lanes");
  require(same_bytes(expected, Bytes(bytes).last(expected.size())), "the rest of mul_each");
  std::array<P, 1> one;
  mul_each({p}, k, one, on);
  fold_each(one, -k, {p}, one, on);
  require(one[0].is_identity(), "one scalar for all, and a fold");
}

template <class C>
void check_gt(const Secrets<C>& secret, const Options& on) {
  const auto& g = secret.e;
  const auto power = pow(g, secret.k, on);
  const auto compressed = g.compress(on);
  require(pow(compressed, secret.k, on) == power, "a compressed power");
  const FixedBase table(g, on);
  require(pow(table, secret.k, on) == power, "a fixed-base power");
  require(power * compressed * g.square() / g.cube() == power, "products in GT");
  require(compressed.decompress(on) == g, "decompress");
  require(same_bytes(compressed.encode(on), g.encode(on)), "a compressed value's bytes");

  auto results = batch_of(typename C::GT(), on);
  auto halves = batch_of(typename C::Compressed(), on);
  pow_each(table, batch_of(secret.k, on), results, on);
  require(results.front() == power, "fixed-base powers in lanes");
  require(results.back() == power, "the rest of fixed-base powers");
  pow_each<C>(batch_of(g, on), batch_of(secret.k, on), results, on);
  compress_each<C>(results, halves, on);
  decompress_each<C>(halves, results, on);
  for (const Form form : C::GT::forms) {
    const auto expected = power.encode(form, on);
    const auto bytes = encode_each(results, form, on);
    require(same_bytes(expected, Bytes(bytes).first(expected.size())), "batches in GT, in lanes");
    require(same_bytes(expected, Bytes(bytes).last(expected.size())), "the rest of batches in GT");
  }
}

/// The kernels with lanes change their method at 11 terms, and at 32 values; those with doubles at 8 values.
template <class C>
void check_products(const Secrets<C>& secret, const Options& on) {
  const bool has_lanes = batch_of(0, on).size() > 2;
  const int terms = has_lanes ? 11 : 3;
  const int count = has_lanes ? 33 : 8;
  const auto many = [](const auto& value, int size) {
    return std::vector(static_cast<std::size_t>(size), value);
  };
  const auto ks = many(secret.k, terms);
  const auto check_points = [&](const auto& p) {
    require(
        sum(many(p, count), on) + multi_mul(many(p, terms), ks, on) == mul(p, secret.k * terms + count, on),
        "sums");
  };
  check_points(secret.p);
  check_points(secret.q);
  const auto c = secret.e.compress(on);
  const auto expected = pow(secret.e, secret.k * terms + count, on);
  require(product(many(secret.e, count), on) * multi_pow(many(c, terms), ks, on) == expected, "products");
  require(product(many(c, count), on) * multi_pow(many(secret.e, terms), ks, on) == expected,
          "compressed products");
}

template <class C>
void check_compressed(const Secrets<C>& secret, const Options& on) {
  const auto& g = secret.e;
  auto c = g.compress(on);
  const typename C::GT a_class = c * c.inverse() * c.square() / c.cube() * g * c;
  require(a_class.square().cube() == g.cube().square(), "the law on classes");
  require(a_class.decompress(on).to_field() == c.to_field(), "a class in the field");
  require(C::Compressed::from_torus_unchecked(a_class.torus()) == c, "the way back from the torus");
  require(a_class.is_in_subgroup(on), "the test of a class");
  require(same_bytes(a_class.encode(Form::full, on), c.encode(Form::full, on)), "the bytes of a class");
  auto results = batch_of(c, on);
  fold_each(results, secret.k, results, results, on);
  c *= pow(a_class, secret.k, on);
  require(results.front() == c, "compressed batches in lanes");
  require(results.back() == c, "the rest of compressed batches");
}

/// Its path depends on the system's randomness, so it cannot be traced.
template <class C>
void check_long_batches(const Secrets<C>& secret, const Options& on) {
  const auto check = [&]<class T>(const T& value, Form form) {
    std::vector<std::uint8_t> bytes;
    const auto one = value.encode(form, on);
    std::vector<T> results(600);
    for (std::size_t i = 0; i < results.size(); ++i) bytes.insert(bytes.end(), one.begin(), one.end());
    decode_each(bytes, form, results, on);
    require(results.back() == value, "a long batch");
  };
  check(secret.e.compress(on), Form::t6);
  check(secret.p, Form::long_point);
}

template <class C>
void check_pairings(const Secrets<C>& secret, const Options& on) {
  const auto& [k, integer, p, q, e, neighbour] = secret;
  require(pair(p, q, on) == e, "pair");
  for (const Algorithm algorithm : C::algorithms)
    require(pair(p, q, {on.kernel, algorithm}) == e, "an algorithm");
  const typename C::Prepared prepared(q, on);
  const auto exact = pair_exact(p, q, on);
  require(final_exponentiation_exact(miller_loop(p, prepared, on), on) == exact, "pair_exact");

  auto ps = batch_of(neighbour, on);
  ps[1] = p;
  const auto qs = batch_of(q, on);
  auto results = batch_of(typename C::GT(), on);
  pair_each_exact<C>(ps, qs, results, on);
  require(results[1] == exact, "pair_each_exact");
  pair_each<C>(ps, qs, results, on);
  require(results[1] == e, "pair_each");
  typename C::GT product;
  for (const auto& result : results) product *= result;
  require(pair_product<C>(ps, qs, on) == product, "pair_product");
  require(pair_product<C>(ps, batch_of(prepared, on), on) == product, "a prepared product");
}

template <class T>
void check_encodings(const T& value, const Options& on) {
  auto results = batch_of(T(), on);
  for (const Form form : T::forms) {
    require(T::decode(value.encode(form, on), on) == value, "an encoding");
    decode_each(encode_each(batch_of(value, on), form, on), form, results, on);
    require(results.front() == value, "decoding in lanes");
    require(results.back() == value, "the rest of decode_each");
  }
  if constexpr (detail::is_gt<T>) {
    require(T::from_field(value.to_field()) == value, "from_field");
    require(T::Curve::Compressed::decode(value.encode(on), on) == value.compress(on),
            "a compressed decoding");
  } else {
    const auto [x, y] = value.coordinates();
    require(T::from_coordinates(x, y) == value, "coordinates");
  }
}

template <class C>
void check_encodings_of_all(const Secrets<C>& secret, const Options& on) {
  require(C::Scalar::from_hex(secret.k.to_hex()) == secret.k, "a scalar's hex");
  require(C::G1::from_hex("0x" + secret.p.to_hex()) == secret.p, "a point's hex");
  check_encodings(secret.p, on);
  check_encodings(secret.neighbour, on);
  check_encodings(secret.q, on);
  check_encodings(secret.e, on);
}

template <class C>
void check_hashes(const Secrets<C>& secret, const Options& on) {
  const auto check = [&]<class P>(P /*group*/) {
    const auto message = secret.k.encode();
    const auto [u0, u1] = hash_to_field<P>(message, "tag");
    const P hashed = P::hash(message, "tag", on);
    require(hashed == clear_cofactor(map_to_curve<P>(u0, on) + map_to_curve<P>(u1, on), on), "a hash");
    auto results = batch_of(P(), on);
    hash_each(batch_of(message, on), "tag", results, on);
    require(results.front() == hashed, "hashes in lanes");
    require(results.back() == hashed, "the rest of hash_each");
  };
  check(typename C::G1());
  check(typename C::G2());
  require(!C::GT::hash(secret.k.encode(), "tag", on).is_identity(), "a hash to GT");
  require(!C::Scalar::hash(secret.k.encode(), "tag").is_zero(), "a hash to a scalar");
}

/// The parts that a checker can run on their own.
template <class C>
struct PromisedCalls {
  std::string_view name;
  void (*run)(const Secrets<C>&, const Options&);
};

template <class C>
inline constexpr std::array<PromisedCalls<C>, 9> promised_calls{
    {{"fields", check_scalars_and_fields<C>},
     {"g1", [](const Secrets<C>& secret, const Options& on) { check_points(secret.p, secret.k, on); }},
     {"g2", [](const Secrets<C>& secret, const Options& on) { check_points(secret.q, secret.k, on); }},
     {"gt", check_gt<C>},
     {"compressed", check_compressed<C>},
     {"products", check_products<C>},
     {"pairings", check_pairings<C>},
     {"encodings", check_encodings_of_all<C>},
     {"hashes", check_hashes<C>}}};

/// The options that name this kernel, if the curve has it.
template <class C>
std::optional<Options> on_kernel(std::string_view kernel_name) {
  for (const Kernel kernel : C::kernels) {
    if (name(kernel) != kernel_name) continue;
    require(kernel_in_use<C>({.kernel = kernel}) == kernel, "the choice of kernel");
    return Options{.kernel = kernel};
  }
  return std::nullopt;
}

}  // namespace char3::test
