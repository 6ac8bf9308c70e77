// The back end of a families::Bound curve: each call goes on to the values that know their curve.
#pragma once

#include <char3/families/bound_field.hpp>
#include <char3/families/pairing.hpp>
#include <char3/pairing.hpp>

#pragma GCC visibility push(default)

namespace char3::families {
template <class S>
struct Bound;
}  // namespace char3::families

namespace char3::detail {

/// The forms of GT, as a range that asks the curve only when it is read.
template <class S>
struct GtForms {
  [[nodiscard]] const Form* data() const { return families::GT::forms(curve_of<S>()).data(); }
  [[nodiscard]] std::size_t size() const { return families::GT::forms(curve_of<S>()).size(); }
  [[nodiscard]] const Form* begin() const { return data(); }
  [[nodiscard]] const Form* end() const { return data() + size(); }
  [[nodiscard]] Form front() const { return *begin(); }
  [[nodiscard]] Form back() const { return end()[-1]; }
  Form operator[](std::size_t i) const { return data()[i]; }
};

template <class T>
auto unbound(const T& value) {
  return Storage::of(value).get();
}

template <class C>
auto unbound(const Prepared<C>& q) {
  return unbound(q.point());
}

template <class T>
auto unbound_each(std::span<const T> values) {
  std::vector<decltype(unbound(values[0]))> all;
  for (const T& value : values) all.push_back(unbound(value));
  return all;
}

template <class T, class Value>
T bound(const Value& value) {
  T result;
  Storage::of(result) = value;
  return result;
}

template <class T, class Value>
DecodeFailure bind_decoded(const Decoded<Value>& decoded, T& out) {
  if (decoded) out = bound<T>(*decoded);
  return decoded.reason();
}

template <class S>
struct ScalarArithmetic<families::Bound<S>> {
  using Value = Held<families::Kind::scalar, S>;

  static Value reduce(Bytes bytes) { return families::reduce(curve_of<S>(), bytes); }
  static void from_integer(Value& out, std::uint64_t word, bool is_signed) {
    out = scalar_of_word(curve_of<S>(), word, is_signed);
  }
  static bool read(Bytes bytes, Value& out) {
    const auto k = families::Scalar::try_decode(curve_of<S>(), bytes);
    if (k) out = *k;
    return static_cast<bool>(k);
  }
  static Value plain(const Value& a) { return a; }
  static void write(const Value& a, std::span<std::uint8_t> out) {
    std::ranges::copy(a.get().encode(), out.begin());
  }
  static std::string to_string(const Value& a) { return families::to_string(a.get()); }
  static bool equal(const Value& a, const Value& b) { return a == b; }
  static void add(Value& out, const Value& a, const Value& b) { out = a.get() + b.get(); }
  static void subtract(Value& out, const Value& a, const Value& b) { out = a.get() - b.get(); }
  static void multiply(Value& out, const Value& a, const Value& b) { out = a.get() * b.get(); }
  static Value inverse_or_zero(const Value& a) { return a.get().inverse_or_zero(); }
};

/// Through the encodings, in which a number of F_p is the end of an element of F_{p^k}.
template <class S, int Index>
struct AffineCoordinates<Point<families::Bound<S>, Index>> {
  using P = Point<families::Bound<S>, Index>;
  using Field = families::BoundField<S>;

  static typename P::Coordinates of(const P& p) {
    const auto bytes = p.encode();
    const auto element = [](Bytes half) {
      std::vector<std::uint8_t> padded(families::FieldElement::size(curve_of<S>()));
      std::ranges::copy_backward(half, padded.end());
      return Field(families::FieldElement::decode(curve_of<S>(), padded));
    };
    return {element(Bytes(bytes).first(bytes.size() / 2)), element(Bytes(bytes).last(bytes.size() / 2))};
  }

