// The C interface: the calls on values. Each checks its buffers, and hands over to the same call of an
// AnyCurve.
#include <char3/detail/spans.hpp>

#include <functional>

#include "c/status.hpp"

namespace char3::c {
namespace {

/// The buffers of a call, as it was given them.
struct Call {
  const char3_curve* curve;
  void* out;
  std::size_t out_size;
  const void* a;
  std::size_t a_size;
  const void* b = nullptr;
  std::size_t b_size = 0;
};

template <class... Types>
struct OneOf {
  template <class Visit>
  static void visit(const Values& values, const Input& in, const Visit& work) {
    with_type_in<Types...>(values, in, [&]<class T>(const T& /*type*/) { work(values.read<T>(in)); });
  }
};
using Points = OneOf<AnyG1, AnyG2>;
using Targets = OneOf<AnyGT, AnyCompressed>;

/// What the second input must hold, given the type T of the first.
template <class T>
using Same = OneOf<T>;
template <class T>
using SameGroup = std::conditional_t<detail::AnyTarget<T>, Targets, OneOf<T>>;
template <class T>
using Scalars = OneOf<AnyScalar>;
template <class T>
using SecondPoints = OneOf<AnyG2>;
template <class T>
struct Nothing;

/// work(values, as) or work(values, as, bs), for two inputs of equal lengths.
template <class First, template <class> class Second, class Work>
char3_status with_inputs(const Call& call, const Work& work) {
  return on_curve(call.curve, [&](const Values& values) {
    First::visit(values, {call.a, call.a_size, "the first input"}, [&]<class T>(const std::vector<T>& as) {
      if constexpr (std::is_same_v<Second<T>, Nothing<T>>) {
        work(values, as);
      } else {
        require((call.a_size == 0) == (call.b_size == 0), "only one of the two inputs is empty");
        Second<T>::visit(values, {call.b, call.b_size, "the second input"}, [&](const auto& bs) {
          detail::require_equal_lengths(as.size(), bs.size());
          work(values, as, bs);
        });
      }
    });
  });
}

/// batch(results, inputs...) fills a result for each input. It has the type Result<T>.
template <class First, template <class> class Second, template <class> class Result, class Batch>
char3_status in_batch(const Call& call, const Batch& batch) {
  return with_inputs<First, Second>(
      call, [&]<class T>(const Values& values, const std::vector<T>& as, const auto&... bs) {
        const Output output(call.out, call.out_size, "out");
        values.require_room(output, kind_of<Result<T>>, as.size());
        std::vector<Result<T>> results(as.size());
        if (!as.empty()) batch(results, as, bs...);
        values.write(output, results);
      });
}

template <class First, template <class> class Second, template <class> class Result, class Operation>
char3_status one_by_one(const Call& call, const Operation& operation) {
  return in_batch<First, Second, Result>(call, [&](auto& results, const auto&... inputs) {
    for (std::size_t i = 0; i < results.size(); ++i) results[i] = operation(inputs[i]...);
  });
}

template <class T>
using Itself = T;
template <class T>
using Uncompressed = std::conditional_t<detail::AnyTarget<T>, AnyGT, T>;
template <class T>
using InGt = AnyGT;
template <class T>
using AsCompressed = AnyCompressed;

/// fold(inputs...) gives the one result. That of no inputs is 1, and a sum of no points has no group.
template <class First, template <class> class Second, template <class> class Result, class Fold>
char3_status into_one(const Call& call, const Fold& fold) {
  return with_inputs<First, Second>(
      call, [&]<class T>(const Values& values, const std::vector<T>& as, const auto&... bs) {
        require(!as.empty() || std::is_same_v<Result<T>, AnyGT>,
                "there must be at least one point, to tell the group");
        const Output output(call.out, call.out_size, "out");
        values.require_room(output, kind_of<Result<T>>, 1);
        values.write(output, std::vector{as.empty() ? Result<T>::identity(values.curve()) : fold(as, bs...)});
      });
}

/// Whether holds(inputs[i]...) for every i. It does not stop at the first that fails.
template <template <class> class Second, class Holds>
char3_status for_all(const Call& call, int* answer, const Holds& holds) {
  using Any = OneOf<AnyScalar, AnyG1, AnyG2, AnyGT, AnyCompressed>;
  return with_inputs<Any, Second>(call, [&](const Values& /*values*/, const auto& as, const auto&... bs) {
    require(answer != nullptr, "answer is a null pointer");
    int all = 1;
    for (std::size_t i = 0; i < as.size(); ++i) all &= int{holds(as[i], bs[i]...)};
    *answer = all;
  });
}

using Summands = OneOf<AnyScalar, AnyG1, AnyG2>;
using Factors = OneOf<AnyScalar, AnyGT, AnyCompressed>;

}  // namespace
}  // namespace char3::c

