// F_{p^12} as NTL's polynomials in w, from coefficients in Montgomery form.
#pragma once

#include <NTL/ZZ_pX.h>

#include "ntl.hpp"

namespace char3::test {

/// Makes p the modulus of NTL's ZZ_p.
template <class C>
struct TowerOracle {
  NTL::ZZ_pPush push;
  NTL::ZZ unit;  // what a number is multiplied by to leave Montgomery form
  NTL::ZZ_pX i = NTL::ZZ_pX(NTL::INIT_MONO, 6) - C::Parameters::non_residues[0].c0;
  NTL::ZZ_pX modulus = i * i - C::Parameters::i_squared;

  TowerOracle(const NTL::ZZ& p, NTL::ZZ inverse_of_radix) : push(p), unit(std::move(inverse_of_radix)) {}

  [[nodiscard]] NTL::ZZ_pX term(const NTL::ZZ& value, std::size_t is_imaginary,
                                std::size_t power_of_w) const {
    return (is_imaginary != 0 ? i : NTL::ZZ_pX(1)) * NTL::conv<NTL::ZZ_p>(value * unit)
           << static_cast<long>(power_of_w);
  }
};

}  // namespace char3::test
