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
    const auto ours = [&](const Options& /*on*/) { return chain(Ours::random(), Ours::random(), step); };
    versus.add(kind + operation, ours, chain(random_in_mcl<Theirs>(), random_in_mcl<Theirs>(), step));
  };
  add(" product", [](auto& x, const auto& y) { x *= y; });
  add(" sum", [](auto& x, const auto& y) { x += y; });
}

template <class Theirs>
void add_powers(Versus& versus, GroupId group, const Theirs& base) {
  const Work theirs{[base, k = runtime::Inputs<mcl::Fr>(64, random_in_mcl<mcl::Fr>)]() mutable {
    Theirs result;
    if constexpr (std::is_same_v<Theirs, mcl::Fp12>) {
      Theirs::pow(result, base, k());
    } else {
      Theirs::mul(result, base, k());
    }
    keep(result);
  }};
  versus.add_power(group, constant_time, theirs);
  versus.add_power(group, detail::Timing::variable, theirs);
}

template <class P, class Theirs>
void add_points(Versus& versus, GroupId id, const std::string& group,
                void (*hash)(Theirs&, const void*, std::size_t)) {
  auto hashed = [hash, number = std::size_t{0}]() mutable {
    Theirs point;
    hash(point, &++number, sizeof number);
    return point;
  };
  const Theirs step = hashed();
  add_powers(versus, id, step);

  const runtime::Inputs<std::string> encodings(64, [&] { return hashed().getStr(mcl::IoSerialize); });
  add_hashes_and_decodings<P>(versus, group, {[hashed]() mutable { keep(hashed()); }},
                              {[next = encodings]() mutable {
                                const std::string& bytes = next();
                                if (Theirs().deserialize(bytes.data(), bytes.size()) == 0)
                                  throw std::logic_error("mcl refuses its own point");
                              }});

  add_multi_multiples<P>(versus, group, [&](const Terms<P>& terms) {
    std::vector points(terms.points.size(), step);
    std::vector<mcl::Fr> scalars(points.size());
    for (std::size_t i = 1; i < points.size(); ++i) points[i] += points[i - 1];
    std::ranges::generate(scalars, random_in_mcl<mcl::Fr>);
    Theirs::normalizeVec(points.data(), points.data(), points.size());
    return [=]() mutable {
      Theirs sum;
      Theirs::mulVec(sum, points.data(), scalars.data(), points.size());
    };
  });
}

template <class C>
void time_mcl(const Session& session, const mcl::CurveParam& curve) {
  const bool is_bls = curve == mcl::BLS12_381;
  mcl::initPairing(curve);
  mcl::verifyOrderG1(is_bls);  // a BN curve has no other points
  mcl::verifyOrderG2(true);
  if (is_bls) mcl::setMapToMode(MCL_MAP_TO_MODE_HASH_TO_CURVE);
  mcl::G1 p;
  mcl::G2 q;
  mcl::Fp12 e;
  mcl::hashAndMapToG1(p, "p");
  mcl::hashAndMapToG2(q, "q");
  mcl::pairing(e, p, q);

  Versus versus(session, "mcl", C::name, 21);
  versus.add_pairings({[&] { mcl::pairing(e, p, q); }});
  add_points<typename C::G1, mcl::G1>(versus, GroupId::g1, "G1", mcl::hashAndMapToG1);
  add_points<typename C::G2, mcl::G2>(versus, GroupId::g2, "G2", mcl::hashAndMapToG2);
  add_powers(versus, GroupId::gt, e);
  add_arithmetic<typename C::Scalar, mcl::Fr>(versus, "scalar");
  add_arithmetic<typename C::Fp, mcl::Fp>(versus, "F_p");
  versus.run();
}

}  // namespace
}  // namespace char3::bench

int main(int argc, char** argv) {
  using namespace char3::bench;
  return run_session(argc, argv, [](Session& session) {
    char3::BlsCurves::for_each([&]<class C>(C) {
      if constexpr (C::name == "bls12_381") time_mcl<C>(session, mcl::BLS12_381);
    });
    time_mcl<char3::AltBn128>(session, mcl::BN_SNARK1);
    time_mcl<char3::Bn254Nogami>(session, mcl::BN254);
  });
}
