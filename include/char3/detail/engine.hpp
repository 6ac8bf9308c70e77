// The boundary between the public value types and the library. Each (curve, kernel) has an Engine, which is a
// table of routines, and a call picks one of them once. A kernel may start from another's table and replace
// only the routines that it speeds up.
#pragma once

#include <char3/detail/backend.hpp>
#include <char3/detail/terms.hpp>
#include <char3/options.hpp>

#include <cstddef>
#include <memory>
#include <span>

#pragma GCC visibility push(default)

namespace char3 {

template <class C>
class Gt;
template <class C>
class Compressed;

}  // namespace char3

namespace char3::detail {

enum class Timing : std::uint8_t { promised, variable };
enum class Membership : std::uint8_t { checked, unchecked };
enum class Exponent : std::uint8_t { standard, exact };

/// The result of a pairing whose arguments are in the wrong order.
struct SwapTheArgumentsG1ComesFirst {};

/// The result of comparing two std::pairs that may have been meant as pairings.
struct WriteChar3PairForAPairing {};

template <class T>
struct Kinds {
  using Plain = T;
  struct Packed {};
};
template <class C>
struct Kinds<Gt<C>> {
  using Plain = Gt<C>;
  using Packed = Compressed<C>;
};
template <class C>
struct Kinds<Compressed<C>> : Kinds<Gt<C>> {};

/// The type of the products and powers of T: GT for a compressed value, and else T itself.
template <class T>
using Plain = typename Kinds<T>::Plain;

/// Precomputed data. Its layout belongs to the library and is the same on all kernels.
using Table = std::span<const std::byte>;

/// One of G1, G2 and GT, written multiplicatively. Callers have checked forms and the lengths of spans.
template <class T, class Scalar = typename T::Curve::Scalar>
struct GroupEngine {
  T (*generator)();
  T (*hash)(Message message, Message domain_tag);
  T (*multiply)(const T& a, const T& b);
  T (*square)(const T& a);
  T (*cube)(const T& a);
  T (*inverse)(const T& a);
  bool (*equal)(const T& a, const T& b);
  DecodeFailure (*membership)(const T& a);
  DecodeProgress (*membership_each)(std::span<const T> values);

  void (*power_each)(std::span<const T> bases, std::span<const Scalar> exponents, std::span<T> out,
                     const Options& options, Timing timing);
  T (*multi_power)(Terms<T> bases, Terms<Scalar> exponents);
  T (*product)(std::span<const T> values);

  std::size_t (*table_size)();
  void (*fill_table)(const T& base, std::span<std::byte> table);
  T (*table_power)(Table table, const Scalar& exponent, Timing timing);

  // In GT these have only Form::full, and no test of membership. Codec does the rest.
  void (*encode)(std::span<const T> values, Form form, std::span<std::uint8_t> out);
  DecodeProgress (*decode)(Bytes bytes, Form form, Membership membership, std::span<T> out);

  void (*hash_each)(std::span<const Message> messages, Message domain_tag, std::span<T> out);
  void (*table_power_each)(Table table, std::span<const Scalar> exponents, std::span<T> out, Timing timing);

  /// The multi-power in constant time. On fewer terms than this, power_each() and product() are as fast.
  T (*regular_multi_power)(std::span<const T> bases, std::span<const Scalar> exponents) = nullptr;
  std::size_t fewest_regular_terms = SIZE_MAX;
  /// As algo::accepts_together(), for points; null where that never pays.
  bool (*accepts_together)(std::span<const T> values) = nullptr;
  /// algo::abscissa_keys(), for points.
  void (*step_keys)(const T& start, const T& step, std::span<std::uint64_t> keys) = nullptr;
};

template <class C>
struct PairingEngine {
  using G1s = std::span<const typename C::G1>;
  using G2s = std::span<const typename C::G2>;
  using GT = typename C::GT;
  using MillerValue = typename C::MillerValue;

  GT (*pair_product)(G1s ps, G2s qs, Algorithm algorithm);
  void (*pair_each)(G1s ps, G2s qs, std::span<GT> out, Algorithm algorithm, Exponent exponent);
  MillerValue (*miller_loop)(G1s ps, G2s qs, Algorithm algorithm);
  GT (*final_exponentiation)(const MillerValue& f, Exponent exponent);

  std::size_t (*prepared_size)();
  void (*prepare)(const typename C::G2& q, std::span<std::byte> table);
  MillerValue (*prepared_loop)(G1s ps, std::span<const typename C::Prepared> qs);
};

/// The traces of a sequence are found in this many chains, which fill the widest lanes.
inline constexpr std::size_t trace_chains = 8;

/// Between GT, its compressed values and its field. The forms are the compressed ones.
template <class C>
struct TorusEngine {
  using GT = typename C::GT;
  using Compressed = typename C::Compressed;
  using Field = typename C::Field;

  void (*compress)(std::span<const GT> values, std::span<Compressed> out);
  void (*decompress)(std::span<const Compressed> values, std::span<GT> out);
  void (*write)(std::span<const Compressed> values, Form form, std::span<std::uint8_t> out);
  DecodeProgress (*read)(Bytes bytes, Form form, std::span<Compressed> out);

  GT (*mixed_product)(const GT& a, const Compressed& b);
  GT (*affine_product)(const Compressed& a, const Compressed& b);
  GT (*multi_power)(Terms<Compressed> bases, Terms<typename C::Scalar> exponents);
  GT (*product)(std::span<const Compressed> values);

  typename C::TorusProjective (*to_class)(const GT& a);
  Field (*to_field)(const GT& a);
  DecodeFailure (*from_field)(const Field& a, Membership membership, GT& out);
  Field (*field_product)(const Field& a, const Field& b);

