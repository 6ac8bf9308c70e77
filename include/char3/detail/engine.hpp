// The boundary between the public value types and the library. Each (curve, kernel) implements Engine,
// and a call picks one of them once.
#pragma once

#include <char3/detail/backend.hpp>
#include <char3/options.hpp>

#include <cstddef>
#include <memory>
#include <span>

namespace char3::detail {

enum class Timing : std::uint8_t { promised, variable };
enum class Membership : std::uint8_t { checked, unchecked };
enum class Exponent : std::uint8_t { standard, exact };

/// Precomputed data. Its layout belongs to the library and is the same on all kernels.
using Table = std::span<const std::byte>;

/// One of G1, G2 and GT, written multiplicatively. Callers have checked forms and the lengths of spans.
template <class T, class Scalar>
class GroupEngine {
 public:
  virtual T generator() const = 0;
  virtual T hash(Message message, Message domain_tag) const = 0;
  virtual T multiply(const T& a, const T& b) const = 0;
  virtual T square(const T& a) const = 0;
  virtual T cube(const T& a) const = 0;
  virtual T inverse(const T& a) const = 0;
  virtual bool equal(const T& a, const T& b) const = 0;
  virtual DecodeFailure membership(const T& a) const = 0;

  virtual void power_each(std::span<const T> bases, std::span<const Scalar> exponents, std::span<T> out,
                          const Options& options, Timing timing) const = 0;
  virtual T multi_power(std::span<const T> bases, std::span<const Scalar> exponents) const = 0;

  virtual std::size_t table_size() const = 0;
  virtual void fill_table(const T& base, std::span<std::byte> table) const = 0;
  virtual T table_power(Table table, const Scalar& exponent, Timing timing) const = 0;

  virtual void encode(std::span<const T> values, Form form, std::span<std::uint8_t> out) const = 0;
  virtual DecodeProgress decode(Bytes bytes, Form form, Membership membership, std::span<T> out) const = 0;

 protected:
  ~GroupEngine() = default;
};

template <class C>
class Engine {
 public:
  using Scalar = typename C::Scalar;
  using G1 = typename C::G1;
  using G2 = typename C::G2;
  using GT = typename C::GT;
  using Compressed = typename C::Compressed;
  using MillerValue = typename C::MillerValue;

  virtual Kernel kernel() const = 0;
  virtual const GroupEngine<G1, Scalar>& g1() const = 0;
  virtual const GroupEngine<G2, Scalar>& g2() const = 0;
  virtual const GroupEngine<GT, Scalar>& gt() const = 0;

  virtual GT pair_product(std::span<const G1> ps, std::span<const G2> qs, Algorithm algorithm) const = 0;
  virtual void pair_each(std::span<const G1> ps, std::span<const G2> qs, std::span<GT> out,
                         Algorithm algorithm, Exponent exponent) const = 0;
  virtual MillerValue miller_loop(std::span<const G1> ps, std::span<const G2> qs,
                                  Algorithm algorithm) const = 0;
  virtual GT final_exponentiation(const MillerValue& f, Exponent exponent) const = 0;

  virtual std::size_t prepared_size() const = 0;
  virtual void prepare(const G2& q, std::span<std::byte> table) const = 0;
  virtual MillerValue miller_loop(std::span<const G1> ps, std::span<const typename C::Prepared> qs) const = 0;

  virtual void compress(std::span<const GT> values, std::span<Compressed> out) const = 0;
  virtual void decompress(std::span<const Compressed> values, std::span<GT> out) const = 0;
  virtual void write_compressed(const Compressed& a, Form form, std::span<std::uint8_t> out) const = 0;
  virtual DecodeFailure read_compressed(Bytes bytes, Form form, Compressed& out) const = 0;
  virtual GT mixed_product(const GT& a, const Compressed& b) const = 0;
  virtual GT compressed_power(const Compressed& base, const Scalar& exponent, const Options& options,
                              Timing timing) const = 0;
  virtual typename C::Field to_field(const GT& a) const = 0;
  virtual DecodeFailure from_field(const typename C::Field& a, GT& out) const = 0;

 protected:
  ~Engine() = default;
};

/// Throws std::invalid_argument for a kernel that the curve or the CPU lacks.
template <class C>
const Engine<C>& engine(Kernel kernel = Kernel::automatic);

template <RunTimeCurve C>
const Engine<C>& engine(Kernel kernel = Kernel::automatic) {
  return C::engine(kernel);
}

template <class T>
const auto& group_engine(Kernel kernel = Kernel::automatic) {
  using C = typename T::Curve;
  if constexpr (std::is_same_v<T, typename C::G1>) {
    return engine<C>(kernel).g1();
  } else if constexpr (std::is_same_v<T, typename C::G2>) {
    return engine<C>(kernel).g2();
  } else {
    return engine<C>(kernel).gt();
  }
}

/// An immutable Table with shared ownership. Moving copies, so none is ever left empty.
class SharedTable {
 public:
  template <class Fill>
  SharedTable(std::size_t size, Fill fill) : size_(size) {
    auto bytes = std::make_shared<std::vector<std::byte>>(size);
    fill(std::span<std::byte>(*bytes));
    data_ = {bytes, bytes->data()};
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
