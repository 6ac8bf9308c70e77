/// \file
/// The group elements of an AnyCurve, and their tables; see <char3/any/value.hpp>.
#pragma once

#include <char3/any/scalar.hpp>
#include <char3/dialect.hpp>

#include <iosfwd>
#include <tuple>

#pragma GCC visibility push(default)

namespace char3 {

/// \cond
template <>
struct detail::Kinds<AnyGT> {
  using Plain = AnyGT;
  using Packed = AnyCompressed;
};
template <>
struct detail::Kinds<AnyCompressed> : Kinds<AnyGT> {};
/// \endcond

/// An element of G1, G2 or GT, or a compressed one; the identity by default. The operators are in
/// <char3/any/operations.hpp>.
template <GroupId G>
class AnyElement : public AnyValue {
  using Plain = detail::Plain<AnyElement>;

 public:
  /// The same group's type on the curve C.
  template <class C>
  using Typed =
      std::tuple_element_t<static_cast<std::size_t>(G), std::tuple<typename C::G1, typename C::G2,
                                                                   typename C::GT, typename C::Compressed>>;

  AnyElement() = default;
  /// A compressed element as an AnyGT, with no arithmetic.
  template <GroupId From>
  requires(G == GroupId::gt && From == GroupId::compressed) AnyElement(const AnyElement<From>& c)
      : AnyElement(c.plain()) {}
  /// The same as `g.compress(options)`.
  template <GroupId From>
  requires(G == GroupId::compressed && From == GroupId::gt) explicit AnyElement(const AnyElement<From>& g,
                                                                                const Options& options = {})
      : AnyElement(from_plain(g, options)) {}
  /// The same element as a typed one of a tuned curve.
  template <class T>
  requires(std::is_same_v<T, Typed<typename T::Curve>>) explicit AnyElement(const T& value) {
    assign_typed(T::Curve::name, &value, sizeof value);
  }
  /// The reverse, which also leads to coordinates and fields. Throws std::invalid_argument if C is not its
  /// curve.
  template <class C>
  [[nodiscard]] Typed<C> as() const {
    Typed<C> value;
    if (has_curve()) copy_typed(C::name, &value, sizeof value);
    return value;
  }

  /// The wire formats.
  static std::span<const Form> forms(const AnyCurve& curve);
  /// The form of encode() and to_hex() when none is named.
  static Form default_form(const AnyCurve& curve);
  /// Bytes in a form; 0 if there is no such form.
  static std::size_t size(const AnyCurve& curve, Form form);
  /// The form that has this many bytes, or DecodeFailure::wrong_length.
  static Decoded<Form> form_of_size(const AnyCurve& curve, std::size_t size);
  /// The values of Options::method.
  static std::span<const Method> methods(const AnyCurve& curve);

  /// The neutral element.
  static AnyElement identity(const AnyCurve& curve);
  /// The fixed generator.
  static AnyElement generator(const AnyCurve& curve);
  /// Uniform, from the system's generator or from the caller's.
  template <std::uniform_random_bit_generator... Generator>
  static AnyElement random(const AnyCurve& curve, Generator&... source) {
    return from_plain(
        Plain::generator(curve).power(AnyScalar::random(curve, source...), {}, detail::Timing::promised), {});
  }
  /// An element whose logarithm nobody knows. The tag must not be empty.
  static AnyElement hash(const AnyCurve& curve, Message message, Message domain_tag,
                         const Options& options = {});

  ///@{
  /// Any form, recognised by its length. The unchecked decoders skip the test of the order.
  static Decoded<AnyElement> try_decode(const AnyCurve& curve, Bytes bytes, const Options& options = {});
  static AnyElement decode(const AnyCurve& curve, Bytes bytes, const Options& options = {});
  static Decoded<AnyElement> try_decode_unchecked(const AnyCurve& curve, Bytes bytes,
                                                  const Options& options = {});
  static AnyElement decode_unchecked(const AnyCurve& curve, Bytes bytes, const Options& options = {});
  static Decoded<AnyElement> try_from_hex(const AnyCurve& curve, std::string_view text);
  static AnyElement from_hex(const AnyCurve& curve, std::string_view text);
  ///@}

  /// The encoding, in default_form() unless another is named.
  [[nodiscard]] std::vector<std::uint8_t> encode(std::optional<Form> form = {},
                                                 const Options& options = {}) const;
  /// The hex of the encoding.
  [[nodiscard]] std::string to_hex(std::optional<Form> form = {}) const {
    return char3::to_hex(encode(form));
  }

