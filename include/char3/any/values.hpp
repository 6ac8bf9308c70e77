/// \file
/// The group elements of an AnyCurve, and their tables; see <char3/any/value.hpp>.
#pragma once

#include <char3/any/scalar.hpp>
#include <char3/dialect.hpp>

#include <iosfwd>

#pragma GCC visibility push(default)

namespace char3 {

/// An element of G1, G2 or GT; the identity by default. The operators are in <char3/any/operations.hpp>.
template <GroupId G>
class AnyElement : public AnyValue {
 public:
  /// The same group's type on the curve C.
  template <class C>
  using Typed = std::conditional_t<G == GroupId::g1, typename C::G1,
                                   std::conditional_t<G == GroupId::g2, typename C::G2, typename C::GT>>;

  AnyElement() = default;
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
    return generator(curve).power(AnyScalar::random(curve, source...), {}, detail::Timing::promised);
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
  [[nodiscard]] AnyElement doubled() const requires(G != GroupId::gt) { return squared(); }
  [[nodiscard]] AnyElement tripled() const requires(G != GroupId::gt) { return cubed(); }
  ///@}
  ///@{
  /// g^2 and g^3.
  [[nodiscard]] AnyElement square() const requires(G == GroupId::gt) { return squared(); }
  [[nodiscard]] AnyElement cube() const requires(G == GroupId::gt) { return cubed(); }
  ///@}
  /// The same element of GT in half the space.
  [[nodiscard]] AnyCompressed compress(const Options& options = {}) const requires(G == GroupId::gt);

  /// Writes to_hex().
  template <class Traits>
  friend std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out,
                                                      const AnyElement& a) {
    return out << a.to_hex();
  }

  /// \cond
  [[nodiscard]] AnyElement combined(const AnyElement& b) const;
  [[nodiscard]] AnyElement power(const AnyScalar& k, const Options& options, detail::Timing timing) const;
  /// \endcond

 private:
  [[nodiscard]] AnyElement squared() const;
  [[nodiscard]] AnyElement cubed() const;
};

/// An element of GT, kept compressed; the identity by default. A curve of char3::families needs an even
/// embedding degree for it.
class AnyCompressed : public AnyValue {
 public:
  AnyCompressed() = default;
  /// The same as `g.compress(options)`.
  explicit AnyCompressed(const AnyGT& g, const Options& options = {});

  /// The same element as an AnyGT.
  [[nodiscard]] AnyGT decompress(const Options& options = {}) const;

  ///@{
  /// As for AnyGT.
  [[nodiscard]] std::vector<std::uint8_t> encode(std::optional<Form> form = {},
                                                 const Options& options = {}) const;
  static Decoded<AnyCompressed> try_decode(const AnyCurve& curve, Bytes bytes, const Options& options = {});
  static AnyCompressed decode(const AnyCurve& curve, Bytes bytes, const Options& options = {});
  static Decoded<AnyCompressed> try_decode_unchecked(const AnyCurve& curve, Bytes bytes,
                                                     const Options& options = {});
  static AnyCompressed decode_unchecked(const AnyCurve& curve, Bytes bytes, const Options& options = {});
  [[nodiscard]] bool is_identity() const;
  bool operator==(const AnyCompressed& b) const { return decompress() == b.decompress(); }
  ///@}

  ///@{
  /// In a dialect, by way of AnyGT.
  [[nodiscard]] std::vector<std::uint8_t> encode(Dialect dialect, std::optional<Form> form = {},
                                                 const Options& options = {}) const {
    return decompress(options).encode(dialect, form, options);
  }
  static Decoded<AnyCompressed> try_from_dialect(const AnyCurve& curve, Message input, Dialect dialect,
                                                 const Options& options = {}) {
    const auto g = AnyGT::try_from_dialect(curve, input, dialect, options);
    return g ? Decoded<AnyCompressed>(AnyCompressed(*g, options)) : g.reason();
  }
  static AnyCompressed from_dialect(const AnyCurve& curve, Message input, Dialect dialect,
                                    const Options& options = {}) {
    return AnyCompressed(AnyGT::from_dialect(curve, input, dialect, options), options);
  }
  ///@}

  /// The mixed product.
  AnyGT operator*(const AnyGT& b) const;

  /// \cond
  [[nodiscard]] AnyGT power(const AnyScalar& k, const Options& options, detail::Timing timing) const;
  /// \endcond
};

/// \cond
template <GroupId G>
inline AnyCompressed AnyElement<G>::compress(const Options& options) const requires(G == GroupId::gt) {
  AnyCompressed result;
  if constexpr (G == GroupId::gt) result = AnyCompressed(*this, options);  // Clang 14 instantiates it for all
  return result;
}
/// \endcond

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
  [[nodiscard]] AnyElement<G> power(const AnyScalar& k, const Options& options, detail::Timing timing) const;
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

/// For unordered containers of the values of one curve.
template <>
struct std::hash<char3::AnyCompressed> {
  /// Hashes the encoding.
  std::size_t operator()(const char3::AnyCompressed& a) const {
    return char3::detail::hash_bytes(a.encode());
  }
};

// NOLINTEND(bugprone-std-namespace-modification)
