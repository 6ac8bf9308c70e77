// What an AnyCurve asks of a curve. Values are untyped here; callers have checked their curves, the lengths
// of spans, and the choices in the options but for the kernel.
#pragma once

#include <char3/any/values.hpp>

namespace char3::runtime {

using detail::Exponent;
using detail::Membership;
using detail::Scattered;
using detail::Timing;

/// An immutable value, and a view of one.
using Box = std::shared_ptr<const void>;
using Ref = const void*;
using Refs = std::span<const Ref>;
using Boxes = std::span<Box>;

enum class ScalarOperation : std::uint8_t { sum, difference, product };

class Scalars {
 public:
  [[nodiscard]] virtual const detail::OrderFacts& order_facts() const = 0;
  [[nodiscard]] virtual Box reduce(Bytes bytes) const = 0;
  [[nodiscard]] virtual Box from_integer(std::uint64_t word, bool is_signed) const = 0;
  /// Of the right length; null if the number is not below the order.
  [[nodiscard]] virtual Box read(Bytes bytes) const = 0;
  virtual void write(Ref a, std::span<std::uint8_t> out) const = 0;
  [[nodiscard]] virtual std::string to_string(Ref a) const = 0;
  [[nodiscard]] virtual bool equal(Ref a, Ref b) const = 0;
  [[nodiscard]] virtual bool is_zero(Ref a) const = 0;
  [[nodiscard]] virtual Box combine(ScalarOperation operation, Ref a, Ref b) const = 0;
  [[nodiscard]] virtual Box inverse_or_zero(Ref a) const = 0;
  /// As lagrange_coefficients(), on scalars that all have this curve.
  [[nodiscard]] virtual std::vector<AnyScalar> lagrange(std::span<const AnyScalar> xs,
                                                        const AnyScalar& at) const = 0;

 protected:
  ~Scalars() = default;
};

/// What a group has for its own values, and GT for compressed ones as well. Products are plain.
class Values {
 public:
  [[nodiscard]] virtual Box identity() const = 0;
  [[nodiscard]] virtual Box multiply(Ref a, Ref b) const = 0;
  [[nodiscard]] virtual Box inverse(Ref a) const = 0;
  [[nodiscard]] virtual bool equal(Ref a, Ref b) const = 0;
  [[nodiscard]] virtual bool is_identity(Ref a) const = 0;
  [[nodiscard]] virtual Box multi_power(const Scattered& bases, const Scattered& exponents,
                                        Kernel kernel) const = 0;
  /// For a curve that runs in constant time.
  [[nodiscard]] virtual Box regular_multi_power(Refs bases, Refs exponents, Kernel kernel) const = 0;
  [[nodiscard]] virtual Box product(Refs values, Kernel kernel) const = 0;

  virtual void encode(Refs values, Form form, std::span<std::uint8_t> out, Kernel kernel) const = 0;
  virtual DecodeProgress decode(Bytes bytes, Form form, Membership membership, Boxes out,
                                Kernel kernel) const = 0;

 protected:
  ~Values() = default;
};

/// As detail::GroupEngine.
class Group : public Values {
 public:
  [[nodiscard]] virtual std::span<const Form> forms() const = 0;
  [[nodiscard]] virtual Form default_form() const = 0;
  [[nodiscard]] virtual std::size_t size(Form form) const = 0;
  [[nodiscard]] virtual std::span<const Method> methods() const = 0;

  [[nodiscard]] virtual Box generator() const = 0;
  [[nodiscard]] virtual Box hash(Message message, Message domain_tag, Kernel kernel) const = 0;
  virtual void hash_each(std::span<const Message> messages, Message domain_tag, Boxes out,
                         Kernel kernel) const = 0;
  /// To the power 2 or 3.
  [[nodiscard]] virtual Box small_power(Ref a, int exponent) const = 0;
  [[nodiscard]] virtual DecodeFailure membership(Ref a, Kernel kernel) const = 0;

