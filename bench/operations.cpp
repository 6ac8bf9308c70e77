// Every operation of every tuned curve.
#include <NTL/lzz_pE.h>

#include "register.hpp"

namespace char3::bench {
namespace {

template <class C>
Workloads<C>& inputs() {
  static Workloads<C> all;
  return all;
}

template <class F>
void add_field(const std::string& label, const F& a, const F& b) {
  add(label + "/sum", Work{[=] { keep(a + b); }});
  add(label + "/product", Work{[=] { keep(a * b); }});
  add(label + "/square", Work{[=] { keep(a.square()); }});
  add(label + "/inverse", Work{[=] { keep(a.inverse()); }});
  if constexpr (requires { a.cube(); }) add(label + "/cube", Work{[=] { keep(a.cube()); }});
  if constexpr (requires { a.cube_root(); }) add(label + "/cube_root", Work{[=] { keep(a.cube_root()); }});
  if constexpr (requires { a.sqrt(); }) add(label + "/sqrt", Work{[=] { keep(a.sqrt()); }});
  if constexpr (requires { a.frobenius(); }) add(label + "/frobenius", Work{[=] { keep(a.frobenius()); }});
}

Work ntl_product(int m, int k) {
  NTL::zz_p::init(3);
  NTL::zz_pX trinomial(2);
  SetCoeff(trinomial, k);
  SetCoeff(trinomial, m);
  NTL::zz_pE::init(trinomial);
  return {[a = NTL::random_zz_pE(), b = NTL::random_zz_pE(), product = NTL::zz_pE()]() mutable {
    mul(product, a, b);
  }};
}

/// The public field types, whose products are those of the fastest kernel.
template <class C>
void add_fields() {
  const std::string label = with(std::string(C::name), kernel_in_use<C>());
  const auto a = C::GT::random().to_field();
  const auto b = C::GT::random().to_field();
  if constexpr (C::is_symmetric) {
    add_field(label + "/fq", a.c0.a0, b.c0.a0);
    add_field(label + "/fq3", a.c0, b.c0);
    add_field(label + "/fq6", a, b);
    add(std::string(C::name) + "/ntl/fq/product",
        [] { return ntl_product(C::Parameters::m, C::Parameters::k); });
  } else {
    add_field(label + "/fp", a.c0.a0.re, b.c0.a0.re);
    add_field(label + "/fp2", a.c0.a0, b.c0.a0);
    add_field(label + "/fp6", a.c0, b.c0);
    add_field(label + "/fp12", a, b);
  }
}

template <class T>
void add_group(const std::string& label, const Options& on, Inputs<T>& value) {
  auto& k = inputs<typename T::Curve>().k;
  const auto power = [&](const Options& options) {
    return Work{[&value, &k, options] {
      if constexpr (detail::is_gt<T>) {
        keep(pow_vartime(value(), k(), options));
      } else {
        keep(mul_vartime(value(), k(), options));
      }
    }};
  };
  add(label + "/power/auto", power(on));
  for (const Method method : T::methods) {
    Options options{.kernel = on.kernel, .method = method};
    if constexpr (!detail::is_gt<T>) add(with(label + "/power", method), power(options));
    for (const Representation representation : {Representation::field, Representation::torus}) {
      options.representation = representation;
      if constexpr (detail::is_gt<T>)
        add(with(with(label + "/power", method), representation), power(options));
    }
  }
  for (const Form form : T::forms) {
    add(with(label + "/encode", form), Work{[&value, form, on] { keep(value().encode(form, on)); }});
    add(with(label + "/decode", form),
        Work{[bytes = value().encode(form), on] { keep(T::decode(bytes, on)); }});
  }
  add(label + "/hash", Work{[&k, on] { keep(T::hash(k().encode(), "benchmark", on)); }});
}

template <class C>
void add_kernel(const Options& on) {
  const std::string label = with(std::string(C::name), on.kernel);
  Workloads<C>& w = inputs<C>();
  const auto add_pairing = [&](Algorithm algorithm) {
    const Options options{.kernel = on.kernel, .algorithm = algorithm};
    add(with(label + "/pair", algorithm), w.pairing(options));
    if (C::is_symmetric && algorithm != Algorithm::automatic) return;
    add(with(label + "/miller_loop", algorithm),
        Work{[&w, options] { keep(miller_loop(w.p(), w.q(), options)); }});
  };
  add_pairing(Algorithm::automatic);
  std::ranges::for_each(C::algorithms, add_pairing);
  add(label + "/pair_each", [&w, on] { return w.batch(on); })->Repetitions(6);
  add(label + "/miller_loop/prepared",
      Work{[&w, on, q = Prepared<C>(w.q())] { keep(miller_loop(w.p(), q, on)); }});
  add(label + "/final_exponentiation",
      Work{[on, f = miller_loop(w.p(), w.q())] { keep(final_exponentiation(f, on)); }});
  add(label + "/gt/power/compressed",
      Work{[&w, on, g = w.g().compress()] { keep(pow_vartime(g, w.k(), on)); }});
  add_group(label + "/g1", on, w.p);
  if constexpr (!C::is_symmetric) add_group(label + "/g2", on, w.q);
  add_group(label + "/gt", on, w.g);
}

}  // namespace

void add_tuned_curves() {
  for_each_tuned_curve([]<class C>(C) {
    add_fields<C>();
    for (const Kernel kernel : C::kernels) {
      if (is_available(kernel)) add_kernel<C>({.kernel = kernel});
    }
  });
}

}  // namespace char3::bench
