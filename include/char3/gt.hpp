/// \file
/// Pairing values: unreduced, in GT, and compressed.
#pragma once

#include <char3/element.hpp>

#pragma GCC visibility push(default)

namespace char3 {

template <class C>
class Compressed;

/// An element of the pairing's target group, written multiplicatively: `C::GT`.
template <class C>
class Gt : public Element<Gt<C>, C, C::default_gt_form> {
  using Base = Element<Gt, C, C::default_gt_form>;

 public:
  /// The wire formats, longest first.
  static constexpr auto forms = C::gt_forms;
  /// The values of Options::method.
  static constexpr auto methods = C::gt_methods;
  /// Bytes in a form; 0 if there is no such form.
  static constexpr std::size_t size(Form form) { return C::gt_size(form); }

  /// This element in the full extension field.
  [[nodiscard]] typename C::Field to_field() const { return detail::engine<C>().torus.to_field(*this); }
  /// A field element, checked as by try_decode().
  static Decoded<Gt> try_from_field(const typename C::Field& g) {
    Gt value;
    const DecodeFailure reason = detail::engine<C>().torus.from_field(g, value);
    return reason == DecodeFailure::none ? Decoded<Gt>(value) : reason;
  }
  /// Like try_from_field(), but throws DecodeError.
  static Gt from_field(const typename C::Field& g) { return detail::value_or_refuse<Gt>(try_from_field(g)); }

  /// The same element in half the space. Costs one inversion.
  [[nodiscard]] Compressed<C> compress(const Options& options = {}) const {
    Compressed<C> result;
    detail::engine<C>(options.kernel).torus.compress({this, 1}, {&result, 1});
    return result;
  }

  ///@{
  /// The group law. Constant-time where `C::is_constant_time`.
  [[nodiscard]] Gt inverse() const { return Base::engine().inverse(*this); }
  [[nodiscard]] Gt square() const { return Base::engine().square(*this); }
  [[nodiscard]] Gt cube() const { return Base::engine().cube(*this); }
  Gt operator*(const Gt& b) const { return Base::engine().multiply(*this, b); }
  Gt operator*(const Compressed<C>& b) const { return detail::engine<C>().torus.mixed_product(*this, b); }
  Gt operator/(const Gt& b) const { return *this * b.inverse(); }
  Gt& operator*=(const Gt& b) { return *this = *this * b; }
  Gt& operator*=(const Compressed<C>& b) { return *this = *this * b; }
  Gt& operator/=(const Gt& b) { return *this = *this / b; }
  ///@}

 private:
  friend detail::Storage;
  typename C::GtStorage storage_ = C::GtStorage::one();
};

/// An element of GT kept as its affine torus coordinate, which is what the compressed forms hold:
/// `C::Compressed`. It can be raised to a power as it is. The identity by default.
template <class C>
class Compressed {
 public:
  /// The curve.
  using Curve = C;

  /// The same element as a `C::GT`.
  [[nodiscard]] Gt<C> decompress(const Options& options = {}) const {
    Gt<C> result;
    detail::engine<C>(options.kernel).torus.decompress({this, 1}, {&result, 1});
    return result;
  }
  /// The class X + σ in the quotient group.
  [[nodiscard]] const typename C::TorusAffine& torus() const { return storage_; }

  /// As for `C::GT`.
  template <Form F = C::default_gt_form>
  [[nodiscard]] auto encode(const Options& options = {}) const {
    if constexpr (F == Form::full) {
      return decompress(options).template encode<F>(options);
    } else {
      static_assert(Gt<C>::size(F) != 0, "this group has no such form");
      std::array<std::uint8_t, Gt<C>::size(F)> bytes{};
      detail::engine<C>(options.kernel).torus.write_compressed(*this, F, bytes);
      return bytes;
    }
  }