  static Decoded<P> point(const Field& x, const Field& y) {
    const auto end_to_end = [&](std::size_t size) {
      std::vector<std::uint8_t> bytes;
      for (const Field& coordinate : {x, y}) {
        const auto padded = coordinate.value().encode();
        bytes.insert(bytes.end(), padded.end() - static_cast<std::ptrdiff_t>(size / 2), padded.end());
      }
      return bytes;
    };
    if (Index == 1 && (x.frobenius() != x || y.frobenius() != y)) {
      const auto& curve = curve_of<S>();
      const auto elsewhere = families::G2::try_decode_unchecked(curve, end_to_end(families::G2::size(curve)));
      return elsewhere ? DecodeFailure::not_in_subgroup : elsewhere.reason();
    }
    return P::try_decode(end_to_end(P::size(Form::long_point)));
  }
};

template <class T, families::Kind K>
class BoundGroup {
  using C = typename T::Curve;
  using Scalar = typename C::Scalar;
  using Value = families::Value<K>;

 public:
  static T generator() {
    if constexpr (K == families::Kind::gt) {
      return computed_once([] { return pair(C::G1::generator(), C::G2::generator()); });
    }
    return bound<T>(Value::generator(C::curve()));
  }
  static T hash(Message message, Message domain_tag) {
    return bound<T>(Value::hash(C::curve(), message, domain_tag));
  }
  static T multiply(const T& a, const T& b) {
    if constexpr (K == families::Kind::gt) {
      return bound<T>(unbound(a) * unbound(b));
    } else {
      return bound<T>(unbound(a) + unbound(b));
    }
  }
  static T square(const T& a) { return multiply(a, a); }
  static T cube(const T& a) { return multiply(square(a), a); }
  static T inverse(const T& a) { return bound<T>(unbound(a).inverse()); }
  static bool equal(const T& a, const T& b) { return unbound(a) == unbound(b); }
  static DecodeFailure membership(const T& a) {
    return Value::try_decode(C::curve(), unbound(a).encode()).reason();
  }

  static void power_each(std::span<const T> bases, std::span<const Scalar> exponents, std::span<T> out,
                         const Options& /*options*/, Timing /*timing*/) {
    for (std::size_t i = 0; i < bases.size(); ++i)
      out[i] = multi_power(bases.subspan(i, 1), exponents.subspan(i, 1));
  }
  static T multi_power(std::span<const T> bases, std::span<const Scalar> exponents) {
    return product_of_powers(bases, exponents);
  }
  template <class Base>
  static T product_of_powers(std::span<const Base> bases, std::span<const Scalar> exponents) {
    constexpr std::size_t terms_at_once = 1024;  // bounds the memory of their handles
    Value total = Value::identity(C::curve());
    for (std::size_t first = 0; first < bases.size(); first += terms_at_once) {
      const std::size_t size = std::min(terms_at_once, bases.size() - first);
      const auto values = unbound_each(bases.subspan(first, size));
      const auto ks = unbound_each(exponents.subspan(first, size));
      if constexpr (K == families::Kind::gt) {
        total = total * multi_pow(C::curve(), values, ks);
      } else {
        total = total + multi_mul(C::curve(), values, ks);
      }
    }
    return bound<T>(total);
  }

  // A table is its base's encoding.
  static std::size_t table_size() { return Value::size(C::curve()); }
  static void fill_table(const T& base, std::span<std::byte> table) {
    encode({&base, 1}, T::default_form, {reinterpret_cast<std::uint8_t*>(table.data()), table.size()});
  }
  static T table_power(Table table, const Scalar& exponent, Timing /*timing*/) {
    const T base = T::decode_unchecked(Message(table).bytes());
    return multi_power({&base, 1}, {&exponent, 1});
  }

  static void encode(std::span<const T> values, Form form, std::span<std::uint8_t> out) {
    auto next = out.begin();
    for (const T& value : values) next = std::ranges::copy(unbound(value).encode(form), next).out;
  }
  static DecodeProgress decode(Bytes bytes, Form form, Membership membership, std::span<T> out) {
    const auto read = membership == Membership::checked ? Value::try_decode : Value::try_decode_unchecked;
    for (std::size_t i = 0; i < out.size(); ++i) {
      const auto reason =
          bind_decoded(read(C::curve(), bytes.subspan(i * T::size(form), T::size(form))), out[i]);
      if (reason != DecodeFailure::none) return {i, reason};
    }
    return {out.size()};
  }
};

template <class C>
class BoundPairing {
  using Scalar = typename C::Scalar;
  using G1s = std::span<const typename C::G1>;
  using G2s = std::span<const typename C::G2>;
  using GT = typename C::GT;
  using Compressed = typename C::Compressed;
  using MillerValue = typename C::MillerValue;
  using Field = typename C::Field;

