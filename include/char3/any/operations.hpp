/// \file
/// The calls of <char3/pairing.hpp>, <char3/power.hpp> and <char3/batch.hpp> on the values of an AnyCurve,
/// with the same contracts. None names its curve, except the decoders and hash_each(). Each result is a small
/// allocation, and a batch copies its values a block at a time.
#pragma once

#include <char3/any/values.hpp>
#include <char3/detail/operands.hpp>

#pragma GCC visibility push(default)

namespace char3 {

///@{
/// The group law on points.
template <GroupId G>
requires PointGroupId<G> AnyElement<G>
operator+(const AnyElement<G>& p, const AnyElement<G>& q) { return p.combined(q); }
template <GroupId G>
requires PointGroupId<G> AnyElement<G>
operator-(const AnyElement<G>& p) { return p.inverse(); }
template <GroupId G>
requires PointGroupId<G> AnyElement<G>
operator-(const AnyElement<G>& p, const AnyElement<G>& q) { return p + -q; }
template <GroupId G>
requires PointGroupId<G> AnyElement<G>
&operator+=(AnyElement<G>& p, const AnyElement<G>& q) { return p = p + q; }
template <GroupId G>
requires PointGroupId<G> AnyElement<G>
&operator-=(AnyElement<G>& p, const AnyElement<G>& q) { return p = p - q; }
///@}

///@{
/// The group law in GT, on any mix of AnyGT and AnyCompressed.
inline AnyGT operator*(const AnyGT& a, const AnyGT& b) { return a.combined(b); }
AnyGT operator*(const AnyGT& a, const AnyCompressed& b);
inline AnyGT operator*(const AnyCompressed& a, const AnyGT& b) { return b * a; }
inline AnyGT operator*(const AnyCompressed& a, const AnyCompressed& b) { return a.combined(b); }
template <GroupId A, GroupId B>
requires TargetGroupId<A> && TargetGroupId<B> AnyGT operator/(const AnyElement<A>& a,
                                                              const AnyElement<B>& b) {
  return a * b.inverse();
}
template <GroupId A, GroupId B>
requires TargetGroupId<A> && TargetGroupId<B> AnyElement<A>
&operator*=(AnyElement<A>& a, const AnyElement<B>& b) { return a = AnyElement<A>(a * b); }
template <GroupId A, GroupId B>
requires TargetGroupId<A> && TargetGroupId<B> AnyElement<A>
&operator/=(AnyElement<A>& a, const AnyElement<B>& b) { return a = AnyElement<A>(a / b); }
///@}

/// A point, or its table.
template <class Base>
concept AnyPointBase = std::is_same_v<Base, AnyG1> || std::is_same_v<Base, AnyG2> ||
    std::is_same_v<Base, AnyFixedBase<GroupId::g1>> || std::is_same_v<Base, AnyFixedBase<GroupId::g2>>;

/// An element of GT, compressed or not, or its table.
template <class Base>
concept AnyGtBase = std::is_same_v<Base, AnyGT> || std::is_same_v<Base, AnyCompressed> ||
    std::is_same_v<Base, AnyFixedBase<GroupId::gt>> ||
    std::is_same_v<Base, AnyFixedBase<GroupId::compressed>>;

///@{
/// kP.
template <AnyPointBase Base>
auto mul(const Base& p, const AnyScalar& k, const Options& options = {}) {
  return p.power(k, options, detail::Timing::promised);
}
template <AnyPointBase Base>
auto mul_vartime(const Base& p, const AnyScalar& k, const Options& options = {}) {
  return p.power(k, options, detail::Timing::variable);
}
template <AnyPointBase Base>
auto operator*(const AnyScalar& k, const Base& p) {
  return mul(p, k);
}
template <AnyPointBase Base>
auto operator*(const Base& p, const AnyScalar& k) {
  return mul(p, k);
}
template <GroupId G>
requires PointGroupId<G> AnyElement<G>
&operator*=(AnyElement<G>& p, const AnyScalar& k) { return p = mul(p, k); }
///@}

///@{
/// g^k.
template <AnyGtBase Base>
AnyGT pow(const Base& g, const AnyScalar& k, const Options& options = {}) {
  return g.power(k, options, detail::Timing::promised);
}
template <AnyGtBase Base>
AnyGT pow_vartime(const Base& g, const AnyScalar& k, const Options& options = {}) {
  return g.power(k, options, detail::Timing::variable);
}
///@}

/// On a symmetric curve, the point of G2 that this one stands for. Throws std::invalid_argument on another.
AnyG2 as_g2(const AnyG1& p);

///@{
/// Pairings, and their two halves. On a symmetric curve a point of G1 may take the place of one of G2, here
/// and in pair_each().
AnyGT pair(const AnyG1& p, const AnyG2& q, const Options& options = {});
AnyGT pair_exact(const AnyG1& p, const AnyG2& q, const Options& options = {});
AnyGT pair_product(detail::List<AnyG1> ps, detail::List<AnyG2> qs, const Options& options = {});
bool pair_product_is_one(detail::List<AnyG1> ps, detail::List<AnyG2> qs, const Options& options = {});
AnyMillerValue miller_loop(const AnyG1& p, const AnyG2& q, const Options& options = {});
AnyMillerValue miller_loop(detail::List<AnyG1> ps, detail::List<AnyG2> qs, const Options& options = {});
AnyGT pair(const AnyG1& p, const AnyPrepared& q, const Options& options = {});
AnyGT pair_exact(const AnyG1& p, const AnyPrepared& q, const Options& options = {});
AnyGT pair_product(detail::List<AnyG1> ps, detail::List<AnyPrepared> qs, const Options& options = {});
bool pair_product_is_one(detail::List<AnyG1> ps, detail::List<AnyPrepared> qs, const Options& options = {});
AnyMillerValue miller_loop(const AnyG1& p, const AnyPrepared& q, const Options& options = {});
AnyMillerValue miller_loop(detail::List<AnyG1> ps, detail::List<AnyPrepared> qs, const Options& options = {});
AnyGT final_exponentiation(const AnyMillerValue& f, const Options& options = {});
AnyGT final_exponentiation_exact(const AnyMillerValue& f, const Options& options = {});
///@}

/// \cond
// On a symmetric curve, a point of G1 is also a second argument. These throw std::invalid_argument on
// another.
AnyGT pair(const AnyG1& p, const AnyG1& q, const Options& options = {});
AnyGT pair_exact(const AnyG1& p, const AnyG1& q, const Options& options = {});
AnyGT pair_product(detail::List<AnyG1> ps, detail::List<AnyG1> qs, const Options& options = {});
bool pair_product_is_one(detail::List<AnyG1> ps, detail::List<AnyG1> qs, const Options& options = {});
AnyMillerValue miller_loop(const AnyG1& p, const AnyG1& q, const Options& options = {});
AnyMillerValue miller_loop(detail::List<AnyG1> ps, detail::List<AnyG1> qs, const Options& options = {});
void pair_each(detail::List<AnyG1> ps, detail::List<AnyG1> qs, std::span<AnyGT> results,
               const Options& options = {});
void pair_each_exact(detail::List<AnyG1> ps, detail::List<AnyG1> qs, std::span<AnyGT> results,
                     const Options& options = {});

// clang-format off
detail::SwapTheArgumentsG1ComesFirst pair(AnyG2, AnyG1, Options = {}) = delete;  // swap them
template <GroupId First, GroupId Second> requires PointGroupId<Second> && (First == GroupId::g1 || (First == GroupId::g2 && Second == GroupId::g1))
detail::WriteChar3PairForAPairing operator==(const std::pair<AnyElement<First>, AnyElement<Second>>&,
                                             const std::pair<AnyElement<First>, AnyElement<Second>>&) = delete;  // write char3::pair
detail::SwapTheArgumentsG1ComesFirst pair_exact(AnyG2, AnyG1, Options = {}) = delete;  // swap them
detail::SwapTheArgumentsG1ComesFirst miller_loop(AnyG2, AnyG1, Options = {}) = delete;  // swap them
// clang-format on
/// \endcond

///@{
/// Products of many values, and of their powers. A call on G1 has a twin on G2.
AnyG1 sum(detail::List<AnyG1> ps, const Options& options = {});
AnyG1 multi_mul(detail::List<AnyG1> ps, detail::List<AnyScalar> ks, const Options& options = {});
AnyG1 multi_mul_vartime(detail::List<AnyG1> ps, detail::List<AnyScalar> ks, const Options& options = {});
/// \cond
AnyG2 sum(detail::List<AnyG2> ps, const Options& options = {});
AnyG2 multi_mul(detail::List<AnyG2> ps, detail::List<AnyScalar> ks, const Options& options = {});
AnyG2 multi_mul_vartime(detail::List<AnyG2> ps, detail::List<AnyScalar> ks, const Options& options = {});
/// \endcond
AnyGT product(detail::Operands<AnyGT> gs, const Options& options = {});
AnyGT multi_pow(detail::Operands<AnyGT> gs, detail::List<AnyScalar> ks, const Options& options = {});
AnyGT multi_pow_vartime(detail::Operands<AnyGT> gs, detail::List<AnyScalar> ks, const Options& options = {});
///@}

///@{
/// Batches. An output may be its input. A call on G1 alone has a twin on G2, and one that fills a list of
/// AnyGT with pairings or powers has a twin for AnyCompressed.
void pair_each(detail::List<AnyG1> ps, detail::List<AnyG2> qs, std::span<AnyGT> results,
               const Options& options = {});
void pair_each_exact(detail::List<AnyG1> ps, detail::List<AnyG2> qs, std::span<AnyGT> results,
                     const Options& options = {});
void mul_each(detail::List<AnyG1> bases, detail::List<AnyScalar> ks, std::span<AnyG1> out,
              const Options& options = {});
void mul_each_vartime(detail::List<AnyG1> bases, detail::List<AnyScalar> ks, std::span<AnyG1> out,
                      const Options& options = {});
/// \cond
void mul_each(detail::List<AnyG2> bases, detail::List<AnyScalar> ks, std::span<AnyG2> out,
              const Options& options = {});
void mul_each_vartime(detail::List<AnyG2> bases, detail::List<AnyScalar> ks, std::span<AnyG2> out,
                      const Options& options = {});
/// \endcond
void pow_each(detail::Operands<AnyGT> bases, detail::List<AnyScalar> ks, std::span<AnyGT> out,
              const Options& options = {});
void pow_each_vartime(detail::Operands<AnyGT> bases, detail::List<AnyScalar> ks, std::span<AnyGT> out,
                      const Options& options = {});
/// \cond
void pow_each(detail::Operands<AnyGT> bases, detail::List<AnyScalar> ks, std::span<AnyCompressed> out,
              const Options& options = {});
void pow_each_vartime(detail::Operands<AnyGT> bases, detail::List<AnyScalar> ks, std::span<AnyCompressed> out,
                      const Options& options = {});
void pair_each(detail::List<AnyG1> ps, detail::List<AnyG2> qs, std::span<AnyCompressed> results,
               const Options& options = {});
void pair_each_exact(detail::List<AnyG1> ps, detail::List<AnyG2> qs, std::span<AnyCompressed> results,
                     const Options& options = {});
void pair_each(detail::List<AnyG1> ps, detail::List<AnyG1> qs, std::span<AnyCompressed> results,
               const Options& options = {});
void pair_each_exact(detail::List<AnyG1> ps, detail::List<AnyG1> qs, std::span<AnyCompressed> results,
                     const Options& options = {});
/// \endcond
void compress_each(detail::List<AnyGT> gs, std::span<AnyCompressed> out, const Options& options = {});
void decompress_each(detail::List<AnyCompressed> gs, std::span<AnyGT> out, const Options& options = {});
std::vector<std::uint8_t> encode_each(detail::List<AnyG1> values, Form form, const Options& options = {});
/// \cond
std::vector<std::uint8_t> encode_each(detail::List<AnyG2> values, Form form, const Options& options = {});
/// \endcond
std::vector<std::uint8_t> encode_each(detail::Operands<AnyGT> values, Form form, const Options& options = {});
///@}

/// \cond
namespace detail {

template <std::derived_from<AnyValue> T>
struct Blank<T> : BlankByDefault<T> {};

template <>
struct Blank<AnyPrepared> {
  static AnyPrepared of(const AnyPrepared& /*q*/) { return AnyPrepared(AnyG2()); }
};

template <GroupId G>
struct Blank<AnyFixedBase<G>> {
  static AnyFixedBase<G> of(const AnyFixedBase<G>& table) {
    return table.base().has_curve() ? AnyFixedBase<G>(AnyElement<G>::identity(table.base().curve())) : table;
  }
};

template <GroupId G>
[[gnu::visibility("default")]] DecodeProgress decode_any(const AnyCurve& curve, Bytes bytes, Form form,
                                                         std::span<AnyElement<G>> out, Membership membership,
                                                         const Options& options);
/// Throws the DecodeError of a batch of `count` values in `size` bytes.
[[noreturn]] void refuse_any_batch(const AnyCurve& curve, GroupId group, DecodeProgress progress,
                                   std::size_t size, Form form, std::size_t count);
template <GroupId G>
[[gnu::visibility("default")]] void hash_any(const AnyCurve& curve, std::span<const Message> messages,
                                             Message domain_tag, std::span<AnyElement<G>> out, Kernel kernel);
template <GroupId G, GroupId Out>
[[gnu::visibility("default")]] void table_powers_any(const AnyFixedBase<G>& base,
                                                     std::span<const AnyScalar> ks,
                                                     std::span<AnyElement<Out>> out, const Options& options,
                                                     Timing timing);
/// `out[i] = bases[i]^k`, times `(*factors)[i]` if there are factors.
template <GroupId G>
[[gnu::visibility("default")]] void same_powers_any(const OperandsFor<AnyElement<G>>* factors,
                                                    OperandsFor<AnyElement<G>> bases, const AnyScalar& k,
                                                    std::span<AnyElement<G>> out, const Options& options,
                                                    Timing timing);

template <class T>
void decode_all_any(const AnyCurve& curve, Bytes bytes, Form form, std::span<T> out, Membership membership,
                    const Options& options) {
  constexpr GroupId group = std::is_same_v<T, AnyG1>   ? GroupId::g1
                            : std::is_same_v<T, AnyG2> ? GroupId::g2
                                                       : GroupId::gt;
  const DecodeProgress progress = decode_any(curve, bytes, form, out, membership, options);
  if (!progress) refuse_any_batch(curve, group, progress, bytes.size(), form, out.size());
}

template <class T>
concept AnyTarget = std::is_same_v<Plain<T>, AnyGT>;

template <class T>
concept AnyFoldable = AnyPointBase<T> || AnyTarget<T> || std::is_same_v<T, AnyScalar>;

template <class T>
// NOLINTNEXTLINE(performance-unnecessary-value-param): x may be one of `out`
void fold_any(OperandsFor<T> a, const AnyScalar x, OperandsFor<T> b, std::span<T> out,
              [[maybe_unused]] const Options& options, [[maybe_unused]] Timing timing) {
  require_equal_lengths(a.size(), b.size());
  if constexpr (std::is_same_v<T, AnyScalar>) {
    require_equal_lengths(a.size(), out.size());
    for (std::size_t i = 0; i < out.size(); ++i) out[i] = a.plain[i] + x * b.plain[i];
  } else {
    same_powers_any(&a, b, x, out, options, timing);
  }
}

template <class T>
void same_powers_into(OperandsFor<T> bases, const AnyScalar& k, std::span<T> out, const Options& options,
                      Timing timing) {
  same_powers_any(nullptr, bases, k, out, options, timing);
}

}  // namespace detail
/// \endcond

///@{
/// Batches with one scalar for all.
template <class Out, AnyPointBase T = detail::ValueOf<Out>, std::convertible_to<AnyScalar> K>
void mul_each(std::type_identity_t<detail::OperandsFor<T>> bases, const K& k, Out&& out,
              const Options& options = {}) {
  detail::same_powers_into<T>(bases, k, out, options, detail::Timing::promised);
}
template <class Out, AnyPointBase T = detail::ValueOf<Out>, std::convertible_to<AnyScalar> K>
void mul_each_vartime(std::type_identity_t<detail::OperandsFor<T>> bases, const K& k, Out&& out,
                      const Options& options = {}) {
  detail::same_powers_into<T>(bases, k, out, options, detail::Timing::variable);
}
template <class Out, detail::AnyTarget T = detail::ValueOf<Out>, std::convertible_to<AnyScalar> K>
void pow_each(std::type_identity_t<detail::OperandsFor<T>> bases, const K& k, Out&& out,
              const Options& options = {}) {
  detail::same_powers_into<T>(bases, k, out, options, detail::Timing::promised);
}
template <class Out, detail::AnyTarget T = detail::ValueOf<Out>, std::convertible_to<AnyScalar> K>
void pow_each_vartime(std::type_identity_t<detail::OperandsFor<T>> bases, const K& k, Out&& out,
                      const Options& options = {}) {
  detail::same_powers_into<T>(bases, k, out, options, detail::Timing::variable);
}
///@}

///@{
/// As in <char3/fold.hpp>.
template <class Out, detail::AnyFoldable T = detail::ValueOf<Out>>
void fold_each(std::type_identity_t<detail::OperandsFor<T>> a, const AnyScalar& x,
               std::type_identity_t<detail::OperandsFor<T>> b, Out&& out, const Options& options = {}) {
  detail::fold_any<T>(a, x, b, out, options, detail::Timing::promised);
}
template <class Out, detail::AnyFoldable T = detail::ValueOf<Out>>
void fold_each_vartime(std::type_identity_t<detail::OperandsFor<T>> a, const AnyScalar& x,
                       std::type_identity_t<detail::OperandsFor<T>> b, Out&& out,
                       const Options& options = {}) {
  detail::fold_any<T>(a, x, b, out, options, detail::Timing::variable);
}
///@}

///@{
/// Batches on the base of a table.
template <GroupId G>
requires PointGroupId<G>
void mul_each(const AnyFixedBase<G>& p, detail::List<AnyScalar> ks,
              std::span<std::type_identity_t<AnyElement<G>>> out, const Options& options = {}) {
  detail::table_powers_any(p, ks, out, options, detail::Timing::promised);
}
template <GroupId G>
requires PointGroupId<G>
void mul_each_vartime(const AnyFixedBase<G>& p, detail::List<AnyScalar> ks,
                      std::span<std::type_identity_t<AnyElement<G>>> out, const Options& options = {}) {
  detail::table_powers_any(p, ks, out, options, detail::Timing::variable);
}
template <GroupId G, class Out, detail::AnyTarget T = detail::ValueOf<Out>>
requires TargetGroupId<G>
void pow_each(const AnyFixedBase<G>& g, detail::List<AnyScalar> ks, Out&& out, const Options& options = {}) {
  detail::table_powers_any(g, ks, std::span<T>(out), options, detail::Timing::promised);
}
template <GroupId G, class Out, detail::AnyTarget T = detail::ValueOf<Out>>
requires TargetGroupId<G>
void pow_each_vartime(const AnyFixedBase<G>& g, detail::List<AnyScalar> ks, Out&& out,
                      const Options& options = {}) {
  detail::table_powers_any(g, ks, std::span<T>(out), options, detail::Timing::variable);
}
///@}

/// Hashes each message to the group of `out`, which is an array, a vector or a span.
template <detail::MessageRange Messages = detail::Braced<Message>, class Range>
void hash_each(const AnyCurve& curve, const Messages& messages, Message domain_tag, Range&& out,
               const Options& options = {}) {
  const std::span<const detail::ValueOf<const Messages>> all = messages;
  const std::span<detail::ValueOf<Range>> results = out;
  detail::require_equal_lengths(all.size(), results.size());
  const Kernel kernel = curve.kernel_in_use(options);
  detail::for_each_share(all.size(), options.threads, [&](detail::Share share) {
    detail::for_each_block(share, [&](detail::Share block) {
      detail::hash_any(curve, detail::views_of(block.of(all)), domain_tag, block.of(results), kernel);
    });
  });
}

///@{
/// Decodes `out.size()` encodings of one form, end to end, into an array, a vector or a span.
template <class Range>
[[nodiscard]] DecodeProgress try_decode_each(const AnyCurve& curve, Bytes bytes, Form form, Range&& out,
                                             const Options& options = {}) {
  return detail::decode_any(curve, bytes, form, std::span(std::data(out), std::size(out)),
                            detail::Membership::checked, options);
}
template <class Range>
void decode_each(const AnyCurve& curve, Bytes bytes, Form form, Range&& out, const Options& options = {}) {
  detail::decode_all_any(curve, bytes, form, std::span(std::data(out), std::size(out)),
                         detail::Membership::checked, options);
}
template <class Range>
[[nodiscard]] DecodeProgress try_decode_each_unchecked(const AnyCurve& curve, Bytes bytes, Form form,
                                                       Range&& out, const Options& options = {}) {
  return detail::decode_any(curve, bytes, form, std::span(std::data(out), std::size(out)),
                            detail::Membership::unchecked, options);
}
template <class Range>
void decode_each_unchecked(const AnyCurve& curve, Bytes bytes, Form form, Range&& out,
                           const Options& options = {}) {
  detail::decode_all_any(curve, bytes, form, std::span(std::data(out), std::size(out)),
                         detail::Membership::unchecked, options);
}
///@}

}  // namespace char3

#pragma GCC visibility pop
