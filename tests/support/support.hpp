// One suite for every curve and kernel.
#pragma once

#include <gtest/gtest.h>

#include <char3/char3.hpp>

#include <fstream>
#include <sstream>

#include "core/kernels.hpp"

namespace char3::test {

class Case : public testing::Test {
 public:
  Case(void (*body)(const Options&), Kernel kernel) : body_(body), kernel_(kernel) {}

 private:
  void TestBody() override {
    if (!is_available(kernel_)) GTEST_SKIP() << "this CPU cannot run the " << name(kernel_) << " kernel";
    body_({.kernel = kernel_});
  }
  void (*body_)(const Options&);
  Kernel kernel_;
};

inline void add_case(const char* test, std::string_view curve, Kernel kernel, void (*body)(const Options&)) {
  const std::string label = std::string(curve) + "/" + std::string(name(kernel));
  testing::RegisterTest(test, label.c_str(), nullptr, nullptr, __FILE__, __LINE__,
                        [=]() -> testing::Test* { return new Case(body, kernel); });
}

/// Every test starts from the same seed.
// NOLINTNEXTLINE(bugprone-random-generator-seed)
inline std::mt19937_64 seeded() { return std::mt19937_64(20040601); }

template <class T>
std::vector<T> random_values(std::size_t count, std::mt19937_64& generator) {
  std::vector<T> values(count);
  for (T& value : values) value = T::random(generator);
  return values;
}

/// The group law and powers of any of the three groups, under one name.
template <class T>
T combine(const T& a, const T& b) {
  if constexpr (detail::is_gt<T>) {
    return a * b;
  } else {
    return a + b;
  }
}

template <class Base, class Scalar>
auto power(const Base& g, const Scalar& k, const Options& options = {}) {
  if constexpr (requires { pow(g, k); }) {
    return pow(g, k, options);
  } else {
    return mul(g, k, options);
  }
}

template <class Base, class Scalar>
auto power_vartime(const Base& g, const Scalar& k, const Options& options = {}) {
  if constexpr (requires { pow(g, k); }) {
    return pow_vartime(g, k, options);
  } else {
    return mul_vartime(g, k, options);
  }
}

template <class T>
void power_each(std::span<const T> bases, std::span<const detail::ScalarOf<T>> ks, std::span<T> out,
                const Options& options = {}) {
  if constexpr (detail::is_gt<T>) {
    pow_each<typename T::Curve>(bases, ks, out, options);
  } else {
    mul_each<typename T::Curve>(bases, ks, out, options);
  }
}

template <class T>
auto multi_power(const std::vector<T>& bases, std::span<const detail::ScalarOf<T>> ks,
                 const Options& options = {}) {
  if constexpr (detail::GtBase<T>) {
    return multi_pow_vartime(bases, ks, options);
  } else {
    return multi_mul_vartime(bases, ks, options);
  }
}

template <class T>
auto regular_multi_power(const std::vector<T>& bases, std::span<const detail::ScalarOf<T>> ks,
                         const Options& options = {}) {
  if constexpr (detail::GtBase<T>) {
    return multi_pow(bases, ks, options);
  } else {
    return multi_mul(bases, ks, options);
  }
}

template <class T>
auto combine_all(const std::vector<T>& values, const Options& options = {}) {
  if constexpr (detail::GtBase<T>) {
    return product(values, options);
  } else {
    return sum(values, options);
  }
}

/// first, first step, first step^2, ..., which are cheaper than random values.
template <class T>
std::vector<T> progression(const T& first, const T& step, std::size_t count) {
  std::vector<T> values{first};
  while (values.size() < count) values.push_back(combine(values.back(), step));
  values.resize(count);
  return values;
}

template <class GT>
auto compressed_each(const std::vector<GT>& values, const Options& options = {}) {
  std::vector<typename GT::Curve::Compressed> all(values.size());
  compress_each(values, all, options);
  return all;
}

/// As the known answers spell it.
template <class T>
std::string group_name() {
  return detail::is_gt<T> ? "gt" : std::is_same_v<T, typename T::Curve::G1> ? "g1" : "g2";
}

template <class C>
bool has_lanes(Kernel kernel) {
  return core::row_of(kernel).has_lanes.on(C::is_symmetric);
}

/// Whether the embedding degree is above 12. Such a curve is several times slower, and takes shorter batches.
template <class C>
inline constexpr bool is_large = C::GT::size(Form::full) > 12 * C::G1::Field::size;

/// On a large curve the portable kernel is left to the known answers, and to serve as the reference.
template <class C>
std::vector<Kernel> kernels_to_test() {
  const bool skips_portable = is_large<C> && C::kernels.size() > 1 && is_available(Kernel::adx);
  return {C::kernels.begin() + (skips_portable ? 1 : 0), C::kernels.end()};
}

/// Calls visit(T()) for each distinct group of C.
template <class C, class Visit>
void for_each_group(const Visit& visit) {
  visit(typename C::G1());
  if constexpr (!C::is_symmetric) visit(typename C::G2());
  visit(typename C::GT());
}

/// The first curve of each kind.
template <class Visit>
void for_each_sample_curve(const Visit& visit) {
  const auto first_of = [&]<class... Curves>(CurveList<Curves...>) {
    if constexpr (sizeof...(Curves) > 0) visit(std::tuple_element_t<0, std::tuple<Curves...>>());
  };
  first_of(TernaryCurves());
  first_of(BnCurves());
  first_of(BlsCurves());
}

/// Visits the curve C if this build has it.
template <class C>
struct IfBuilt {
  template <class Visit>
  static void for_each(const Visit& visit) {
    for_each_prime_curve([&]<class Built>(Built curve) {
      if constexpr (std::is_same_v<Built, C>) visit(curve);
    });
  }
};

/// `on` with every method of T, and for GT in both representations.
template <class T>
std::vector<Options> every_method(Options on) {
  std::vector<Options> all{on};
  for (const Method method : T::methods) {
    on.method = method;
    for (const auto representation : {Representation::field, Representation::torus}) {
      on.representation = representation;
      all.push_back(on);
      if (!detail::is_gt<T>) break;
    }
  }
  return all;
}

template <class Error, class Work>
std::string message_of(const Work& work) {
  try {
    work();
  } catch (const Error& error) {
    return error.what();
  }
  return "nothing was thrown";
}

/// The words of each line of a file in tests/vectors; nothing if there is no such file.
inline std::vector<std::vector<std::string>> read_vectors(const std::string& stem) {
  std::ifstream file(std::string(CHAR3_VECTORS) + "/" + stem + ".txt");
  std::vector<std::vector<std::string>> lines;
  for (std::string line; std::getline(file, line);) {
    std::istringstream words(line);
    lines.emplace_back(std::istream_iterator<std::string>(words), std::istream_iterator<std::string>());
  }
  return lines;
}

}  // namespace char3::test

