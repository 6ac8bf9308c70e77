// The C++ that declares the curve of a row, as a call of char3_add_row() in Fields.cmake.
#pragma once

#include <cctype>
#include <sstream>

#include "rows/row.hpp"

using char3::rows::PrimeFacts;
using char3::rows::PrimeRow;
using char3::rows::TernaryRow;

/// f3_97 is F3_97.
inline std::string ternary_type(std::string name) {
  for (char& c : name) c = static_cast<char>(std::toupper(c));
  return name;
}

/// bls12_377 is Bls12_377, and alt_bn128 is AltBn128.
inline std::string prime_type(const std::string& name) {
  std::string type;
  for (const char c : name) {
    const bool starts_word = c >= 'a' && (type.empty() || type.back() == '_');
    if (starts_word && !type.empty()) type.pop_back();
    type += starts_word ? static_cast<char>(std::toupper(c)) : c;
  }
  return type;
}

inline std::string declaration(const std::string& name, const TernaryRow& row) {
  const std::string type = ternary_type(name);
  std::ostringstream out;
  out << "char3_add_row(ternary " << name << ' ' << type << " ON [=[\n\n"
      << "/// The parameters of " << type << ".\n"
      << "struct " << type << "Parameters {\n"
      << "  static constexpr std::string_view name = \"" << name << "\";  ///< in the command\n"
      << "  static constexpr int m = " << row.m << ";  ///< the degree of the field\n"
      << "  static constexpr int k = " << row.k << ";  ///< of t^m + t^k + 2\n"
      << "  static constexpr int b = " << row.b << ";  ///< of y^2 = x^3 - x + b\n"
      << "  static constexpr std::string_view cofactor = \"" << row.cofactor << "\";  ///< in decimal\n"
      << "};\n\n"
      << "/// The curve over F_{3^" << row.m << "}. Broken: not for secrets.\n"
      << "using " << type << " = TernaryCurve<" << type << "Parameters>;\n]=])\n";
  return out.str();
}

inline std::string declaration(const std::string& name, const PrimeRow& row, const PrimeFacts& facts) {
  const std::string type = prime_type(name);
  const bool is_bn = row.family == "bn";
  const bool is_negative = facts.seed[0] == '-';
  const bool has_kernels = facts.field_bits > 128;
  const bool is_broken = facts.order_bits <= 128;
  std::ostringstream out;
  out << "char3_add_row(" << (is_bn ? "bn " : "bls ") << name << ' ' << type << (has_kernels ? " ON" : " OFF")
      << " [=[\n\n"
      << "/// \\cond\n"
      << "struct " << type << "Parameters : prime::Defaults {\n"
      << "  using Family = prime::" << (is_bn ? "Bn" : "Bls<" + row.family.substr(3) + ">") << ";\n"
      << "  static constexpr std::string_view name = \"" << name << "\";\n"
      << "  static constexpr prime::Seed u = " << (is_negative ? "-" : "") << "prime::Seed::from_decimal(\""
      << facts.seed.substr(is_negative ? 1 : 0) << "\");\n"
      << "  static constexpr int b = " << row.b << ";\n"
      << "  static constexpr int i_squared = " << row.i_squared << ";\n"
      << "  static constexpr std::array non_residues{prime::NonResidue{" << row.c0 << ", " << row.c1 << "}"
      << (row.family == "bls24" ? ", prime::NonResidue{0, 1}" : "") << "};\n"
      << "  static constexpr prime::Twist twist = prime::Twist::" << (facts.is_d_type ? "d_type" : "m_type")
      << ";\n"
      << (has_kernels ? "" : "  static constexpr std::array kernels{Kernel::portable};\n")
      << "  static constexpr Security security"
      << (is_broken ? "{true, 0, \"broken: its group is too small\"};\n" : "{false, 0, \"not rated\"};\n")
      << "  static constexpr std::string_view g1 = \"" << facts.g1 << "\";\n"
      << "  static constexpr std::string_view g2 = \"" << facts.g2 << "\";\n"
      << "};\n"
      << "/// \\endcond\n\n"
      << "/// The curve of a row, over a field of " << facts.field_bits << " bits.\n"
      << "using " << type << " = " << (is_bn ? "Bn" : "Bls") << "Curve<" << type << "Parameters>;\n]=])\n";
  return out.str();
}