using namespace char3;
using namespace char3::c;

char3_status char3_equal(const char3_curve* curve, int* answer, const void* a, size_t a_size, const void* b,
                         size_t b_size) {
  return for_all<SameGroup>({curve, nullptr, 0, a, a_size, b, b_size}, answer,
                            []<class X, class Y>(const X& x, const Y& y) {
                              using Common = std::conditional_t<std::is_same_v<X, Y>, X, AnyGT>;
                              return Common(x) == Common(y);
                            });
}

char3_status char3_is_identity(const char3_curve* curve, int* answer, const void* a, size_t a_size) {
  return for_all<Nothing>({curve, nullptr, 0, a, a_size}, answer, []<class T>(const T& x) {
    if constexpr (std::is_same_v<T, AnyScalar>) {
      return x.is_zero();
    } else {
      return x.is_identity();
    }
  });
}

char3_status char3_add(const char3_curve* curve, void* out, size_t out_size, const void* a, size_t a_size,
                       const void* b, size_t b_size) {
  return one_by_one<Summands, Same, Itself>({curve, out, out_size, a, a_size, b, b_size}, std::plus());
}

char3_status char3_subtract(const char3_curve* curve, void* out, size_t out_size, const void* a,
                            size_t a_size, const void* b, size_t b_size) {
  return one_by_one<Summands, Same, Itself>({curve, out, out_size, a, a_size, b, b_size}, std::minus());
}

char3_status char3_negate(const char3_curve* curve, void* out, size_t out_size, const void* a,
                          size_t a_size) {
  return one_by_one<Summands, Nothing, Itself>({curve, out, out_size, a, a_size}, std::negate());
}

char3_status char3_multiply(const char3_curve* curve, void* out, size_t out_size, const void* a,
                            size_t a_size, const void* b, size_t b_size) {
  return one_by_one<Factors, SameGroup, Uncompressed>({curve, out, out_size, a, a_size, b, b_size},
                                                      std::multiplies());
}

char3_status char3_invert(const char3_curve* curve, void* out, size_t out_size, const void* a,
                          size_t a_size) {
  return one_by_one<Factors, Nothing, Itself>({curve, out, out_size, a, a_size},
                                              [](const auto& x) { return x.inverse(); });
}

char3_status char3_compress(const char3_curve* curve, void* out, size_t out_size, const void* a,
                            size_t a_size) {
  return in_batch<OneOf<AnyGT>, Nothing, AsCompressed>(
      {curve, out, out_size, a, a_size}, [](auto& results, const auto& gs) { compress_each(gs, results); });
}

char3_status char3_decompress(const char3_curve* curve, void* out, size_t out_size, const void* a,
                              size_t a_size) {
  return in_batch<OneOf<AnyCompressed>, Nothing, InGt>(
      {curve, out, out_size, a, a_size}, [](auto& results, const auto& cs) { decompress_each(cs, results); });
}

char3_status char3_mul(const char3_curve* curve, void* out, size_t out_size, const void* points,
                       size_t points_size, const void* scalars, size_t scalars_size) {
  return in_batch<Points, Scalars, Itself>(
      {curve, out, out_size, points, points_size, scalars, scalars_size},
      [](auto& results, const auto& ps, const auto& ks) { mul_each(ps, ks, results); });
}

