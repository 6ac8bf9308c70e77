/// \file
/// Pairings. They run in constant time where `C::is_constant_time`. A pair that holds an identity
/// contributes 1. Lists are arrays, vectors, spans or braced lists, and unequal lengths throw
/// std::invalid_argument. A call on lists deduces its curve, or takes it as in `pair_product<C>(ps, qs)`.
#pragma once

#include <char3/detail/operands.hpp>
#include <char3/gt.hpp>
#include <char3/point.hpp>

#include <functional>

#pragma GCC visibility push(default)

namespace char3 {

/// A second argument made ready for many pairings: its cubes on a ternary curve, its line coefficients on
/// a prime curve. Immutable: copies share the table, and so can threads. The last copy wipes it.
template <class C>
class Prepared {
 public:
  /// Builds the table.
  explicit Prepared(const typename C::G2& q, const Options& options = {})
      : point_(q), table_(detail::engine<C>().pairing.prepared_size(), [&](std::span<std::byte> table) {
          detail::engine<C>(options.kernel).pairing.prepare(q, table);
        }) {}

  /// The point.
  [[nodiscard]] const typename C::G2& point() const { return *point_; }
  /// \cond
  [[nodiscard]] detail::Table table() const { return table_.view(); }
  /// \endcond

 private:
  Secret<typename C::G2> point_;
  detail::SharedTable table_;
};

namespace detail {

template <class C>
struct Blank<Prepared<C>> {
  static Prepared<C> of(const Prepared<C>& /*q*/) { return Prepared<C>(C::G2::identity()); }
};

/// A point of G2, prepared or not.
template <class Q, class C>
concept SecondArgument = std::is_same_v<Q, typename C::G2> || std::is_same_v<Q, Prepared<C>>;

template <class Q, class C>
concept AsymmetricSecond = !C::is_symmetric && SecondArgument<Q, C>;

/// A braced list of points of G2, or of prepared ones.
template <class C>
struct BracedSeconds {
  BracedSeconds(Braced<typename C::G2> qs) : points(qs.begin(), qs.size()) {}
  BracedSeconds(Braced<Prepared<C>> qs) : prepared(qs.begin(), qs.size()) {}

