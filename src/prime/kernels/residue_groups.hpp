// The routines of a group on one value at a time, in residues. A kernel first includes its way to hold them.
#pragma once

#include "core/dispatch.hpp"
#include "prime/field/automatic.hpp"
#include "prime/lazy/views.hpp"
#include "prime/residue/bases.hpp"

namespace char3::prime {

/// What the fastest kernel without vectors has for the curve of F.
template <class F>
const auto& scalar_engine() {
  using C = CurveOf<SpecOf<F>>;
  if constexpr (may_use_adx<SpecOf<F>>) {
    if (is_available(Kernel::adx)) return core::engine_for<C, Kernel::adx>();
  }
  return core::engine_for<C, Kernel::portable>();
}

template <class F, class In>
detail::Plain<In> scalar_product(std::span<const In> values) {
  if constexpr (std::is_same_v<In, detail::Plain<In>>) {
    return scalar_engine<F>().template group<In>().product(values);
  } else {
    return scalar_engine<F>().torus.product(values);
  }
}

/// Routine, while what F's kernel needs is in force.
template <class F, auto Routine, class... Arguments>
auto in_environment(Arguments... arguments) {
  [[maybe_unused]] const typename F::KernelType::Environment environment;
  return Routine(arguments...);
}

template <class F, auto Routine, class Result, class... Arguments>
CHAR3_INLINE void assign_routine(Result (*&slot)(Arguments...)) {
  slot = in_environment<F, Routine, Arguments...>;
}

/// Whether the options leave the choice of method to the kernel, or ask only for constant time.
CHAR3_INLINE bool takes_default_method(const Options& options) {
  return options.representation == Representation::automatic &&
         (options.method == Method::automatic || options.method == Method::always);
}

/// Whether the group T runs in residues. Only a row with very large non-residues has one that does not.
template <class T>
concept InResidues =
    std::is_same_v<T, typename T::Curve::G1> || lazy::FitsResidues<typename T::Curve::Parameters>;

/// With all eight lanes of their vectors in use, residues multiply in F_{p^2} as fast as eight values side by
/// side.
template <class F>
concept FillsResidues = algo::HasLanes<F> &&(Level<TwistField<F>>::height == 1) &&
                        (lazy::shape_for<SpecOf<F>>.count == 8);

/// Whether batches of pairings, and of products in GT, are faster in lanes than one by one.
template <class F>
concept PairsInLanes = algo::HasLanes<F> && lazy::FitsLanes<SpecOf<F>> && !FillsResidues<F>;

template <class To, class From, std::size_t N, class Convert>
CHAR3_INLINE To each_of(const std::array<From, N>& coefficients, const Convert& convert) {
  std::array<decltype(convert(coefficients[0])), N> converted;
  for (std::size_t i = 0; i < N; ++i) converted[i] = convert(coefficients[i]);
  return std::bit_cast<To>(converted);
}

/// A lazy::View or ClassView of one value, as an algo::View.
template <class Lazy>
struct ResidueView {
  using K = typename Lazy::K;
  using Flat = typename Lazy::Flat;
  using Group = typename Lazy::Group;
  using Element = typename Group::Element;

  template <class T>
  CHAR3_INLINE static Element load(const T& value) {
    if constexpr (Lazy::is_projective) {
      return unscaled(Lazy::flat(value));
    } else {
      return entered(Lazy::flat(value));
    }
  }
  /// Times some element of F_p, which is cheaper.
  CHAR3_NOINLINE static Element unscaled(const Flat& flat) {
    return each_of<Element>(
        flat, [](const K& c) { return lazy::Over<K>::unscaled([&](std::size_t /*lane*/) { return &c; }); });
  }
  CHAR3_NOINLINE static auto store(const Element& g) {
    using Coefficients = std::array<lazy::ElementOver<K>, std::tuple_size_v<Flat>>;
    return Lazy::value(each_of<Flat>(std::bit_cast<Coefficients>(g), [](const auto& c) { return leave(c); }));
  }

 private:
  CHAR3_NOINLINE static Element entered(const Flat& flat) {
    return each_of<Element>(flat, [](const K& c) { return lazy::enter(c); });
  }
};

/// How many of the powers of a base fit in each table, if there is one for each part of an exponent. The
/// tables must fit the stack, or above embedding degree 12 a mebibyte.
template <class G, class F>
inline constexpr std::size_t entries_that_fit = (Level<TwistField<F>>::height == 1 ? 48 << 10 : 900 << 10) /
                                                (G::Exponents::parts * sizeof(typename G::Element));

template <class G, class F>
inline constexpr algo::NafStraus residue_straus(entries_that_fit<G, F> >= 8   ? 5
                                                : entries_that_fit<G, F> >= 4 ? 4
                                                                              : 3);

template <class T, class F>
class ResidueRoutines {
  using C = typename T::Curve;
  using Scalar = typename C::Scalar;
  using View = lazy::View<T, F>;
  using Single = ResidueView<View>;
  using K = typename View::K;
  using G = typename View::Group;
  using Element = typename G::Element;