char3_status char3_mul_vartime(const char3_curve* curve, void* out, size_t out_size, const void* points,
                               size_t points_size, const void* scalars, size_t scalars_size) {
  return in_batch<Points, Scalars, Itself>(
      {curve, out, out_size, points, points_size, scalars, scalars_size},
      [](auto& results, const auto& ps, const auto& ks) { mul_each_vartime(ps, ks, results); });
}

char3_status char3_pow(const char3_curve* curve, void* out, size_t out_size, const void* bases,
                       size_t bases_size, const void* scalars, size_t scalars_size) {
  return in_batch<Targets, Scalars, InGt>(
      {curve, out, out_size, bases, bases_size, scalars, scalars_size},
      [](auto& results, const auto& gs, const auto& ks) { pow_each(gs, ks, results); });
}

char3_status char3_pow_vartime(const char3_curve* curve, void* out, size_t out_size, const void* bases,
                               size_t bases_size, const void* scalars, size_t scalars_size) {
  return in_batch<Targets, Scalars, InGt>(
      {curve, out, out_size, bases, bases_size, scalars, scalars_size},
      [](auto& results, const auto& gs, const auto& ks) { pow_each_vartime(gs, ks, results); });
}

char3_status char3_sum(const char3_curve* curve, void* out, size_t out_size, const void* points,
                       size_t points_size) {
  return into_one<Points, Nothing, Itself>({curve, out, out_size, points, points_size},
                                           [](const auto& ps) { return sum(ps); });
}

char3_status char3_multi_mul(const char3_curve* curve, void* out, size_t out_size, const void* points,
                             size_t points_size, const void* scalars, size_t scalars_size) {
  return into_one<Points, Scalars, Itself>({curve, out, out_size, points, points_size, scalars, scalars_size},
                                           [](const auto& ps, const auto& ks) { return multi_mul(ps, ks); });
}

char3_status char3_multi_mul_vartime(const char3_curve* curve, void* out, size_t out_size, const void* points,
                                     size_t points_size, const void* scalars, size_t scalars_size) {
  return into_one<Points, Scalars, Itself>(
      {curve, out, out_size, points, points_size, scalars, scalars_size},
      [](const auto& ps, const auto& ks) { return multi_mul_vartime(ps, ks); });
}

char3_status char3_product(const char3_curve* curve, void* out, size_t out_size, const void* values,
                           size_t values_size) {
  return into_one<Targets, Nothing, InGt>({curve, out, out_size, values, values_size},
                                          [](const auto& gs) { return product(gs); });
}

char3_status char3_multi_pow(const char3_curve* curve, void* out, size_t out_size, const void* bases,
                             size_t bases_size, const void* scalars, size_t scalars_size) {
  return into_one<Targets, Scalars, InGt>({curve, out, out_size, bases, bases_size, scalars, scalars_size},
                                          [](const auto& gs, const auto& ks) { return multi_pow(gs, ks); });
}

char3_status char3_multi_pow_vartime(const char3_curve* curve, void* out, size_t out_size, const void* bases,
                                     size_t bases_size, const void* scalars, size_t scalars_size) {
  return into_one<Targets, Scalars, InGt>(
      {curve, out, out_size, bases, bases_size, scalars, scalars_size},
      [](const auto& gs, const auto& ks) { return multi_pow_vartime(gs, ks); });
}

char3_status char3_pair(const char3_curve* curve, void* out, size_t out_size, const void* ps, size_t ps_size,
                        const void* qs, size_t qs_size) {
  return in_batch<OneOf<AnyG1>, SecondPoints, InGt>(
      {curve, out, out_size, ps, ps_size, qs, qs_size},
      [](auto& results, const auto& firsts, const auto& seconds) { pair_each(firsts, seconds, results); });
}

char3_status char3_pair_product(const char3_curve* curve, void* out, size_t out_size, const void* ps,
                                size_t ps_size, const void* qs, size_t qs_size) {
  return into_one<OneOf<AnyG1>, SecondPoints, InGt>(
      {curve, out, out_size, ps, ps_size, qs, qs_size},
      [](const auto& firsts, const auto& seconds) { return pair_product(firsts, seconds); });
}
