// A group as a table of routines on untyped memory. Its operations take far longer than a call, so every way
// to take a power is compiled once for all curves and kernels.
#pragma once

#include "algo/concepts.hpp"
#include "algo/exponents.hpp"
#include "core/room.hpp"

namespace char3::algo {

/// Here and in every routine of a Law, `out` is none of the inputs, and need not hold a value yet.
using Map = void (*)(void* out, const void* in);

/// A form in which the factors of a product are held.
struct Factors {
  std::size_t size;
  void (*multiply)(void* out, const void* element, const void* factor);
  Map inverse;
  Map frobenius;
  /// To elements, and from them. Null if the factors are elements.
  Map lift = nullptr;
  void (*normalize)(void* out, const void* elements, std::size_t count) = nullptr;
  /// If the group has them, so many products in place. An element that stands twice gets only one of them.
  std::size_t lanes = 1;
  void (*multiply_lanes)(void* const* elements, const void* const* factors) = nullptr;
};

struct Law {
  const Splitting& splitting;
  std::size_t alignment;
  void (*identity)(void* out);
  Map square;
  Map raise;  // to the radix
  Factors elements;
  Factors entries;  // of a table
};

/// call<Routine>() is Routine on untyped memory.
template <class Out, class... In>
struct Untyped {
  template <Out (*Routine)(const In&...)>
  static void call(void* out, std::conditional_t<true, const void*, In>... in) {
    new (out) Out(Routine(*static_cast<const In*>(in)...));
  }
};

template <class G>
void normalize_untyped(void* out, const void* elements, std::size_t count) {
  G::normalize({static_cast<const typename G::Element*>(elements), count},
               {static_cast<typename G::Affine*>(out), count});
}

template <class G, class Factor>
consteval Factors factors_of() {
  using Element = typename G::Element;
  Factors factors{sizeof(Factor), Untyped<Element, Element, Factor>::template call<G::multiply>,
                  Untyped<Factor, Factor>::template call<G::inverse>,
                  Untyped<Factor, Factor>::template call<G::frobenius>};
  if constexpr (!std::is_same_v<Factor, Element>) {
    static_assert(sizeof(Factor) <= sizeof(Element));
    factors.lift = Untyped<Element, Factor>::template call<G::lift>;
    if constexpr (requires(std::span<Factor> out) { G::normalize({}, out); })
      factors.normalize = normalize_untyped<G>;
    if constexpr (MultipliesLanes<G>) {
      factors.lanes = G::lanes;
      factors.multiply_lanes = G::multiply_lanes;
    }
  }
  return factors;
}

/// The Group G, whose tables hold Entry: its Affine or its Element.
template <class G, class Entry = typename G::Affine>
inline constexpr Law law_of = [] {
  using Element = typename G::Element;
  constexpr Map square = Untyped<Element, Element>::template call<G::square>;
  Law law{G::Exponents::splitting,
          alignof(Element),
          Untyped<Element>::template call<G::identity>,
          square,
          square,
          factors_of<G, Element>(),
          factors_of<G, Entry>()};
  if constexpr (G::Exponents::radix == 3) law.raise = Untyped<Element, Element>::template call<G::cube>;
  return law;
}();

/// A product in progress, which spends nothing on the leading identity. What it does depends only on the
/// calls that are made of it.
class Product {
 public:
  /// The elements that `room` must have space for.
  static constexpr std::size_t room_size = 3;

  CHAR3_INLINE Product(const Law& of, std::byte* room)
      : law(of), value_(room), spare_(room + of.elements.size), inverse_(room + 2 * of.elements.size) {}
  Product(const Product&) = delete;
  Product& operator=(const Product&) = delete;
  ~Product() = default;

  /// Multiplies by a factor in this form, or by its inverse.
  void multiply(const Factors& form, const void* factor, bool invert = false);
  /// Raises it to the radix, so many times.
  void raise(std::size_t times);
  /// Applies map(out, in), which must fix the identity.
  template <class Apply>
  CHAR3_INLINE void apply(const Apply& map) {
    if (!started_) return;
    map(spare_, value_);
    std::swap(spare_, value_);
  }

  CHAR3_INLINE void clear() { started_ = false; }
  /// The element, which stays there until the product changes.
  const void* value();

  const Law& law;

 protected:
  void* value_;
  void* spare_;
  void* inverse_;
  bool started_ = false;
};

/// A Product with its room. A routine that takes a power of one does so in place.
template <class G, class Entry = typename G::Affine>
class Running : public Product {
  using Element = typename G::Element;

 public:
  CHAR3_INLINE Running() : Product(law_of<G, Entry>, room_) {}
  /// Starts as make().
  template <class Make>
  CHAR3_INLINE explicit Running(const Make& make) : Running() {
    new (value_) Element(make());
    started_ = true;
  }

  CHAR3_INLINE const Element& element() { return *static_cast<const Element*>(value()); }

 private:
  // NOLINTNEXTLINE(modernize-avoid-c-arrays): the base takes its address
  alignas(Element) std::byte room_[room_size * sizeof(Element)];
};

/// The bases of a multi-power, or the factors of a product, of any type that `load` turns into elements.
struct Bases {
  detail::Addresses values;
  Map load = nullptr;        // null if they are elements
  Map load_entry = nullptr;  // if they are in the form of a table's entries already

  /// Element i.
  void operator()(const Law& law, void* out, std::size_t i) const;
  /// The form in which they are cheapest to multiply by, and factor i in it.
  [[nodiscard]] const Factors& form(const Law& law) const;
  void load_factor(const Law& law, void* out, std::size_t i) const;
  [[nodiscard]] Bases subspan(std::size_t begin, std::size_t size) const;
};

/// Public values, as the View V loads them.
template <class V, class T>
CHAR3_INLINE Bases loaded_by(const detail::Terms<T>& values) {
  return {values.addresses, Untyped<typename V::Group::Element, T>::template call<V::load>};
}

/// Multiplies them all into `result`.
void multiply_all(const Bases& factors, Product& result);

/// The same for public values in the View V.
template <class V>
CHAR3_INLINE auto product_in(const Bases& factors) {
  Running<typename V::Group> total;
  multiply_all(factors, total);
  return V::store(total.element());
}

/// out[i] = g^(i + 1), from out[0] = g.
void consecutive_powers(const Law& law, const core::Row& out);

/// The entries of these elements, which must be as many.
void to_entries(const Law& law, const core::Row& out, const core::Row& elements);

/// Raises g to the μ of its Splitting, by Horner's rule.
void power_mu(Product& g);

}  // namespace char3::algo
