// F_{p^k} as NTL's polynomials in w, with no tower.
#pragma once

#include <NTL/ZZ_pX.h>

#include "ntl.hpp"

namespace char3::test {

/// Makes p the modulus of NTL's ZZ_p.
template <class C>
struct TowerOracle {
  using Spec = typename C::Parameters;
  static constexpr long k = Spec::Family::embedding_degree;
  NTL::ZZ_pPush push;
  NTL::ZZ unit;                                  // what a number is multiplied by to leave Montgomery form
  std::vector<NTL::ZZ_pX> basis{NTL::ZZ_pX(1)};  // of the field of the twist: 1, i, j, ij, ...
  NTL::ZZ_pX modulus;

  /// Each non-residue c0 + c1 g is a power of w.
  TowerOracle(const NTL::ZZ& p, NTL::ZZ inverse_of_radix) : push(p), unit(std::move(inverse_of_radix)) {
    long power = k;
    for (const auto [c0, c1] : Spec::non_residues) {
      const NTL::ZZ_pX g = (NTL::ZZ_pX(NTL::INIT_MONO, power /= 2) - c0) / c1;
      for (const NTL::ZZ_pX& lower : std::vector(basis)) basis.push_back(lower * g);
    }
    modulus = sqr(basis[1]) - Spec::i_squared;
  }

  [[nodiscard]] NTL::ZZ_pX term(const NTL::ZZ& value, std::size_t place, std::size_t power_of_w) const {
    return basis[place] * NTL::conv<NTL::ZZ_p>(value * unit) << static_cast<long>(power_of_w);
  }
};

}  // namespace char3::test