  ///@{
  /// As for `C::GT`.
  static Decoded<Compressed> try_decode_unchecked(Bytes bytes, const Options& options = {}) {
    const auto form = Gt<C>::form_of_size(bytes.size());
    if (!form) return form.reason();
    if (*form == Form::full) {
      const auto g = Gt<C>::try_decode_unchecked(bytes, options);
      return g ? Decoded<Compressed>(g->compress(options)) : g.reason();
    }
    Compressed value;
    const DecodeFailure reason = detail::engine<C>(options.kernel).torus.read_compressed(bytes, *form, value);
    return reason == DecodeFailure::none ? Decoded<Compressed>(value) : reason;
  }
  static Decoded<Compressed> try_decode(Bytes bytes, const Options& options = {}) {
    auto value = try_decode_unchecked(bytes, options);
    if (!value) return value;
    const DecodeFailure reason =
        detail::group_engine<Gt<C>>(options.kernel).membership(value->decompress(options));
    return reason == DecodeFailure::none ? value : reason;
  }
  static Compressed decode(Bytes bytes, const Options& options = {}) {
    return detail::value_or_explain<Gt<C>>(try_decode(bytes, options), bytes, options);
  }
  static Compressed decode_unchecked(Bytes bytes, const Options& options = {}) {
    return detail::value_or_explain<Gt<C>>(try_decode_unchecked(bytes, options), bytes, options);
  }
  ///@}

  ///@{
  /// In a dialect, by way of `C::GT`.
  [[nodiscard]] std::vector<std::uint8_t> encode(Dialect dialect, std::optional<Form> form = {},
                                                 const Options& options = {}) const {
    return decompress(options).encode(dialect, form, options);
  }
  static Decoded<Compressed> try_from_dialect(Message input, Dialect dialect, const Options& options = {}) {
    const auto g = Gt<C>::try_from_dialect(input, dialect, options);
    return g ? Decoded<Compressed>(g->compress(options)) : g.reason();
  }
  static Compressed from_dialect(Message input, Dialect dialect, const Options& options = {}) {
    return Gt<C>::from_dialect(input, dialect, options).compress(options);
  }
  ///@}

  /// The mixed product. Over a prime field it ends with an inversion; see docs/api.md.
  Gt<C> operator*(const Gt<C>& b) const { return b * *this; }
  /// Equality as group elements.
  bool operator==(const Compressed& b) const { return storage_ == b.storage_; }

 private:
  friend detail::Storage;
  typename C::TorusAffine storage_;
};

/// What a Miller loop gives before the final exponentiation: `C::MillerValue`. It has no equality,
/// because many values reduce to one pairing. 1 by default.
template <class C>
class MillerValue {
 public:
  /// The curve.
  using Curve = C;

  /// The value, which depends on the algorithm and may change between releases.
  [[nodiscard]] const typename C::Field& to_field() const { return storage_; }

  ///@{
  /// The product, which the final exponentiation takes to the product of the pairings.
  MillerValue& operator*=(const MillerValue& b) {
    storage_ = storage_ * b.storage_;
    return *this;
  }
  friend MillerValue operator*(MillerValue a, const MillerValue& b) { return a *= b; }
  ///@}

 private:
  friend detail::Storage;
  typename C::Field storage_ = C::Field::one();
};

}  // namespace char3

#pragma GCC visibility pop

// NOLINTBEGIN(bugprone-std-namespace-modification): the standard allows these

/// For unordered containers.
template <class C>
struct std::hash<char3::Gt<C>> {
  /// Hashes the encoding.
  std::size_t operator()(const char3::Gt<C>& g) const { return char3::detail::hash_bytes(g.encode()); }
};

/// For unordered containers.
template <class C>
struct std::hash<char3::Compressed<C>> {
  /// The hash of the same element as a `C::GT`.
  std::size_t operator()(const char3::Compressed<C>& g) const { return hash<char3::Gt<C>>()(g.decompress()); }
};

// NOLINTEND(bugprone-std-namespace-modification)
