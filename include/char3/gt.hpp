/// \file
/// Pairing values: unreduced, in GT, and compressed.
#pragma once

#include <char3/element.hpp>
#include <char3/torus.hpp>

#pragma GCC visibility push(default)

namespace char3 {

/// What `C::GT` and `C::Compressed` have in common; T is one of them. The group law takes any mix of the two,
/// and gives a `C::GT`, so that it needs no inversion.
template <class T, class C>
class GtElement : public Element<T, C, C::default_gt_form> {
  using Base = Element<T, C, C::default_gt_form>;
  using Base::self;

 public:
  /// The wire formats, longest first.
  static constexpr auto forms = C::gt_forms;
  /// The values of Options::method.
  static constexpr auto methods = C::gt_methods;
  /// Bytes in a form; 0 if there is no such form.
  static constexpr std::size_t size(Form form) { return C::gt_size(form); }

  /// This element in the full extension field.
  [[nodiscard]] typename C::Field to_field() const { return torus_engine().to_field(self()); }
  /// A field element, checked as by try_decode().
  static Decoded<T> try_from_field(const typename C::Field& g) {
    return from_field_as(g, detail::Membership::checked);
  }
  /// Like try_from_field(), but throws DecodeError.
  static T from_field(const typename C::Field& g) { return detail::value_or_refuse<T>(try_from_field(g)); }
  /// Like from_field(), for a trusted value: skips the test of the order.
  static T from_field_unchecked(const typename C::Field& g) {
    return detail::value_or_refuse<T>(from_field_as(g, detail::Membership::unchecked));
  }

  /// The element that a class stands for, with no test that it lies in GT. Into a `C::Compressed`
  /// that costs an inversion.
  static T from_torus_unchecked(const typename C::TorusProjective& e) {
    Gt<C> g;
    detail::Storage::of(g) = typename C::GtStorage(e);
    return T(g);
  }
  /// The same from an affine class, which costs no inversion.
  static T from_torus_unchecked(const typename C::TorusAffine& x) {
    Compressed<C> c;
    detail::Storage::of(c) = x;
    return c;
  }

  /// The same element in half the space. From a `C::GT` that costs one inversion.
  [[nodiscard]] Compressed<C> compress(const Options& options = {}) const {
    if constexpr (is_compressed) {
      return self();
    } else {
      return Compressed<C>(self(), options);
    }
  }
  /// The same element as a `C::GT`. On a prime curve it is then held in the field, which may cost one
  /// inversion, and makes its squares and comparisons cheaper; see docs/api.md.
  [[nodiscard]] Gt<C> decompress(const Options& options = {}) const {
    const auto& torus = torus_engine(options);
    Gt<C> g;
    if constexpr (is_compressed) {
      torus.decompress({&self(), 1}, {&g, 1});
    } else if constexpr (std::is_same_v<typename C::GtStorage, typename C::TorusProjective>) {
      g = self();
    } else {
      detail::Storage::of(g) = {torus.to_field(self()), false};
    }
    return g;
  }

  /// The inverse. Like the rest of the group law, it is constant-time where `C::is_constant_time`.
  [[nodiscard]] T inverse() const {
    if constexpr (is_compressed) {
      return from_torus_unchecked(self().torus().inverse());
    } else {
      return Base::engine().inverse(self());
    }
  }
  /// The square.
  [[nodiscard]] Gt<C> square() const {
    if constexpr (is_compressed) {
      return *this * self();
    } else {
      return Base::engine().square(self());
    }
  }
  /// The cube.
  [[nodiscard]] Gt<C> cube() const { return Base::engine().cube(self()); }
  /// The product.
  Gt<C> operator*(const Gt<C>& b) const {
    if constexpr (is_compressed) {
      return b * self();
    } else {
      return Base::engine().multiply(self(), b);
    }
  }
  /// The mixed product, which inverts nothing.
  Gt<C> operator*(const Compressed<C>& b) const {
    if constexpr (is_compressed) {
      return torus_engine().affine_product(self(), b);
    } else {
      return torus_engine().mixed_product(self(), b);
    }
  }
  /// The quotient.
  Gt<C> operator/(const Gt<C>& b) const { return *this * b.inverse(); }
  /// The mixed quotient.
  Gt<C> operator/(const Compressed<C>& b) const { return *this * b.inverse(); }