  /// As in a GroupEngine.
  bool (*accepts_together)(std::span<const Compressed> values) = nullptr;
  /// algo::trace_keys().
  void (*trace_keys)(std::span<const typename Field::Half> first, const typename Field::Half& s,
                     std::span<std::uint64_t> keys) = nullptr;
};

/// The steps of a hash to the group P. Their points may lie outside it.
template <class P>
struct MapEngine {
  P (*map_message)(Message message, Message domain_tag);  // the hash before its last step
  P (*map_to_curve)(const typename P::Field& u);
  P (*clear_cofactor)(const P& p);
  P (*sum)(const P& p, const P& q);
};

/// The base field F.
template <class F>
struct FieldEngine {
  void (*multiply_each)(std::span<const F> as, std::span<const F> bs, std::span<F> out);
};

template <class C>
struct Engine {
  Kernel kernel;
  GroupEngine<typename C::G1> g1;
  GroupEngine<typename C::G2> g2;
  GroupEngine<typename C::GT> gt;
  PairingEngine<C> pairing;
  TorusEngine<C> torus;
  MapEngine<typename C::G1> g1_map{};  // only over prime fields
  MapEngine<typename C::G2> g2_map{};
  FieldEngine<typename C::G1::Field> field{};

  /// The part for the group of T.
  template <class T>
  [[nodiscard, gnu::always_inline]] const GroupEngine<Plain<T>>& group() const {
    if constexpr (std::is_same_v<T, typename C::G1>) {
      return g1;
    } else if constexpr (std::is_same_v<T, typename C::G2>) {
      return g2;
    } else {
      return gt;
    }
  }
  template <class P>
  [[nodiscard]] const MapEngine<P>& map() const {
    if constexpr (std::is_same_v<P, typename C::G1>) {
      return g1_map;
    } else {
      return g2_map;
    }
  }
};

/// The batches that, without lanes, are loops over the single routines of R.
template <class T, class R>
struct OneByOne {
  static DecodeProgress membership_each(std::span<const T> values) {
    for (std::size_t i = 0; i < values.size(); ++i) {
      if (const DecodeFailure reason = R::membership(values[i]); reason != DecodeFailure::none)
        return {i, reason};
    }
    return {values.size()};
  }
  static void hash_each(std::span<const Message> messages, Message domain_tag, std::span<T> out) {
    for (std::size_t i = 0; i < out.size(); ++i) out[i] = R::hash(messages[i], domain_tag);
  }
  static void table_power_each(Table table, std::span<const typename T::Curve::Scalar> exponents,
                               std::span<T> out, Timing timing) {
    for (std::size_t i = 0; i < out.size(); ++i) out[i] = R::table_power(table, exponents[i], timing);
  }
};

///@{
/// A part from the static members of R that have the names of its routines.
template <class T, class R>
inline constexpr GroupEngine<T> group_routines{R::generator,
                                               R::hash,
                                               R::multiply,
                                               R::square,
                                               R::cube,
                                               R::inverse,
                                               R::equal,
                                               R::membership,
                                               OneByOne<T, R>::membership_each,
                                               R::power_each,
                                               R::multi_power,
                                               R::product,
                                               R::table_size,
                                               R::fill_table,
                                               R::table_power,
                                               R::encode,
                                               R::decode,
                                               OneByOne<T, R>::hash_each,
                                               OneByOne<T, R>::table_power_each};

template <class C, class R>
inline constexpr PairingEngine<C> pairing_routines{R::pair_product,         R::pair_each,     R::miller_loop,
                                                   R::final_exponentiation, R::prepared_size, R::prepare,
                                                   R::prepared_loop};

template <class C, class R>
inline constexpr TorusEngine<C> torus_routines{
    R::compress,    R::decompress, R::write,    R::read,     R::mixed_product, R::affine_product,
    R::multi_power, R::product,    R::to_class, R::to_field, R::from_field,    R::field_product};
///@}

/// Throws std::invalid_argument for a kernel that the curve or the CPU lacks. GCC exports the instances of a
/// function template only by this attribute, and not by the pragma.
template <class C>
[[gnu::visibility("default")]] const Engine<C>& engine(Kernel kernel = Kernel::automatic);

template <class T>
const auto& group_engine(Kernel kernel = Kernel::automatic) {
  return engine<typename T::Curve>(kernel).template group<T>();
}

/// The encodings of points, of GT or of its compressed values, which take several parts of an engine. Callers
/// have checked the form and the lengths.
template <class T>
struct Codec {
  static void encode(std::span<const T> values, Form form, std::span<std::uint8_t> out, Kernel kernel);
  static DecodeProgress decode(Bytes bytes, Form form, Membership membership, std::span<T> out,
                               Kernel kernel);
};

/// An immutable Table with shared ownership, which is wiped when the last owner goes. Moving copies, so none
/// is ever left empty.
class SharedTable {
 public:
  template <class Fill>
  SharedTable(std::size_t size, Fill fill) : size_(size) {
    constexpr std::size_t cache_line = 64;  // a vector that straddles two takes twice as long to read
    const auto bytes = shared_secret_bytes(size, cache_line);
    fill(std::span<std::byte>(bytes.get(), size));
    data_ = bytes;
  }
  SharedTable(const SharedTable&) = default;
  SharedTable& operator=(const SharedTable&) = default;
  ~SharedTable() = default;

  [[nodiscard]] Table view() const { return {data_.get(), size_}; }

 private:
  std::shared_ptr<const std::byte> data_;
  std::size_t size_;
};

}  // namespace char3::detail

#pragma GCC visibility pop
