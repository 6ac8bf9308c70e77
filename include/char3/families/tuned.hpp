/// \file
/// Between a tuned curve C over a prime field and `families::Curve::named(C::name)`, whose X is w. The
/// default pairing of the second is pair_exact() of the first.
#pragma once

#include <char3/families/values.hpp>
#include <char3/prime/curve.hpp>

#pragma GCC visibility push(default)

namespace char3::families {

/// \cond
namespace internal {

/// The families' numbers have no room for flags, and so may be a byte shorter.
template <class Fp>
inline constexpr std::size_t number_size = (Fp::bits + 7) / 8;

template <class Fp>
void append_number(const Fp& a, std::vector<std::uint8_t>& bytes) {
  const auto number = a.encode();
  bytes.insert(bytes.end(), number.end() - number_size<Fp>, number.end());
}

/// An element of F_{p^k} by its coefficients of 1, w, ..., w^(k-1).
template <class C>
struct InPowersOfW {
  using Fp = typename C::Fp;
  using K = typename C::G2::Field;
  std::array<Fp, C::Parameters::Family::embedding_degree> numbers;

  /// Adds a w^power. The generator g of the field T has c0 + c1 g = w^step.
  template <class T>
  void add(const T& a, std::size_t power, std::size_t step = 6) {
    if constexpr (std::is_same_v<T, Fp>) {
      numbers[power] += a;
    } else {
      const auto [c0, c1] = non_residue<T>();
      const auto high = a.im * constant<T>(Fp::constant(c1).inverse());
      add(a.re - high * constant<T>(Fp::constant(c0)), power, 2 * step);
      add(high, power + step, 2 * step);
    }
  }

  /// The reverse: the coefficient of w^power.
  template <class T = K>
  [[nodiscard]] T at(std::size_t power, std::size_t step = 6) const {
    if constexpr (std::is_same_v<T, Fp>) {
      return numbers[power];
    } else {
      const auto [c0, c1] = non_residue<T>();
      const auto high = at<typename T::Subfield>(power + step, 2 * step);
      return {at<typename T::Subfield>(power, 2 * step) + high * constant<T>(Fp::constant(c0)),
              high * constant<T>(Fp::constant(c1))};
    }
  }

  /// Highest first.
  void append_to(std::vector<std::uint8_t>& bytes) const {
    for (std::size_t n = numbers.size(); n-- > 0;) append_number(numbers[n], bytes);
  }

  static K xi() {
    InPowersOfW w_to_the_sixth;
    w_to_the_sixth.numbers[6] = Fp::one();
    return w_to_the_sixth.at(0);
  }

 private:
  template <class T>
  static prime::NonResidue non_residue() {
    constexpr prime::NonResidue above = C::Parameters::non_residues[prime::Level<T>::height - 1];
    static_assert(prime::Level<T>::height == 1 || (above.c0 == 0 && above.c1 * above.c1 == 1));
    return above;
  }

  template <class T>
  static typename T::Subfield constant(const Fp& a) {
    return std::bit_cast<typename T::Subfield>(prime::CoefficientArray<Fp, typename T::Subfield>{a});
  }
};

/// The encoding of the point over F_{p^k} that a point of the twist stands for.
template <class C>
std::vector<std::uint8_t> untwisted(const Point<C, 2>& q) {
  std::array<InPowersOfW<C>, 2> point;
  const auto [x, y] = q.coordinates();
  if constexpr (C::Parameters::twist == prime::Twist::d_type) {
    point[0].add(x, 2);
    point[1].add(y, 3);
  } else {
    const auto over_xi = InPowersOfW<C>::xi().inverse();
    point[0].add(x * over_xi, 4);
    point[1].add(y * over_xi, 3);
  }
  std::vector<std::uint8_t> bytes;
  for (const auto& coordinate : point) coordinate.append_to(bytes);
  return bytes;
}

/// x and y, with zeros at infinity.
template <class C>
std::vector<std::uint8_t> unflagged(const Point<C, 1>& p) {
  const auto [x, y] = p.coordinates();
  std::vector<std::uint8_t> bytes;
  append_number(x, bytes);
  append_number(y, bytes);
  return bytes;
}

}  // namespace internal
/// \endcond

/// The same point of G1.
template <class C>
G1 from_tuned(const Point<C, 1>& p) {
  return G1::decode_unchecked(Curve::named(C::name), internal::unflagged(p));
}

/// The same point of G2.
template <class C>
G2 from_tuned(const Point<C, 2>& q) {
  return G2::decode_unchecked(Curve::named(C::name), internal::untwisted(q));
}

/// The same element of GT on the tuned curve C. Throws std::invalid_argument for a value of another curve.
template <class C>
typename C::GT to_tuned(const GT& g) {
  if (g.curve() != Curve::named(C::name)) throw std::invalid_argument("the value is of another curve");
  const auto bytes = g.encode();
  internal::InPowersOfW<C> z;
  constexpr std::size_t size = internal::number_size<typename C::Fp>;
  for (std::size_t n = 0; n < z.numbers.size(); ++n)
    z.numbers[n] = C::Fp::reduce(Bytes(bytes).subspan(bytes.size() - (n + 1) * size, size));
  return C::GT::from_field({{z.at(0), z.at(2), z.at(4)}, {z.at(1), z.at(3), z.at(5)}});
}

}  // namespace char3::families

#pragma GCC visibility pop