 public:
  static const detail::GroupEngine<T>& scalar() { return scalar_engine<F>().template group<T>(); }

  /// The scalar routines, with all that residues can take over.
  static detail::GroupEngine<T> routines() {
    auto group = scalar();
    assign_routine<F, power_each>(group.power_each);
    assign_routine<F, multi_power>(group.multi_power);
    take_regular_products(group);
    take_tables(group);
    take_cofactor(group);
    return group;
  }

  static void take_regular_products(detail::GroupEngine<T>& group) {
    assign_routine<F, algo::regular_multi_power<Regular, Element, regular_width, T>>(
        group.regular_multi_power);
    group.fewest_regular_terms = 2;
  }

  static void take_tables(detail::GroupEngine<T>& group) {
    assign_routine<F, table_power>(group.table_power);
    assign_routine<F, Singly::table_power_each>(group.table_power_each);
  }

  /// Tests of membership, and hashes.
  static void take_cofactor([[maybe_unused]] detail::GroupEngine<T>& group) {
    if constexpr (View::has_outsiders) {
      assign_routine<F, membership>(group.membership);
      assign_routine<F, Singly::membership_each>(group.membership_each);
    }
    if constexpr (View::has_outsiders && !lazy::IsGt<T>) {
      assign_routine<F, hash>(group.hash);
      assign_routine<F, Singly::hash_each>(group.hash_each);
      assign_routine<F, algo::decode_and_test<T, read, Singly::membership_each>>(group.decode);
    }
  }

  static void power_each(std::span<const T> bases, std::span<const Scalar> ks, std::span<T> out,
                         const Options& options, detail::Timing timing) {
    if (!takes_default_method(options)) return scalar().power_each(bases, ks, out, options, timing);
    for (std::size_t i = 0; i < bases.size(); ++i) {
      out[i] = algo::power_in<Single>(bases[i], [&](algo::Product& g) {
        is_regular(options.method, timing) ? algo::regular<G, Element, width>.power(g, ks[i])
                                           : residue_straus<G, F>.power(g, ks[i]);
      });
    }
  }

  static T multi_power(detail::Terms<T> bases, detail::Terms<Scalar> ks) {
    return algo::multi_power_in<Single>(residue_straus<G, F>, algo::loaded_by<Single>(bases), ks);
  }

  static T table_power(detail::Table entries, const Scalar& k, detail::Timing timing) {
    static constexpr algo::FixedBaseTable table{{&G::Exponents::splitting, table_width}};
    constexpr algo::LookUp secretly = algo::secret_lookup<OnEntries, typename OnEntries::Affine>;
    algo::Running<OnEntries> power;
    table.power(entries.data(), k, timing == detail::Timing::promised ? secretly : nullptr, power);
    return Single::store(View::from_table(power.element()));
  }

  static T hash(Message message, Message tag) {
    return without_cofactor(scalar_engine<F>().template map<T>().map_message(message, tag));
  }
  static T without_cofactor(const T& p) {
    if constexpr (View::has_outsiders) {
      return Single::store(cleared<K, G>(Single::load(p)));
    } else {
      return p;
    }
  }

  /// Whatever this does not accept goes to the scalar kernel, which names the reason.
  static DecodeFailure membership(const T& value) {
    return core::declassified(View::where_member(Single::load(value))) ? DecodeFailure::none
                                                                       : scalar().membership(value);
  }

 private:
  static constexpr std::size_t width = PrimeLevel<K>                                          ? 5
                                       : entries_that_fit<G, F> >= 8                          ? 4
                                       : entries_that_fit<G, F> >= 4 || Level<K>::height == 1 ? 3
                                                                                              : 2;
  static constexpr std::size_t regular_width = PrimeLevel<K> ? 5 : 4;  // with one table, on the heap
  using Regular = std::conditional_t<lazy::IsGt<T>, ResidueView<lazy::ClassView<T, F>>, Single>;
  using Singly = detail::OneByOne<T, ResidueRoutines>;

  static DecodeProgress read(Bytes bytes, Form form, std::span<T> out) {
    return scalar().decode(bytes, form, detail::Membership::unchecked, out);
  }

  /// Takes the entries of a table as they are stored, in limbs.
  struct OnEntries : G {
    using Affine = typename View::Tabled::Affine;
    using G::frobenius;
    using G::inverse;
    using G::multiply;

    static Element lift(const Affine& entry) { return Single::unscaled(View::flat(entry)); }
    static Element multiply(const Element& g, const Affine& entry) { return G::multiply(g, lift(entry)); }
    static Affine inverse(const Affine& entry) { return View::Tabled::inverse(entry); }
    static Affine frobenius(const Affine& entry) { return View::Tabled::frobenius(entry); }
  };
};

}  // namespace char3::prime