  /// Multiplies in place. A `C::Compressed` on the left is compressed again, with an inversion, so
  /// gather a product in a `C::GT`.
  T& operator*=(const Gt<C>& b) { return assign(*this * b); }
  /// The same with a compressed factor.
  T& operator*=(const Compressed<C>& b) { return assign(*this * b); }
  /// Divides in place, as `*=` multiplies.
  T& operator/=(const Gt<C>& b) { return assign(*this / b); }
  /// The same with a compressed divisor.
  T& operator/=(const Compressed<C>& b) { return assign(*this / b); }

 private:
  static constexpr bool is_compressed = std::is_same_v<T, Compressed<C>>;

  friend T;
  GtElement() = default;

  static const auto& torus_engine(const Options& options = {}) {
    return detail::engine<C>(options.kernel).torus;
  }

  static Decoded<T> from_field_as(const typename C::Field& a, detail::Membership membership) {
    Gt<C> g;
    const DecodeFailure reason = torus_engine().from_field(a, membership, g);
    return reason == DecodeFailure::none ? Decoded<T>(T(g)) : reason;
  }

  T& assign(const Gt<C>& g) {
    if constexpr (is_compressed) {
      return static_cast<T&>(*this) = T(g);
    } else {
      return static_cast<T&>(*this) = g;
    }
  }
};

/// An element of the pairing's target group, written multiplicatively: `C::GT`.
template <class C>
class Gt : public GtElement<Gt<C>, C> {
 public:
  Gt() = default;
  /// The same element, with no arithmetic.
  Gt(const Compressed<C>& c) : storage_(c.torus().projective()) {}

  /// Its class in the quotient group; free.
  [[nodiscard]] typename C::TorusProjective torus() const {
    return detail::engine<C>().torus.to_class(*this);
  }

  /// \cond
  /// A key for each of this, this step, this step^2, ...; see LogTable and algo::trace_keys().
  void step_keys(const Gt& step, std::span<std::uint64_t> keys, Kernel kernel) const {
    using Half = typename C::Field::Half;
    const auto trace = [](const typename C::Field& g) { return g.c0 + g.c0; };
    const auto g = this->to_field();
    const auto h = step.to_field();
    const Half s = trace(h);
    detail::WipedVector<Half> first{trace(g), trace(g * h)};
    while (first.size() < 2 * detail::trace_chains)
      first.push_back(s * first.back() - first[first.size() - 2]);
    Half of_round = s;
    for (std::size_t n = 1; n < detail::trace_chains; n *= 2)
      of_round = of_round.square() - Half::constant(2);
    detail::engine<C>(kernel).torus.trace_keys(first, of_round, keys);
  }
  /// \endcond

 private:
  friend detail::Storage;
  typename C::GtStorage storage_ = C::GtStorage::one();
};

/// An element of GT kept as its affine torus coordinate, which is what the compressed forms hold:
/// `C::Compressed`.
template <class C>
class Compressed : public GtElement<Compressed<C>, C> {
 public:
  Compressed() = default;
  /// The same as `g.compress(options)`.
  explicit Compressed(const Gt<C>& g, const Options& options = {}) {
    detail::engine<C>(options.kernel).torus.compress({&g, 1}, {this, 1});
  }

  /// The class X + σ in the quotient group.
  [[nodiscard]] const typename C::TorusAffine& torus() const { return storage_; }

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
struct std::hash<char3::Compressed<C>> {
  /// Hashes the coordinate, of which each element has one.
  std::size_t operator()(const char3::Compressed<C>& c) const {
    return char3::detail::hash_bytes(std::as_bytes(std::span(&c.torus().x, 1)));
  }
};

/// For unordered containers.
template <class C>
struct std::hash<char3::Gt<C>> {
  /// The hash of the same element as a `C::Compressed`.
  std::size_t operator()(const char3::Gt<C>& g) const { return hash<char3::Compressed<C>>()(g.compress()); }
};

// NOLINTEND(bugprone-std-namespace-modification)
