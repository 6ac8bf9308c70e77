// The calls on spans of the values of an AnyCurve.
#include "runtime/blocks.hpp"

namespace char3 {
namespace runtime {
namespace {

void require_symmetry(const Meeting& curve) {
  if (curve && !curve->facts().is_symmetric)
    throw std::invalid_argument("G1 is not G2 on " + std::string(curve->facts().name) +
                                ", so the second argument of a pairing must be in G2");
}

/// Q is AnyG2, AnyPrepared, or on a symmetric curve AnyG1.
template <class Q>
Meeting pairing_curve(std::span<const AnyG1> ps, std::span<const Q> qs, const Options& options) {
  detail::require_equal_lengths(ps.size(), qs.size());
  Meeting curve(ps, qs);
  if constexpr (std::is_same_v<Q, AnyG1>) require_symmetry(curve);
  if (curve && options.algorithm != Algorithm::automatic)
    detail::require_choice("algorithm", options.algorithm, curve.on(options).facts().algorithms);
  return curve;
}

template <class Q>
AnyMillerValue loop(std::span<const AnyG1> ps, std::span<const Q> qs, const Options& options) {
  const Meeting curve = pairing_curve(ps, qs, options);
  if (!curve) return {};
  const Backend& backend = curve.on(options);
  return curve.result<AnyMillerValue>(fold(
      ps.size(), backend.facts().values_at_once, options,
      [&](Share block) {
        const Contents first(curve, block.of(ps));
        const Contents second = Contents::of_seconds(curve, block.of(qs));
        return std::is_same_v<Q, AnyPrepared> ? backend.prepared_loop(first, second, options.kernel)
                                              : backend.miller_loop(first, second, options);
      },
      std::bind_front(&Backend::miller_product, &backend)));
}

AnyGT reduced(const AnyMillerValue& f, const Options& options, Exponent exponent) {
  const Meeting curve(f);
  if (!curve) return {};
  return curve.result<AnyGT>(
      curve.on(options).final_exponentiation(Access::content(f).get(), options.kernel, exponent));
}

template <class Q>
AnyGT product_of_pairings(std::span<const AnyG1> ps, std::span<const Q> qs, const Options& options) {
  const Meeting curve = pairing_curve(ps, qs, options);
  if (!curve) return {};
  const Backend& backend = curve.on(options);
  return curve.result<AnyGT>(fold(
      ps.size(), backend.facts().values_at_once, options,
      [&](Share block) {
        return backend.pair_product(Contents(curve, block.of(ps)), Contents::of_seconds(curve, block.of(qs)),
                                    options);
      },
      std::bind_front(&Group::multiply, &backend.group(GroupId::gt))));
}

template <class Q, GroupId G>
void pairings(std::span<const AnyG1> ps, std::span<const Q> qs, std::span<AnyElement<G>> results,
              const Options& options, Exponent exponent) {
  const Meeting curve = pairing_curve(ps, qs, options);
  detail::require_equal_lengths(ps.size(), results.size());
  fill_from_plain(
      curve, results, options,
      [&](Share block, Boxes out) {
        curve->pair_each(Contents(curve, block.of(ps)), Contents::of_seconds(curve, block.of(qs)), out,
                         options, exponent);
      },
      curve ? curve->facts().pairing_grain : 0);
}

template <GroupId G>
void powers(detail::OperandsFor<AnyElement<G>> bases, std::span<const AnyScalar> ks,
            std::span<AnyElement<G>> out, const Options& options, Timing timing) {
  detail::require_equal_lengths(bases.size(), ks.size());
  detail::require_equal_lengths(bases.size(), out.size());
  const Meeting curve(bases, ks);
  if (curve) require_method(*curve.handle(), G, options, timing);
  fill_from_plain(curve, out, options, [&](Share block, Boxes results) {
    curve->group(G).power_each(Contents(curve, bases, block), Contents(curve, block.of(ks)), results, options,
                               timing);
  });
}

/// The product in G of work(block), over the blocks of `count` values. Without a curve it is the identity.
template <GroupId G, class Plain = detail::Plain<AnyElement<G>>>
Plain product_of_blocks(const Meeting& curve, std::size_t count, std::size_t block_size,
                        const Options& options, const std::function<Box(Share)>& work) {
  if (!curve) return {};
  return curve.result<Plain>(
      fold(count, block_size, options, work, std::bind_front(&Group::multiply, &curve.on(options).group(G))));
}

template <GroupId G>
auto product_of(std::span<const AnyElement<G>> values, const Options& options) {
  const Meeting curve(values);
  return product_of_blocks<G>(curve, values.size(), detail::converted_at_once, options, [&](Share block) {
    return curve->values(G).product(Contents(curve, block.of(values)), options.kernel);
  });
}

/// Without constant time it takes one block for each thread, since more terms make each cheaper.
template <GroupId G>
auto product_of_powers(std::span<const AnyElement<G>> bases, std::span<const AnyScalar> ks,
                       const Options& options, Timing timing) {
  detail::require_equal_lengths(bases.size(), ks.size());
  const Meeting curve(bases, ks);
  if (curve && curve->facts().is_constant_time && timing == Timing::promised) {
    return product_of_blocks<G>(curve, bases.size(), detail::converted_at_once, options, [&](Share block) {
      return curve->values(G).regular_multi_power(Contents(curve, block.of(bases)),
                                                  Contents(curve, block.of(ks)), options.kernel);
    });
  }
  return product_of_blocks<G>(curve, bases.size(), bases.size(), options, [&](Share block) {
    return curve->values(G).multi_power(ScatteredContents(curve, block.of(bases)),
                                        ScatteredContents(curve, block.of(ks)), options.kernel);
  });
}

AnyGT product_of_powers(detail::Operands<AnyGT> gs, std::span<const AnyScalar> ks, const Options& options,
                        Timing timing) {
  return gs.packed.empty() ? product_of_powers(gs.plain, ks, options, timing)
                           : product_of_powers(gs.packed, ks, options, timing);
}

template <GroupId G>
std::vector<std::uint8_t> encodings(std::span<const AnyElement<G>> values, Form form,
                                    const Options& options) {
  if (values.empty()) return {};
  const Meeting curve(values);
  const Group& group = curve.on(options).group(G);
  detail::require_choice("form", form, group.forms());
  std::vector<std::uint8_t> bytes(values.size() * group.size(form));
  detail::for_each_share(values.size(), options.threads, [&](Share share) {
    for_each_block(share, curve->facts().values_at_once, [&](Share block) {
      curve->values(G).encode(Contents(curve, block.of(values)), form,
                              block.of(std::span(bytes), group.size(form)), options.kernel);
      return true;
    });
  });
  return bytes;
}

template <GroupId G>
DecodeProgress decodings(const AnyCurve& curve, Bytes bytes, Form form, std::span<AnyElement<G>> out,
                         Membership membership, const Options& options) {
  const Meeting on(curve);
  const Group& group = on.on(options).group(G);
  detail::require_choice("form", form, group.forms());
  if (bytes.size() != out.size() * group.size(form)) return {0, DecodeFailure::wrong_length};
  const auto decode_share = [&](Share share) {
    DecodeProgress total;
    for_each_block(share, on->facts().values_at_once, [&](Share block) {
      std::vector<Box> values(block.size);
      const DecodeProgress progress =
          on->values(G).decode(block.of(bytes, group.size(form)), form, membership, values, options.kernel);
      for (std::size_t i = 0; i < progress.count; ++i)
        Access::assign(out[block.begin + i], on.handle(), std::move(values[i]));
      total = detail::followed_by(total, progress);
      return static_cast<bool>(total);
    });
    return total;
  };
  return detail::fold_shares(out.size(), options.threads, decode_share, detail::followed_by);
}

}  // namespace
}  // namespace runtime

AnyG2 as_g2(const AnyG1& p) {
  const runtime::Meeting curve(p);
  if (!curve) return {};
  runtime::require_symmetry(curve);
  const runtime::Box image = curve->distorted(curve.content(p).get());
  return curve.result<AnyG2>(image ? image : curve.content(p));
}

AnyGT pair_product(detail::List<AnyG1> ps, detail::List<AnyG2> qs, const Options& options) {
  return runtime::product_of_pairings(ps, qs, options);
}

AnyGT pair_product(detail::List<AnyG1> ps, detail::List<AnyPrepared> qs, const Options& options) {
  return final_exponentiation(miller_loop(ps, qs, options), options);
}

AnyGT pair_exact(const AnyG1& p, const AnyG2& q, const Options& options) {
  AnyGT result;
  pair_each_exact({&p, 1}, {&q, 1}, {&result, 1}, options);
  return result;
}

AnyGT pair_exact(const AnyG1& p, const AnyPrepared& q, const Options& options) {
  return final_exponentiation_exact(miller_loop(p, q, options), options);
}

AnyGT pair(const AnyG1& p, const AnyG2& q, const Options& options) {
  return pair_product(std::span(&p, 1), std::span(&q, 1), options);
}
bool pair_product_is_one(detail::List<AnyG1> ps, detail::List<AnyG2> qs, const Options& options) {
  return pair_product(ps, qs, options).is_identity();
}
AnyMillerValue miller_loop(const AnyG1& p, const AnyG2& q, const Options& options) {
  return runtime::loop(std::span(&p, 1), std::span(&q, 1), options);
}
AnyMillerValue miller_loop(detail::List<AnyG1> ps, detail::List<AnyG2> qs, const Options& options) {
  return runtime::loop(ps, qs, options);
}

AnyGT pair(const AnyG1& p, const AnyPrepared& q, const Options& options) {
  return pair_product(std::span(&p, 1), std::span(&q, 1), options);
}
bool pair_product_is_one(detail::List<AnyG1> ps, detail::List<AnyPrepared> qs, const Options& options) {
  return pair_product(ps, qs, options).is_identity();
}
AnyMillerValue miller_loop(const AnyG1& p, const AnyPrepared& q, const Options& options) {
  return runtime::loop(std::span(&p, 1), std::span(&q, 1), options);
}
AnyMillerValue miller_loop(detail::List<AnyG1> ps, detail::List<AnyPrepared> qs, const Options& options) {
  return runtime::loop(ps, qs, options);
}

AnyGT pair(const AnyG1& p, const AnyG1& q, const Options& options) {
  return pair_product(std::span(&p, 1), std::span(&q, 1), options);
}
AnyGT pair_exact(const AnyG1& p, const AnyG1& q, const Options& options) {
  AnyGT result;
  pair_each_exact({&p, 1}, {&q, 1}, {&result, 1}, options);
  return result;
}
AnyGT pair_product(detail::List<AnyG1> ps, detail::List<AnyG1> qs, const Options& options) {
  return runtime::product_of_pairings(ps, qs, options);
}
bool pair_product_is_one(detail::List<AnyG1> ps, detail::List<AnyG1> qs, const Options& options) {
  return pair_product(ps, qs, options).is_identity();
}
AnyMillerValue miller_loop(const AnyG1& p, const AnyG1& q, const Options& options) {
  return runtime::loop(std::span(&p, 1), std::span(&q, 1), options);
}
AnyMillerValue miller_loop(detail::List<AnyG1> ps, detail::List<AnyG1> qs, const Options& options) {
  return runtime::loop(ps, qs, options);
}
void pair_each(detail::List<AnyG1> ps, detail::List<AnyG1> qs, std::span<AnyGT> results,
               const Options& options) {
  runtime::pairings(ps, qs, results, options, detail::Exponent::standard);
}
void pair_each_exact(detail::List<AnyG1> ps, detail::List<AnyG1> qs, std::span<AnyGT> results,
                     const Options& options) {
  runtime::pairings(ps, qs, results, options, detail::Exponent::exact);
}

AnyGT final_exponentiation(const AnyMillerValue& f, const Options& options) {
  return runtime::reduced(f, options, detail::Exponent::standard);
}
void pair_each(detail::List<AnyG1> ps, detail::List<AnyG2> qs, std::span<AnyGT> results,
               const Options& options) {
  runtime::pairings(ps, qs, results, options, detail::Exponent::standard);
}
AnyGT final_exponentiation_exact(const AnyMillerValue& f, const Options& options) {
  return runtime::reduced(f, options, detail::Exponent::exact);
}
void pair_each_exact(detail::List<AnyG1> ps, detail::List<AnyG2> qs, std::span<AnyGT> results,
                     const Options& options) {
  runtime::pairings(ps, qs, results, options, detail::Exponent::exact);
}

AnyG1 sum(detail::List<AnyG1> ps, const Options& options) { return runtime::product_of(ps, options); }
AnyG1 multi_mul(detail::List<AnyG1> ps, detail::List<AnyScalar> ks, const Options& options) {
  return runtime::product_of_powers(ps, ks, options, detail::Timing::promised);
}
AnyG1 multi_mul_vartime(detail::List<AnyG1> ps, detail::List<AnyScalar> ks, const Options& options) {
  return runtime::product_of_powers(ps, ks, options, detail::Timing::variable);
}
void mul_each(detail::List<AnyG1> bases, detail::List<AnyScalar> ks, std::span<AnyG1> out,
              const Options& options) {
  runtime::powers(bases, ks, out, options, detail::Timing::promised);
}
void mul_each_vartime(detail::List<AnyG1> bases, detail::List<AnyScalar> ks, std::span<AnyG1> out,
                      const Options& options) {
  runtime::powers(bases, ks, out, options, detail::Timing::variable);
}
std::vector<std::uint8_t> encode_each(detail::List<AnyG1> values, Form form, const Options& options) {
  return runtime::encodings(values, form, options);
}

AnyG2 sum(detail::List<AnyG2> ps, const Options& options) { return runtime::product_of(ps, options); }
AnyG2 multi_mul(detail::List<AnyG2> ps, detail::List<AnyScalar> ks, const Options& options) {
  return runtime::product_of_powers(ps, ks, options, detail::Timing::promised);
}
AnyG2 multi_mul_vartime(detail::List<AnyG2> ps, detail::List<AnyScalar> ks, const Options& options) {
  return runtime::product_of_powers(ps, ks, options, detail::Timing::variable);
}
void mul_each(detail::List<AnyG2> bases, detail::List<AnyScalar> ks, std::span<AnyG2> out,
              const Options& options) {
  runtime::powers(bases, ks, out, options, detail::Timing::promised);
}
void mul_each_vartime(detail::List<AnyG2> bases, detail::List<AnyScalar> ks, std::span<AnyG2> out,
                      const Options& options) {
  runtime::powers(bases, ks, out, options, detail::Timing::variable);
}
std::vector<std::uint8_t> encode_each(detail::List<AnyG2> values, Form form, const Options& options) {
  return runtime::encodings(values, form, options);
}

AnyGT product(detail::Operands<AnyGT> gs, const Options& options) {
  return gs.packed.empty() ? runtime::product_of(gs.plain, options) : runtime::product_of(gs.packed, options);
}
AnyGT multi_pow(detail::Operands<AnyGT> gs, detail::List<AnyScalar> ks, const Options& options) {
  return runtime::product_of_powers(gs, ks, options, detail::Timing::promised);
}
AnyGT multi_pow_vartime(detail::Operands<AnyGT> gs, detail::List<AnyScalar> ks, const Options& options) {
  return runtime::product_of_powers(gs, ks, options, detail::Timing::variable);
}
void pow_each(detail::Operands<AnyGT> bases, detail::List<AnyScalar> ks, std::span<AnyGT> out,
              const Options& options) {
  runtime::powers(bases, ks, out, options, detail::Timing::promised);
}
void pow_each_vartime(detail::Operands<AnyGT> bases, detail::List<AnyScalar> ks, std::span<AnyGT> out,
                      const Options& options) {
  runtime::powers(bases, ks, out, options, detail::Timing::variable);
}
std::vector<std::uint8_t> encode_each(detail::Operands<AnyGT> values, Form form, const Options& options) {
  return values.packed.empty() ? runtime::encodings(values.plain, form, options)
                               : runtime::encodings(values.packed, form, options);
}

void pow_each(detail::Operands<AnyGT> bases, detail::List<AnyScalar> ks, std::span<AnyCompressed> out,
              const Options& options) {
  runtime::powers(bases, ks, out, options, detail::Timing::promised);
}
void pow_each_vartime(detail::Operands<AnyGT> bases, detail::List<AnyScalar> ks, std::span<AnyCompressed> out,
                      const Options& options) {
  runtime::powers(bases, ks, out, options, detail::Timing::variable);
}
void pair_each(detail::List<AnyG1> ps, detail::List<AnyG2> qs, std::span<AnyCompressed> results,
               const Options& options) {
  runtime::pairings(ps, qs, results, options, detail::Exponent::standard);
}
void pair_each_exact(detail::List<AnyG1> ps, detail::List<AnyG2> qs, std::span<AnyCompressed> results,
                     const Options& options) {
  runtime::pairings(ps, qs, results, options, detail::Exponent::exact);
}
void pair_each(detail::List<AnyG1> ps, detail::List<AnyG1> qs, std::span<AnyCompressed> results,
               const Options& options) {
  runtime::pairings(ps, qs, results, options, detail::Exponent::standard);
}
void pair_each_exact(detail::List<AnyG1> ps, detail::List<AnyG1> qs, std::span<AnyCompressed> results,
                     const Options& options) {
  runtime::pairings(ps, qs, results, options, detail::Exponent::exact);
}

void compress_each(detail::List<AnyGT> gs, std::span<AnyCompressed> out, const Options& options) {
  detail::require_equal_lengths(gs.size(), out.size());
  const runtime::Meeting curve(gs);
  runtime::fill(curve, out, options, [&](detail::Share block, runtime::Boxes results) {
    curve->compress(runtime::Contents(curve, block.of(gs)), results, options.kernel);
  });
}

void decompress_each(detail::List<AnyCompressed> gs, std::span<AnyGT> out, const Options& options) {
  detail::require_equal_lengths(gs.size(), out.size());
  const runtime::Meeting curve(gs);
  runtime::fill(curve, out, options, [&](detail::Share block, runtime::Boxes results) {
    curve->decompress(runtime::Contents(curve, block.of(gs)), results, options.kernel);
  });
}

template <GroupId G>
DecodeProgress detail::decode_any(const AnyCurve& curve, Bytes bytes, Form form, std::span<AnyElement<G>> out,
                                  Membership membership, const Options& options) {
  return runtime::decodings<G>(curve, bytes, form, out, membership, options);
}

void detail::refuse_any_batch(const AnyCurve& curve, GroupId group, DecodeProgress progress, std::size_t size,
                              Form form, std::size_t count) {
  runtime::Meeting(curve).expected(runtime::subject_of(group)).refuse_batch(progress, size, form, count);
}

template <GroupId G>
void detail::hash_any(const AnyCurve& curve, std::span<const Message> messages, Message domain_tag,
                      std::span<AnyElement<G>> out, Kernel kernel) {
  const runtime::Meeting on(curve);
  runtime::fill_from_plain(on, out, {.kernel = kernel}, [&](Share block, runtime::Boxes results) {
    on->group(G).hash_each(block.of(messages), domain_tag, results, kernel);
  });
}

template <GroupId G, GroupId Out>
void detail::table_powers_any(const AnyFixedBase<G>& base, std::span<const AnyScalar> ks,
                              std::span<AnyElement<Out>> out, const Options& options, Timing timing) {
  require_equal_lengths(ks.size(), out.size());
  const runtime::Meeting curve(base.base(), ks);
  runtime::fill_from_plain(curve, out, options, [&](Share block, runtime::Boxes results) {
    const runtime::Group& group = curve->group(G);
    if (!base.base().has_curve())
      return std::fill(results.begin(), results.end(), group.identity());  // it was moved from
    group.table_power_each(curve.content(base.base()).get(), base.table(),
                           runtime::Contents(curve, block.of(ks)), results, options.kernel, timing);
  });
}

template <GroupId G>
void detail::same_powers_any(const OperandsFor<AnyElement<G>>* factors, OperandsFor<AnyElement<G>> bases,
                             const AnyScalar& k, std::span<AnyElement<G>> out, const Options& options,
                             Timing timing) {
  require_equal_lengths(bases.size(), out.size());
  const runtime::Meeting curve(bases, k, factors != nullptr ? *factors : bases);
  if (curve) runtime::require_method(*curve.handle(), G, options, timing);
  runtime::fill_from_plain(curve, out, options, [&](Share block, runtime::Boxes results) {
    const runtime::Group& group = curve->group(G);
    const runtime::Box exponent = curve.content(k);
    group.power_each(runtime::Contents(curve, bases, block), std::vector(block.size, exponent.get()), results,
                     options, timing);
    if (factors == nullptr) return;
    const runtime::Contents contents(curve, *factors, block);
    for (std::size_t i = 0; i < block.size; ++i)
      results[i] = group.multiply(runtime::Refs(contents)[i], results[i].get());
  });
}

template void detail::same_powers_any(const detail::OperandsFor<AnyG1>*, detail::OperandsFor<AnyG1>,
                                      const AnyScalar&, std::span<AnyG1>, const Options&, detail::Timing);
template void detail::hash_any(const AnyCurve&, std::span<const Message>, Message, std::span<AnyG1>, Kernel);
template DecodeProgress detail::decode_any(const AnyCurve&, Bytes, Form, std::span<AnyG1>, detail::Membership,
                                           const Options&);
template void detail::same_powers_any(const detail::OperandsFor<AnyG2>*, detail::OperandsFor<AnyG2>,
                                      const AnyScalar&, std::span<AnyG2>, const Options&, detail::Timing);
template void detail::hash_any(const AnyCurve&, std::span<const Message>, Message, std::span<AnyG2>, Kernel);
template DecodeProgress detail::decode_any(const AnyCurve&, Bytes, Form, std::span<AnyG2>, detail::Membership,
                                           const Options&);
template void detail::same_powers_any(const detail::OperandsFor<AnyGT>*, detail::OperandsFor<AnyGT>,
                                      const AnyScalar&, std::span<AnyGT>, const Options&, detail::Timing);
template void detail::hash_any(const AnyCurve&, std::span<const Message>, Message, std::span<AnyGT>, Kernel);
template DecodeProgress detail::decode_any(const AnyCurve&, Bytes, Form, std::span<AnyGT>, detail::Membership,
                                           const Options&);
template void detail::same_powers_any(const detail::OperandsFor<AnyCompressed>*,
                                      detail::OperandsFor<AnyCompressed>, const AnyScalar&,
                                      std::span<AnyCompressed>, const Options&, detail::Timing);
template void detail::hash_any(const AnyCurve&, std::span<const Message>, Message, std::span<AnyCompressed>,
                               Kernel);
template DecodeProgress detail::decode_any(const AnyCurve&, Bytes, Form, std::span<AnyCompressed>,
                                           detail::Membership, const Options&);
template void detail::table_powers_any(const AnyFixedBase<GroupId::g1>&, std::span<const AnyScalar>,
                                       std::span<AnyG1>, const Options&, detail::Timing);
template void detail::table_powers_any(const AnyFixedBase<GroupId::g2>&, std::span<const AnyScalar>,
                                       std::span<AnyG2>, const Options&, detail::Timing);
template void detail::table_powers_any(const AnyFixedBase<GroupId::gt>&, std::span<const AnyScalar>,
                                       std::span<AnyGT>, const Options&, detail::Timing);
template void detail::table_powers_any(const AnyFixedBase<GroupId::gt>&, std::span<const AnyScalar>,
                                       std::span<AnyCompressed>, const Options&, detail::Timing);
template void detail::table_powers_any(const AnyFixedBase<GroupId::compressed>&, std::span<const AnyScalar>,
                                       std::span<AnyGT>, const Options&, detail::Timing);
template void detail::table_powers_any(const AnyFixedBase<GroupId::compressed>&, std::span<const AnyScalar>,
                                       std::span<AnyCompressed>, const Options&, detail::Timing);

}  // namespace char3
