// What shared work, tables, batches and threads gain over the plain calls, on each curve's fastest kernel.
#include "comparison.hpp"

namespace char3::bench {
namespace {

template <class T>
std::vector<T> filled(std::size_t count, Inputs<T>& source) {
  std::vector<T> values(count);
  std::ranges::generate(values, std::ref(source));
  return values;
}

template <class C>
std::vector<typename C::Scalar> short_scalars(std::size_t count) {
  auto ks = random_values<typename C::Scalar>(count);
  for (auto& k : ks) k = C::Scalar::reduce(Bytes(k.encode()).last(16));
  return ks;
}

template <class T>
void compare_powers(const Comparison& table, const std::string& group, Inputs<T>& base) {
  using C = typename T::Curve;
  const auto row = [&](const std::string& work, double target, const Work& ours, const Work& baseline) {
    table.row(C::name, kernel_in_use<C>(), group + " " + work, target, ours, baseline);
  };
  Inputs<typename C::Scalar> k;
  const FixedBase fixed(base());
  const auto power = [&](const auto& g, bool vartime) {
    if constexpr (detail::is_gt<T>) {
      keep(vartime ? pow_vartime(g, k()) : pow(g, k()));
    } else {
      keep(vartime ? mul_vartime(g, k()) : mul(g, k()));
    }
  };
  const Work single{[&] { power(base(), true); }};
  row("fixed base / variable base", 2, {[&] { power(fixed, false); }}, {[&] { power(base(), false); }});
  if (C::is_constant_time) row("fixed / variable base, vartime", 2, {[&] { power(fixed, true); }}, single);

  // Without lanes a batch is a loop of the single calls, so there is no target.
  const double with_lanes = kernel_in_use<C>() == Kernel::avx512 ? 1 : 0;
  constexpr std::size_t batch = 512;
  const auto values = filled(batch, base);
  const auto scalars = random_values<typename C::Scalar>(batch);
  const auto bytes = encode_each(values, T::default_form);
  std::vector<T> results(batch);
  const auto power_each = [&] {
    if constexpr (detail::is_gt<T>) {
      pow_each_vartime<C>(values, scalars, results);
    } else {
      mul_each_vartime<C>(values, scalars, results);
    }
  };
  row("batch / single powers", (C::is_symmetric ? 1.8 : 1) * with_lanes, {power_each, batch}, single);
  const auto fixed_each = [&] {
    detail::power_each<T>(fixed, scalars, results, {}, detail::Timing::promised);
  };
  const auto variable_each = [&] {
    detail::group_engine<T>().power_each(values, scalars, results, {}, detail::Timing::promised);
  };
  row("fixed / variable base, in a batch", C::is_symmetric || detail::is_gt<T> ? 0 : 3 * with_lanes,
      {fixed_each, batch}, {variable_each, batch});
  row("batch / single decodings", with_lanes, {[&] { decode_each(bytes, T::default_form, results); }, batch},
      {[one = base().encode()] { keep(T::decode(one)); }});

  const auto multi_of = [&](const std::vector<typename C::Scalar>& ks) {
    return Work{[bases = filled(ks.size(), base), ks] {
                  if constexpr (detail::is_gt<T>) {
                    keep(multi_pow_vartime(bases, ks));
                  } else {
                    keep(multi_mul_vartime(bases, ks));
                  }
                },
                ks.size()};
  };
  const auto multi = [&](std::size_t terms) { return multi_of(random_values<typename C::Scalar>(terms)); };
  row("1,000 terms / separate", C::is_symmetric ? 1.5 : 2, multi(1000), single);
  if (C::order_bits() > 200) {
    const auto short_ks = short_scalars<C>(1000);
    const auto short_power = [&, next = std::size_t{0}](const auto& g) mutable {
      if constexpr (detail::is_gt<T>) {
        keep(pow_vartime(g, short_ks[next++ % 64]));
      } else {
        keep(mul_vartime(g, short_ks[next++ % 64]));
      }
    };
    row("128-bit / full scalar", 1.15, {[&, run = short_power]() mutable { run(base()); }}, single);
    row("128-bit / full, fixed base", 1.15, {[&, run = short_power]() mutable { run(fixed); }},
        {[&] { power(fixed, true); }});
    for (const std::size_t terms : {std::size_t{16}, short_ks.size()}) {
      row("128-bit / full, " + std::to_string(terms) + " terms", 1.15,
          multi_of(std::vector(short_ks.data(), short_ks.data() + terms)), multi(terms));
    }
  }
  if constexpr (!C::is_symmetric && !detail::is_gt<T>) {
    const auto many = filled(1 << 14, base);
    const auto ks = random_values<typename C::Scalar>(many.size());
    row("2^14 terms on two threads / one", 1.8,
        {[&] { keep(multi_mul_vartime(many, ks, {.threads = 2})); }, many.size()},
        {[&] { keep(multi_mul_vartime(many, ks)); }, many.size()});
  }
  // Once for each kind of curve and group, since it takes long.
  if (C::order_bits() < 128 || std::is_same_v<C, Bn254Nogami>)
    row("100,000 terms / 1,000", 1, multi(100000), multi(1000));
}

template <class C>
void compare(const Comparison& table) {
  const auto row = [&](std::string_view work, double target, const Work& ours, const Work& baseline) {
    table.row(C::name, kernel_in_use<C>(), work, target, ours, baseline);
  };
  Workloads<C> w;
  const Work pairing{[&] { keep(pair(w.p(), w.q())); }};
  const auto ps = filled(64, w.p);
  const auto qs = filled(64, w.q);
  const typename C::Prepared prepared(w.q());
  // The whole product over its added pairs, which is more than each of them costs.
  row("added pair / pairing", C::is_symmetric ? 0 : 2,
      {[&] { keep(pair_product<C>(ps, qs)); }, ps.size() - 1}, pairing);
  row("prepared / plain Miller loop", C::is_symmetric ? 0 : 1.25,
      {[&] { keep(miller_loop(w.p(), prepared)); }}, {[&] { keep(miller_loop(w.p(), w.q())); }});
  row("64 prepared / plain pairs", C::is_symmetric ? 0 : 1.3,
      {[&, tables = std::vector<typename C::Prepared>(qs.begin(), qs.end())] {
         keep(pair_product<C>(ps, tables));
       },
       ps.size()},
      {[&] { keep(pair_product<C>(ps, qs)); }, ps.size()});
  row("batch / single pairings", C::is_symmetric || kernel_in_use<C>() == Kernel::avx512 ? 1 : 0, w.batch({}),
      w.pairing({}));
  const std::size_t size = w.batch_size({});
  if constexpr (C::is_symmetric) {
    row("pair in a product / in a batch", 1,
        {[many_ps = filled(size, w.p), many_qs = filled(size, w.q)] {
           keep(pair_product<C>(many_ps, many_qs));
         },
         size},
        w.batch({}));
  }
  const auto g = w.g();
  const Work in_gt{[g] { keep(g * g); }};
  row("field product / GT product", 1 / 1.3, {[f = g.to_field()] { keep(f * f); }}, in_gt);
  const auto affine = g.compress().torus();
  row("mixed product / GT product", 1 / 1.3,
      {[affine, projective = affine * affine] { keep(projective * affine); }}, in_gt);
  const auto p_bytes = encode_each(filled(size, w.p), Form::short_point);
  const auto q_bytes = encode_each(filled(size, w.q), Form::short_point);
  const auto decode_pairs = [&] {
    decode_each(p_bytes, Form::short_point, std::vector<typename C::G1>(size));
    decode_each(q_bytes, Form::short_point, std::vector<typename C::G2>(size));
  };
  row("decoding a batch / pairing it", 1, {decode_pairs, size}, w.batch({}));
  row("batch on two threads / one", 1.8, w.batch({.threads = 2}), w.batch({}));

  compare_powers(table, "G1", w.p);
  if constexpr (!C::is_symmetric) compare_powers(table, "G2", w.q);
  compare_powers(table, "GT", w.g);
}

}  // namespace
}  // namespace char3::bench

int main(int argc, char** argv) {
  return char3::bench::print_table(argc, argv, "plain", [](const auto& table) {
    char3::for_each_tuned_curve([&]<class C>(C) { char3::bench::compare<C>(table); });
  });
}