#define EXPECT_SAYS(Error, statement, words)       \
  EXPECT_PRED_FORMAT2(testing::IsSubstring, words, \
                      char3::test::message_of<Error>([&] { static_cast<void>(statement); }))

// NOLINTBEGIN(bugprone-macro-parentheses,bugprone-throwing-static-initialization): it registers as TEST does
#define CHAR3_TEST_OVER(Name, for_each, kernels)                               \
  template <class C>                                                           \
  void Name(const Options& on);                                                \
  const bool Name##_is_added = (for_each([]<class C>(C) {                      \
                                  for (const Kernel kernel : (kernels)) {      \
                                    add_case(#Name, C::name, kernel, Name<C>); \
                                  }                                            \
                                }),                                            \
                                true);                                         \
  template <class C>                                                           \
  void Name([[maybe_unused]] const Options& on)
// NOLINTEND(bugprone-macro-parentheses,bugprone-throwing-static-initialization)

/// The body sees the curve as C, and options that name the kernel as `on`.
#define KERNEL_TEST(Name) CHAR3_TEST_OVER(Name, for_each_tuned_curve, kernels_to_test<C>())
#define TERNARY_KERNEL_TEST(Name) CHAR3_TEST_OVER(Name, TernaryCurves::for_each, C::kernels)
#define PRIME_KERNEL_TEST(Name) CHAR3_TEST_OVER(Name, for_each_prime_curve, kernels_to_test<C>())

/// For what does not depend on the kernel.
#define CURVE_TEST(Name) CHAR3_TEST_OVER(Name, for_each_tuned_curve, std::array{Kernel::automatic})
#define TERNARY_TEST(Name) CHAR3_TEST_OVER(Name, TernaryCurves::for_each, std::array{Kernel::automatic})
#define PRIME_TEST(Name) CHAR3_TEST_OVER(Name, for_each_prime_curve, std::array{Kernel::automatic})

/// For code of the public headers that is the same on every curve, and slow to compile for each.
#define SAMPLE_TEST(Name) CHAR3_TEST_OVER(Name, for_each_sample_curve, std::array{Kernel::automatic})