  std::span<const typename C::G2> points;
  std::span<const Prepared<C>> prepared;
};

template <class Qs, class C>
concept Seconds =
    ListOf<Qs, typename C::G2> || ListOf<Qs, Prepared<C>> || std::is_same_v<Qs, BracedSeconds<C>>;

template <class Named, class C, class Ps, class Qs>
concept TakesPairs = MayName<Named, C> && ListOf<Ps, typename C::G1> && Seconds<Qs, C>;

template <class C>
const PairingEngine<C>& pairing_engine(std::size_t ps, std::size_t qs, const Options& options) {
  require_equal_lengths(ps, qs);
  if (options.algorithm != Algorithm::automatic)
    require_choice("algorithm", options.algorithm, C::algorithms);
  return engine<C>(options.kernel).pairing;
}

/// The product over all shares of routine(engine, some of ps, some of qs).
template <class C, class Q, class Routine>
auto fold_pairs(std::span<const typename C::G1> ps, std::span<const Q> qs, const Options& options,
                const Routine& routine) {
  const auto& engine = pairing_engine<C>(ps.size(), qs.size(), options);
  return fold_shares(
      ps.size(), options.threads, [&](Share share) { return routine(engine, share.of(ps), share.of(qs)); },
      std::multiplies<>());
}

template <class T, class C = typename T::Curve>
void pair_each(std::span<const typename C::G1> ps, std::span<const typename C::G2> qs, std::span<T> out,
               const Options& options, Exponent exponent) {
  const auto& engine = pairing_engine<C>(ps.size(), qs.size(), options);
  require_equal_lengths(ps.size(), out.size());
  const auto pair_share = [&](Share share) {
    fill_share(out, share, false, options.kernel, [&](Share block, std::span<Gt<C>> results) {
      engine.pair_each(block.of(ps), block.of(qs), results, options.algorithm, exponent);
    });
  };
  for_each_share(ps.size(), options.threads, pair_share, C::pairing_grain);
}

}  // namespace detail

/// The kernel that a call on curve C with these options runs.
template <class C>
Kernel kernel_in_use(const Options& options = {}) {
  return detail::engine<C>(options.kernel).kernel;
}

///@{
/// The product of the Miller values of all pairs, with the loop's work shared. On a ternary curve this is
/// the η_T loop, and another Options::algorithm is an error. `qs` holds points, or prepared points, whose
/// tables fix the algorithm.
template <class Named = void, class Ps, class C = detail::CurveIn<const Ps>,
          class Qs = detail::BracedSeconds<C>>
requires detail::TakesPairs<Named, C, Ps, Qs> MillerValue<C> miller_loop(const Ps& ps, const Qs& qs,
                                                                         const Options& options = {}) {
  if constexpr (std::is_same_v<Qs, detail::BracedSeconds<C>>) {
    return qs.prepared.empty() ? miller_loop(ps, qs.points, options) : miller_loop(ps, qs.prepared, options);
  } else if constexpr (detail::ListOf<Qs, Prepared<C>>) {
    return detail::fold_pairs<C, Prepared<C>>(
        ps, qs, options, [](const auto& engine, auto... pairs) { return engine.prepared_loop(pairs...); });
  } else {
    return detail::fold_pairs<C, typename C::G2>(ps, qs, options, [&](const auto& engine, auto... pairs) {
      return engine.miller_loop(pairs..., options.algorithm);
    });
  }
}
template <class C, detail::Seconds<C> Qs = detail::BracedSeconds<C>>
MillerValue<C> miller_loop(std::initializer_list<Point<C, 1>> ps, const Qs& qs, const Options& options = {}) {
  return miller_loop(std::span(ps), qs, options);
}
///@}

/// The Miller value of one pair; `q` may be prepared.
template <class C, detail::SecondArgument<C> Q>
MillerValue<C> miller_loop(const Point<C, 1>& p, const Q& q, const Options& options = {}) {
  return miller_loop<C>(std::span(&p, 1), std::span(&q, 1), options);
}

/// The pairing that a Miller value stands for.
template <class C>
Gt<C> final_exponentiation(const MillerValue<C>& f, const Options& options = {}) {
  return detail::engine<C>(options.kernel).pairing.final_exponentiation(f, detail::Exponent::standard);
}

/// The same with exponent exactly (p^12 - 1)/r on a prime curve, as in the CFRG draft. On a ternary curve the
/// default is exact already.
template <class C>
Gt<C> final_exponentiation_exact(const MillerValue<C>& f, const Options& options = {}) {
  return detail::engine<C>(options.kernel).pairing.final_exponentiation(f, detail::Exponent::exact);
}

///@{
/// The product of all e(ps[i], qs[i]), with one final exponentiation; 1 if there are none. `qs` holds points
/// or prepared points.
template <class Named = void, class Ps, class C = detail::CurveIn<const Ps>,
          class Qs = detail::BracedSeconds<C>>
requires detail::TakesPairs<Named, C, Ps, Qs> Gt<C> pair_product(const Ps& ps, const Qs& qs,
                                                                 const Options& options = {}) {
  if constexpr (std::is_same_v<Qs, detail::BracedSeconds<C>>) {
    return qs.prepared.empty() ? pair_product(ps, qs.points, options)
                               : pair_product(ps, qs.prepared, options);
  } else if constexpr (detail::ListOf<Qs, Prepared<C>>) {
    return final_exponentiation(miller_loop(ps, qs, options), options);
  } else {
    return detail::fold_pairs<C, typename C::G2>(ps, qs, options, [&](const auto& engine, auto... pairs) {
      return engine.pair_product(pairs..., options.algorithm);
    });
  }
}
template <class C, detail::Seconds<C> Qs = detail::BracedSeconds<C>>
Gt<C> pair_product(std::initializer_list<Point<C, 1>> ps, const Qs& qs, const Options& options = {}) {
  return pair_product(std::span(ps), qs, options);
}
///@}

///@{
/// Whether pair_product() is 1.
template <class Named = void, class Ps, class C = detail::CurveIn<const Ps>,
          class Qs = detail::BracedSeconds<C>>
requires detail::TakesPairs<Named, C, Ps, Qs>
bool pair_product_is_one(const Ps& ps, const Qs& qs, const Options& options = {}) {
  return pair_product(ps, qs, options).is_identity();
}
template <class C, detail::Seconds<C> Qs = detail::BracedSeconds<C>>
bool pair_product_is_one(std::initializer_list<Point<C, 1>> ps, const Qs& qs, const Options& options = {}) {
  return pair_product_is_one(std::span(ps), qs, options);
}
///@}

/// e(p, q); `q` may be prepared. Allocates nothing.
template <class C, detail::SecondArgument<C> Q>
Gt<C> pair(const Point<C, 1>& p, const Q& q, const Options& options = {}) {
  return pair_product<C>(std::span(&p, 1), std::span(&q, 1), options);
}

/// The pairing of final_exponentiation_exact().
template <class C, detail::SecondArgument<C> Q>
Gt<C> pair_exact(const Point<C, 1>& p, const Q& q, const Options& options = {}) {
  if constexpr (C::has_exact_default) {
    return pair(p, q, options);
  } else {
    return final_exponentiation_exact(miller_loop(p, q, options), options);
  }
}

/// \cond
// A compiler's message shows the return type and the line of a deleted function.
// clang-format off
template <class C, detail::AsymmetricSecond<C> Q>
detail::SwapTheArgumentsG1ComesFirst pair(Q, Point<C, 1>, Options = {}) = delete;  // swap them
template <class C, detail::AsymmetricSecond<C> Q>
detail::SwapTheArgumentsG1ComesFirst pair_exact(Q, Point<C, 1>, Options = {}) = delete;  // swap them
template <class C, detail::AsymmetricSecond<C> Q>
detail::SwapTheArgumentsG1ComesFirst miller_loop(Q, Point<C, 1>, Options = {}) = delete;  // swap them
// clang-format on
/// \endcond

/// After `using namespace std`, `pair(p, q)` makes a std::pair, and a test of two pairings would compare
/// their arguments. So such pairs have no `==`: write char3::pair, or hold the two points in a std::tuple.
template <class C, int First, int Second>
requires(First != Second || C::is_symmetric) detail::WriteChar3PairForAPairing operator==(
    const std::pair<Point<C, First>, Point<C, Second>>&,
    const std::pair<Point<C, First>, Point<C, Second>>&) = delete;  // write char3::pair

/// `results[i] = pair(ps[i], qs[i])` for all i. The results may be compressed.
template <class Named = void, class Out, class C = detail::CurveIn<Out>>
requires detail::MayName<Named, C> && std::is_same_v<detail::Plain<detail::ValueOf<Out>>, Gt<C>>
void pair_each(detail::List<typename C::G1> ps, detail::List<typename C::G2> qs, Out&& results,
               const Options& options = {}) {
  detail::pair_each<detail::ValueOf<Out>>(ps, qs, results, options, detail::Exponent::standard);
}

/// `results[i] = pair_exact(ps[i], qs[i])` for all i.
template <class Named = void, class Out, class C = detail::CurveIn<Out>>
requires detail::MayName<Named, C> && std::is_same_v<detail::Plain<detail::ValueOf<Out>>, Gt<C>>
void pair_each_exact(detail::List<typename C::G1> ps, detail::List<typename C::G2> qs, Out&& results,
                     const Options& options = {}) {
  detail::pair_each<detail::ValueOf<Out>>(ps, qs, results, options, detail::Exponent::exact);
}

}  // namespace char3

#pragma GCC visibility pop