 public:
  static GT pair_product(G1s ps, G2s qs, Algorithm /*algorithm*/) {
    return final_exponentiation(loop(ps, qs), {});
  }
  static void pair_each(G1s ps, G2s qs, std::span<GT> out, Algorithm algorithm, Exponent /*exponent*/) {
    for (std::size_t i = 0; i < ps.size(); ++i)
      out[i] = pair_product(ps.subspan(i, 1), qs.subspan(i, 1), algorithm);
  }
  static MillerValue miller_loop(G1s ps, G2s qs, Algorithm /*algorithm*/) { return loop(ps, qs); }
  static GT final_exponentiation(const MillerValue& f, Exponent /*exponent*/) {
    return bound<GT>(families::final_exponentiation(f.to_field().value(), C::variant()));
  }

  static std::size_t prepared_size() { return 0; }
  static void prepare(const typename C::G2& /*q*/, std::span<std::byte> /*table*/) {}
  static MillerValue prepared_loop(G1s ps, std::span<const typename C::Prepared> qs) { return loop(ps, qs); }

  // A compressed value is stored whole, and differs only on the wire.
  static void compress(std::span<const GT> values, std::span<Compressed> out) {
    if (GT::size(Form::t2) == 0) {
      throw std::invalid_argument("compression needs an even embedding degree, and k = " +
                                  std::to_string(C::curve().embedding_degree()));
    }
    std::ranges::transform(values, out.begin(), [](const GT& g) { return bound<Compressed>(unbound(g)); });
  }
  static void decompress(std::span<const Compressed> values, std::span<GT> out) {
    std::ranges::transform(values, out.begin(), [](const Compressed& g) { return bound<GT>(unbound(g)); });
  }
  static void write_compressed(const Compressed& a, Form form, std::span<std::uint8_t> out) {
    std::ranges::copy(unbound(a).encode(form), out.begin());
  }
  static DecodeFailure read_compressed(Bytes bytes, Form /*form*/, Compressed& out) {
    return bind_decoded(families::GT::try_decode_unchecked(C::curve(), bytes), out);
  }
  static GT mixed_product(const GT& a, const Compressed& b) { return a * b.decompress(); }
  static GT compressed_power(const Compressed& base, const Scalar& exponent, const Options& /*options*/,
                             Timing /*timing*/) {
    return bound<GT>(families::pow(unbound(base), unbound(exponent)));
  }
  static GT compressed_multi_power(std::span<const Compressed> bases, std::span<const Scalar> exponents) {
    return BoundGroup<GT, families::Kind::gt>::product_of_powers(bases, exponents);
  }
  static Field to_field(const GT& a) { return Field(families::FieldElement::decode(C::curve(), a.encode())); }
  static DecodeFailure from_field(const Field& a, GT& out) {
    return bind_decoded(families::GT::try_decode(C::curve(), a.value().encode()), out);
  }

 private:
  template <class Qs>
  static MillerValue loop(G1s ps, Qs qs) {
    return bound<MillerValue>(
        Field(families::miller_loop(C::curve(), unbound_each(ps), unbound_each(qs), C::variant())));
  }
};

template <class C>
inline constexpr Engine<C> bound_engine{
    Kernel::portable,
    group_routines<typename C::G1, BoundGroup<typename C::G1, families::Kind::g1>>,
    group_routines<typename C::G2, BoundGroup<typename C::G2, families::Kind::g2>>,
    group_routines<typename C::GT, BoundGroup<typename C::GT, families::Kind::gt>>,
    pairing_routines<C, BoundPairing<C>>,
    torus_routines<C, BoundPairing<C>>};

/// A source that says which pairing to compute.
template <class S>
concept ChoosesVariant = requires {
  S::variant();
};

}  // namespace char3::detail

#pragma GCC visibility pop
