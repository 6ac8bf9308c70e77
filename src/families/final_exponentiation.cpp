#include "families/final_exponentiation.hpp"

#include <algorithm>

#include "families/powers.hpp"

namespace char3::families::internal {
namespace {

/// The parameter from 1 to 12 that costs least.
template <class Cost>
long cheapest(const Cost& cost) {
  long best = 1;
  for (long n = 2; n <= 12; ++n) best = cost(n) < cost(best) ? n : best;
  return best;
}

/// Avanzi and Mihăilescu, "Generic efficient arithmetic algorithms for PAFFs". Each window of the digits is a
/// Horner scheme in the Frobenius map.
Cyclotomic avanzi_mihailescu(const Cyclotomic& m, const ZZX& digits) {
  const long bits = MaxBits(digits);
  const long width = cheapest([&](long w) { return (1L << w) + (deg(digits) + 1) * bits / w; });
  std::vector<Cyclotomic> table{m.one()};
  while (std::ssize(table) < 1L << width) table.push_back(table.back() * m);

  Cyclotomic result = m.one();
  for (long window = (bits + width - 1) / width; window-- > 0;) {
    for (long i = 0; i < width; ++i) result = result.square();
    Cyclotomic inner = m.one();
    for (long i = deg(digits); i >= 0; --i) {
      inner = inner.frobenius(1) *
              table[static_cast<std::size_t>(trunc_long(digits[i] >> (window * width), width))];
    }
    result = result * inner;
  }
  return result;
}

/// Kato, Nogami, Nekado and Morikawa, "Fast exponentiation in extension field with Frobenius mappings". The
/// digits are laid out in rows, and all columns of bits with one pattern are multiplied together first.
Cyclotomic nogami_kato(const Cyclotomic& m, const ZZX& digits) {
  const long bits = MaxBits(digits);
  const auto blocks_for = [&](long rows) { return (deg(digits) + rows) / rows; };
  const long rows =
      cheapest([&](long r) { return (blocks_for(r) * bits >> r) * ((1L << r) - 1) + (r << r) / 2; });
  const long blocks = blocks_for(rows);
  std::vector<Cyclotomic> squares{m};
  while (std::ssize(squares) < bits) squares.push_back(squares.back().square());

  std::vector<Cyclotomic> columns(std::size_t{1} << rows, m.one());
  for (long block = blocks; block-- > 0;) {
    for (Cyclotomic& column : columns) column = column.frobenius(1);
    for (long position = 0; position < bits; ++position) {
      std::size_t pattern = 0;
      for (long row = 0; row < rows; ++row)
        pattern |= static_cast<std::size_t>(bit(coeff(digits, row * blocks + block), position)) << row;
      if (pattern != 0) columns[pattern] = columns[pattern] * squares[static_cast<std::size_t>(position)];
    }
  }
  Cyclotomic result = m.one();
  for (long row = rows; row-- > 0;) {
    result = result.frobenius(blocks);
    for (std::size_t pattern = 0; pattern < columns.size(); ++pattern) {
      if ((pattern >> row & 1) != 0) result = result * columns[pattern];
    }
  }
  return result;
}

}  // namespace

std::optional<std::string> objection(const CurveData& curve, FinalExponentiation method) {
  if (method != FinalExponentiation::scott && method != FinalExponentiation::scott_power) return std::nullopt;
  if (!curve.family) return "Scott's method needs the polynomials of a family, and this curve has none";
  if (!curve.scott())
    return "Scott's method needs r(x) to divide Phi_k(p(x)), with a quotient whose denominator is prime to r";
  return std::nullopt;
}

Cyclotomic final_power(const CurveData& curve, const Fpk& f, FinalExponentiation method) {
  using enum FinalExponentiation;
  if (method == automatic) method = objection(curve, scott) ? interleaving : scott;
  if (method == naive) return {raised(f, (power(curve.p, curve.k) - 1) / curve.r)};

  const Cyclotomic m{frobenius_power(f, curve.easy_part)};
  if (method == scott || method == scott_power) {
    const ScottChain& chain = curve.scott().value();
    if (method == scott_power) return chain.apply(m);
    return frobenius_power(chain.apply(m), curve.split(inverse_or_zero(chain.power(), curve.r)));
  }

  const ZZ hard = evaluate(curve.cyclotomic, curve.p) / curve.r;
  if (method == hard_naive) return raised(m, hard);
  const ZZX digits = digits_in_base(hard, curve.p);
  if (method == interleaving) return frobenius_power(m, digits);
  return method == avanzi_mihailescu ? internal::avanzi_mihailescu(m, digits)
                                     : internal::nogami_kato(m, digits);
}

}  // namespace char3::families::internal
