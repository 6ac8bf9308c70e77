// Marks secrets as undefined and computes with them, so that Valgrind or MemorySanitizer reports every branch
// and every address that depends on one. docs/security.md lists what is promised.
//
// Usage: char3_taint KERNEL [leak]. With `leak` it calls a variable-time function, which must be reported.
#include <char3/char3.hpp>

#include <iostream>

#if defined(CHAR3_WITHOUT_ASSEMBLY)
#include <sanitizer/msan_interface.h>
#define CHAR3_UNDEFINE __msan_poison
#define CHAR3_DEFINE __msan_unpoison
#else
#include <valgrind/memcheck.h>
#define CHAR3_UNDEFINE VALGRIND_MAKE_MEM_UNDEFINED
#define CHAR3_DEFINE VALGRIND_MAKE_MEM_DEFINED

// Valgrind runs the instructions of ADX but hides them from cpuid. This takes the place of the library's
// function.
bool char3::is_available(Kernel kernel) { return kernel != Kernel::avx2 && kernel != Kernel::avx512; }
#endif

namespace {

using namespace char3;

template <class T>
T secret(T value) {
  CHAR3_UNDEFINE(&value, sizeof value);
  return value;
}

template <class T>
T revealed(T value) {
  CHAR3_DEFINE(&value, sizeof value);
  return value;
}

/// Comparing is constant-time too; only the answer is revealed.
template <class T>
void require_equal(const T& a, const T& b, const char* what) {
  if (!revealed(a == b)) throw std::logic_error(std::string("a wrong result in ") + what);
}

/// On a kernel with lanes one more than a vector holds, so that both the lanes and the single routines run.
template <class T>
std::vector<T> batch_of(const T& value, const Options& on) {
  return std::vector<T>(on.kernel == Kernel::avx512 ? 9 : 2, value);
}

template <class C>
void check_scalars_and_fields(const typename C::Scalar& k, const typename C::Fp12& f) {
  using Scalar = typename C::Scalar;
  require_equal((k * k + k - -k) / k, k + Scalar(secret(std::int64_t{2})), "scalar arithmetic");
  require_equal(Scalar::reduce(k.encode()), Scalar::decode(k.encode()), "scalar bytes");
  require_equal(f.square() * f.inverse(), f.frobenius().conjugate() - f.conjugate().frobenius() + f,
                "the tower");
  const auto& a = f.c0.a0.re;
  require_equal(C::Fp::reduce(a.encode()).half() * C::Fp::constant(secret(std::int64_t{-2})), -a, "F_p");
}

template <class C, class P>
void check_points(const P& p, const typename C::Scalar& k, const Options& on) {
  const P product = mul(p, k, on);
  require_equal(product + p - p.doubled() + secret(P()), mul(FixedBase(p, on), k - 1, on), "multiples");
  auto results = batch_of(P(), on);
  mul_each<C>(batch_of(p, on), batch_of(k, on), results, on);
  require_equal(results[0], product, "mul_each");
  require_equal(p.template encode<Form::long_point>(on).size(), P::size(Form::long_point), "the long form");
}

template <class C>
void check_gt(const typename C::GT& g, const typename C::Scalar& k, const Options& on) {
  const auto power = pow(g, k, on);
  const auto compressed = g.compress(on);
  require_equal(pow(compressed, k, on), power, "a compressed power");
  require_equal(pow(FixedBase(g, on), k, on), power, "a fixed-base power");
  require_equal(power * compressed / compressed.decompress(on), power, "products in GT");
  auto results = batch_of(typename C::GT(), on);
  pow_each<C>(batch_of(g, on), batch_of(k, on), results, on);
  require_equal(results[0], power, "pow_each");
  for (const Form form : C::GT::forms) encode_each(results, form, on);
}

template <class C>
void check_pairings(const typename C::G1& p, const typename C::G2& q, const typename C::GT& e,
                    const Options& on) {
  require_equal(pair(p, q, on), e, "pair");
  for (const Algorithm algorithm : C::algorithms)
    require_equal(pair(p, q, {on.kernel, algorithm}), e, "an algorithm");
  const typename C::Prepared prepared(q, on);
  require_equal(final_exponentiation_exact(miller_loop(p, prepared, on), on), pair_exact(p, q, on),
                "pair_exact");
  auto ps = batch_of(secret(typename C::G1()), on);
  ps[1] = p;
  require_equal(pair_product<C>(ps, batch_of(q, on), on), e, "pair_product");
  auto results = batch_of(typename C::GT(), on);
  pair_each<C>(ps, batch_of(q, on), results, on);
  require_equal(results[1], e, "pair_each");
}

template <class C>
bool check(std::string_view kernel_name, bool leaks) {
  const auto* const kernel =
      std::find_if(C::kernels.begin(), C::kernels.end(), [&](Kernel k) { return name(k) == kernel_name; });
  if (kernel == C::kernels.end()) return false;
  const Options on{.kernel = *kernel};
  require_equal(kernel_in_use<C>(on), *kernel, "the choice of kernel");

  std::mt19937_64 generator(1);
  const auto k = secret(C::Scalar::random(generator));
  const auto p = C::G1::random(generator);
  const auto q = C::G2::random(generator);
  const auto e = pair(p, q);
  if (leaks) return !revealed(mul_vartime(p, k, on)).is_identity();
  check_scalars_and_fields<C>(k, secret(e.to_field()));
  check_points<C>(secret(p), k, on);
  check_points<C>(secret(q), k, on);
  check_gt<C>(secret(e), k, on);
  check_pairings<C>(secret(p), secret(q), secret(e), on);
  return true;
}

}  // namespace

int main(int argc, char** argv) try {
  int curves = 0;
  BnCurves::for_each([&]<class C>(C) { curves += argc > 1 && check<C>(argv[1], argc > 2) ? 1 : 0; });
  return curves > 0 ? 0 : 2;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
