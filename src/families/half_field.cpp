#include "families/half_field.hpp"

#include <algorithm>

namespace char3::families::internal {

HalfField::HalfField(const Field& field) : sigma_(field(ZZX(NTL::INIT_MONO, 1))) {
  sigma_ = (sigma_ - sigma_.frobenius(field.k / 2)) * field(2).inverse();
  std::vector<Fpk> traces;
  for (long i = 0; i < field.k; ++i) {
    const Fpk monomial = field(ZZX(NTL::INIT_MONO, i));
    traces.push_back(monomial + monomial.frobenius(field.k / 2));
  }
  for (long column = 0; column < field.k; ++column) {
    const auto entry = [&](const Fpk& row) { return field(ZZX(coeff(row.coefficients(), column))); };
    const auto found =
        std::find_if(traces.begin(), traces.end(), [&](const Fpk& row) { return !entry(row).is_zero(); });
    if (found == traces.end()) continue;
    const Fpk pivot = *found * entry(*found).inverse();
    for (auto* rows : {&traces, &basis_}) {
      for (Fpk& row : *rows) row -= pivot * entry(row);
    }
    pivots_.push_back(column);
    basis_.push_back(pivot);
  }
}

ZZX HalfField::compress(const Fpk& g) const {
  const Fpk c = sigma_ * (g.one() + g) * (g.one() - g).inverse();
  ZZX coordinates;
  for (std::size_t i = 0; i < pivots_.size(); ++i)
    SetCoeff(coordinates, static_cast<long>(i), coeff(c.coefficients(), pivots_[i]));
  return coordinates;
}

Fpk HalfField::decompress(const ZZX& coordinates) const {
  const Field& field = sigma_.field();
  Fpk c = field(0);
  for (long i = 0; i <= deg(coordinates); ++i)
    c += basis_[static_cast<std::size_t>(i)] * field(ZZX(coordinates[i]));
  return c.is_zero() ? c.one() : (c - sigma_) * (c + sigma_).inverse();
}

}  // namespace char3::families::internal