  ///@{
  /// In a dialect; see docs/dialects.md.
  static std::vector<Dialect> dialects(const AnyCurve& curve);
  static std::vector<Form> dialect_forms(const AnyCurve& curve, Dialect dialect);
  [[nodiscard]] std::vector<std::uint8_t> encode(Dialect dialect, std::optional<Form> form = {},
                                                 const Options& options = {}) const;
  [[nodiscard]] std::string to_text(Dialect dialect, std::optional<Form> form = {},
                                    const Options& options = {}) const;
  static Decoded<AnyElement> try_from_dialect(const AnyCurve& curve, Message input, Dialect dialect,
                                              const Options& options = {});
  static AnyElement from_dialect(const AnyCurve& curve, Message input, Dialect dialect,
                                 const Options& options = {});
  static Decoded<AnyElement> try_from_text(const AnyCurve& curve, std::string_view text, Dialect dialect,
                                           const Options& options = {});
  static AnyElement from_text(const AnyCurve& curve, std::string_view text, Dialect dialect,
                              const Options& options = {});
  ///@}

  /// Whether this is the neutral element.
  [[nodiscard]] bool is_identity() const;
  /// Whether this lies in the group of prime order. Only an unchecked decoder can make it false.
  [[nodiscard]] bool is_in_subgroup(const Options& options = {}) const;
  /// The inverse in the group: for a point, its negative.
  [[nodiscard]] AnyElement inverse() const;
  /// Equality as group elements.
  bool operator==(const AnyElement& b) const;

  ///@{
  /// 2P and 3P.
  [[nodiscard]] Plain doubled() const requires PointGroupId<G> { return squared(); }
  [[nodiscard]] Plain tripled() const requires PointGroupId<G> { return cubed(); }
  ///@}
  ///@{
  /// g^2 and g^3.
  [[nodiscard]] Plain square() const requires TargetGroupId<G> { return squared(); }
  [[nodiscard]] Plain cube() const requires TargetGroupId<G> { return cubed(); }
  ///@}
  /// The same element of GT in half the space.
  template <class = void>
  requires TargetGroupId<G>
  [[nodiscard]] auto compress(const Options& options = {}) const {
    if constexpr (G == GroupId::gt) {
      return typename detail::Kinds<AnyElement>::Packed(*this, options);
    } else {
      return *this;
    }
  }
  /// The same element as an AnyGT.
  [[nodiscard]] Plain decompress(const Options& options = {}) const requires TargetGroupId<G> {
    return decompressed(options);
  }

  /// Writes to_hex().
  template <class Traits>
  friend std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out,
                                                      const AnyElement& a) {
    return out << a.to_hex();
  }

  /// \cond
  [[nodiscard]] Plain plain() const;
  [[nodiscard]] Plain combined(const AnyElement& b) const;
  [[nodiscard]] Plain power(const AnyScalar& k, const Options& options, detail::Timing timing) const;
  void step_keys(const AnyElement& step, std::span<std::uint64_t> keys, Kernel kernel) const;
  /// \endcond

 private:
  static AnyElement from_plain(const Plain& a, const Options& options);
  [[nodiscard]] Plain decompressed(const Options& options) const;
  [[nodiscard]] Plain squared() const;
  [[nodiscard]] Plain cubed() const;
};

/// What a Miller loop gives before the final exponentiation; 1 by default.
class AnyMillerValue : public AnyValue {
 public:
  ///@{
  /// The product, which the final exponentiation takes to the product of the pairings.
  AnyMillerValue& operator*=(const AnyMillerValue& b);
  friend AnyMillerValue operator*(AnyMillerValue a, const AnyMillerValue& b) { return a *= b; }
  ///@}
};

/// A second argument made ready for many pairings. Copies share the table.
class AnyPrepared : public AnyValue {
 public:
  /// Builds the table.
  explicit AnyPrepared(const AnyG2& q, const Options& options = {});
  /// The same for a point of G1 on a symmetric curve. Throws std::invalid_argument on another.
  explicit AnyPrepared(const AnyG1& q, const Options& options = {});

  /// The point.
  [[nodiscard]] const AnyG2& point() const { return point_; }

 private:
  AnyG2 point_;
};

/// A table for many powers or multiples of one base. Copies share it.
template <GroupId G>
class AnyFixedBase {
 public:
  /// Builds the table.
  explicit AnyFixedBase(const AnyElement<G>& base, const Options& options = {});

  /// The base.
  [[nodiscard]] const AnyElement<G>& base() const { return base_; }

  /// \cond
  [[nodiscard]] detail::Plain<AnyElement<G>> power(const AnyScalar& k, const Options& options,
                                                   detail::Timing timing) const;
  [[nodiscard]] detail::Table table() const { return table_.view(); }
  /// \endcond

 private:
  AnyElement<G> base_;
  detail::SharedTable table_;
};

}  // namespace char3

#pragma GCC visibility pop

// NOLINTBEGIN(bugprone-std-namespace-modification): the standard allows these

/// For unordered containers of the values of one curve.
template <char3::GroupId G>
struct std::hash<char3::AnyElement<G>> {
  /// Hashes the encoding.
  std::size_t operator()(const char3::AnyElement<G>& a) const {
    return char3::detail::hash_bytes(a.encode());
  }
};

// NOLINTEND(bugprone-std-namespace-modification)
