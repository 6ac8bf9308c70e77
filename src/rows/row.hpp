// The rows of a fields file. Each function throws std::runtime_error with what is wrong with its row.
#pragma once

#include <string>
namespace char3::rows {

inline constexpr long largest_m = 2000;
inline constexpr long most_bits_of_p = 640;

struct TernaryRow {
  long m = 0;
  long k = 0;
  long b = 0;
  std::string cofactor;  // in decimal
};

/// y^2 = x^3 + b, with the non-residues i^2 and c0 + c1 i.
struct PrimeRow {
  std::string family;  // bn, bls12 or bls24
  std::string seed;    // an expression
  long b = 0;
  long i_squared = 0;
  long c0 = 0;
  long c1 = 0;
};

/// What follows from a PrimeRow.
struct PrimeFacts {
  std::string seed;  // in decimal
  long field_bits = 0;
  long order_bits = 0;
  bool is_d_type = false;
  std::string g1;  // the generators, in the short form
  std::string g2;
};

// These need NTL.
void check_arithmetic(const TernaryRow& row);
PrimeFacts facts_of(const PrimeRow& row);

}  // namespace char3::rows
