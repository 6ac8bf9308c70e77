// The 254-bit BN curves and bls12_381 beside mcl, whose powers and multiples are variable-time.
#include <mcl/bn.hpp>

#include "versus.hpp"

namespace char3::bench {
namespace {

template <class Field>
Field random_in_mcl() {
  Field value;
  value.setByCSPRNG();
  return value;
}

/// Each step takes the result of the last, and writes it in place.
template <class Field, class Step>
Work chain(const Field& start, const Field& operand, Step step) {
  constexpr std::size_t steps = 1000;
  return {[=, x = start]() mutable {
            for (std::size_t i = 0; i < steps; ++i) step(x, operand);
            keep(x);
          },
          steps};
}

template <class Ours, class Theirs>
void add_arithmetic(Versus& versus, const std::string& kind) {
  const auto add = [&](const std::string& operation, auto step) {
    versus.add(
        kind + operation,
        [step](Workloads& /*work*/, const Options& /*on*/) {
          return chain(Ours::random(), Ours::random(), step);
        },
        [step] { return chain(random_in_mcl<Theirs>(), random_in_mcl<Theirs>(), step); });
  };
  add(" product", [](auto& x, const auto& y) { x *= y; });
  add(" sum", [](auto& x, const auto& y) { x += y; });
}

template <class Point>
Point hashed(std::size_t number) {
  Point point;
  if constexpr (std::is_same_v<Point, mcl::G1>) {
    mcl::hashAndMapToG1(point, &number, sizeof number);
  } else {
    mcl::hashAndMapToG2(point, &number, sizeof number);
  }
  return point;
}

mcl::Fp12 paired(const mcl::G1& p, const mcl::G2& q) {
  mcl::Fp12 e;
  mcl::pairing(e, p, q);
  return e;
}

template <class Theirs>
void add_powers(Versus& versus, GroupId group, Theirs (*make_base)()) {
  const auto theirs = [make_base] {
    return Work{[base = make_base(), k = runtime::Inputs<mcl::Fr>(64, random_in_mcl<mcl::Fr>)]() mutable {
      Theirs result;
      if constexpr (std::is_same_v<Theirs, mcl::Fp12>) {
        Theirs::pow(result, base, k());
      } else {
        Theirs::mul(result, base, k());
      }
      keep(result);
    }};
  };
  versus.add_power(group, constant_time, theirs);
  versus.add_power(group, detail::Timing::variable, theirs);
}

template <class P, class Theirs>
void add_points(Versus& versus, GroupId id, const std::string& group) {
  add_powers<Theirs>(versus, id, [] { return hashed<Theirs>(0); });

  const auto hash = [] {
    return Work{[number = std::size_t{0}]() mutable { keep(hashed<Theirs>(++number)); }};
  };
  const auto decode = [] {
    std::size_t number = 0;
    const runtime::Inputs<std::string> encodings(
        64, [&] { return hashed<Theirs>(++number).getStr(mcl::IoSerialize); });
    return Work{[next = encodings]() mutable {
      const std::string& bytes = next();
      if (Theirs().deserialize(bytes.data(), bytes.size()) == 0)
        throw std::logic_error("mcl refuses its own point");
    }};
  };
  add_hashes_and_decodings<P>(versus, group, hash, decode);

  add_multi_multiples<P>(versus, group, [](std::size_t count) {
    std::vector points(count, hashed<Theirs>(0));
    std::vector<mcl::Fr> scalars(count);
    for (std::size_t i = 1; i < count; ++i) points[i] += points[i - 1];
    std::ranges::generate(scalars, random_in_mcl<mcl::Fr>);
    Theirs::normalizeVec(points.data(), points.data(), count);
    return [=]() mutable {
      Theirs sum;
      Theirs::mulVec(sum, points.data(), scalars.data(), count);
    };
  });
}

/// mcl has one curve at a time.
void switch_to(const mcl::CurveParam& curve) {
  const bool is_bls = curve == mcl::BLS12_381;
  mcl::initPairing(curve);
  mcl::verifyOrderG1(is_bls);  // a BN curve has no other points
  mcl::verifyOrderG2(true);
  if (is_bls) mcl::setMapToMode(MCL_MAP_TO_MODE_HASH_TO_CURVE);
}

template <class C>
void register_mcl(Session& session, const mcl::CurveParam& curve) {
  Versus versus(session, "mcl", C::name, 21, [curve] { switch_to(curve); });
  versus.add_pairings(
      [] { return Work{[p = hashed<mcl::G1>(0), q = hashed<mcl::G2>(0)] { keep(paired(p, q)); }}; });
  add_points<typename C::G1, mcl::G1>(versus, GroupId::g1, "G1");
  add_points<typename C::G2, mcl::G2>(versus, GroupId::g2, "G2");
  add_powers<mcl::Fp12>(versus, GroupId::gt, [] { return paired(hashed<mcl::G1>(0), hashed<mcl::G2>(0)); });
  add_arithmetic<typename C::Scalar, mcl::Fr>(versus, "scalar");
  add_arithmetic<typename C::Fp, mcl::Fp>(versus, "F_p");
  versus.register_rounds();
}

}  // namespace
}  // namespace char3::bench

int main(int argc, char** argv) {
  using namespace char3::bench;
  return run_session(argc, argv, [](Session& session) {
    char3::for_each_prime_curve([&]<class C>(C) {
      if constexpr (C::name == "bls12_381") register_mcl<C>(session, mcl::BLS12_381);
      if constexpr (C::name == "alt_bn128") register_mcl<C>(session, mcl::BN_SNARK1);
      if constexpr (C::name == "bn254_nogami") register_mcl<C>(session, mcl::BN254);
    });
  });
}