  virtual void power_each(Refs bases, Refs exponents, Boxes out, const Options& options,
                          Timing timing) const = 0;
  [[nodiscard]] virtual std::size_t table_size() const = 0;
  virtual void fill_table(Ref base, std::span<std::byte> table, Kernel kernel) const = 0;
  /// Only a group without tables reads the base, which may be compressed.
  [[nodiscard]] virtual Box table_power(Ref base, detail::Table table, Ref exponent, Kernel kernel,
                                        Timing timing) const = 0;
  virtual void table_power_each(Ref base, detail::Table table, Refs exponents, Boxes out, Kernel kernel,
                                Timing timing) const = 0;
  /// As a detail::Orbit has them.
  virtual void step_keys(Ref start, Ref step, std::span<std::uint64_t> keys, Kernel kernel) const = 0;

 protected:
  ~Group() = default;
};

struct Facts {
  std::string_view name;
  std::size_t order_bits;
  int embedding_degree;
  Security security;
  bool is_tuned;
  bool is_symmetric;
  bool is_constant_time;
  bool has_exact_default;
  std::string_view hash_map;
  std::span<const Kernel> kernels;
  std::span<const Algorithm> algorithms;
  std::size_t pairing_grain;
  std::size_t hash_strength = 128;
  /// A batch is copied in blocks of this many values, which fill the widest lanes of any kernel.
  std::size_t values_at_once = 4096;
};

class Backend {
 public:
  [[nodiscard]] virtual const Facts& facts() const = 0;
  [[nodiscard]] virtual std::string description() const = 0;
  [[nodiscard]] virtual std::string family() const = 0;
  [[nodiscard]] virtual std::size_t field_bits() const = 0;
  [[nodiscard]] virtual std::string characteristic() const = 0;
  [[nodiscard]] virtual std::string order() const = 0;
  /// Whether another Backend has the same groups, and holds their values alike.
  [[nodiscard]] virtual bool mixes_with(const Backend& other) const = 0;
  [[nodiscard]] virtual Box default_power() const = 0;
  [[nodiscard]] virtual Kernel kernel_in_use(Kernel kernel) const = 0;
  [[nodiscard]] virtual const Scalars& scalars() const = 0;
  /// GT serves for GroupId::compressed.
  [[nodiscard]] virtual const Group& group(GroupId id) const = 0;
  [[nodiscard]] const Values& values(GroupId id) const {
    return id == GroupId::compressed ? compressed() : group(id);
  }

  // As detail::PairingEngine.
  [[nodiscard]] virtual Box pair_product(Refs ps, Refs qs, const Options& options) const = 0;
  virtual void pair_each(Refs ps, Refs qs, Boxes out, const Options& options, Exponent exponent) const = 0;
  [[nodiscard]] virtual Box miller_loop(Refs ps, Refs qs, const Options& options) const = 0;
  [[nodiscard]] virtual Box miller_product(Ref f, Ref g) const = 0;
  [[nodiscard]] virtual Box final_exponentiation(Ref f, Kernel kernel, Exponent exponent) const = 0;
  /// On a symmetric curve, the point of G2 that one of G1 stands for; null if they have the same content.
  [[nodiscard]] virtual Box distorted(Ref p) const = 0;
  [[nodiscard]] virtual Box prepare(Ref q, Kernel kernel) const = 0;
  [[nodiscard]] virtual Box prepared_loop(Refs ps, Refs qs, Kernel kernel) const = 0;

  // As detail::TorusEngine.
  /// Throws std::invalid_argument if the curve has none.
  [[nodiscard]] virtual const Values& compressed() const = 0;
  /// `out` may own the values.
  virtual void compress(Refs values, Boxes out, Kernel kernel) const = 0;
  virtual void decompress(Refs values, Boxes out, Kernel kernel) const = 0;
  /// A compressed value as one of GT, with no arithmetic.
  [[nodiscard]] virtual Box plain(Ref compressed) const = 0;
  /// As the decompress() of a GT.
  [[nodiscard]] virtual Box in_field(Ref a, Kernel kernel) const = 0;
  [[nodiscard]] virtual Box mixed_product(Ref a, Ref compressed) const = 0;

 protected:
  ~Backend() = default;
};

/// A copy of a trivially copyable value, which is wiped when its last owner goes.
Box box_of_bytes(const void* value, std::size_t size);

/// The tuned curves, which are never destroyed.
std::span<const Backend* const> tuned_backends();

}  // namespace char3::runtime
