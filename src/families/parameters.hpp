// A curve's parameters, from the `key = value` lines of one section of a curve file.
#pragma once

#include <char3/families/curve_file.hpp>

#include <map>

#include "families/integers.hpp"

namespace char3::families::internal {

using Progress = CurveFile::Progress;

constexpr long most_bits_of_p = 4096;

/// A line of a file that is not blank, without its comment.
struct Line {
  std::string text;
  std::size_t number = 0;
};

struct Section {
  struct Entry {
    std::string value;
    std::size_t line = 0;
    std::string written_as{};  // the file's name for the key; may be empty if it is the same
  };

  std::string name;
  std::string source;  // empty if it came from no file
  std::size_t line = 0;
  std::map<std::string, Entry, std::less<>> entries;

  /// Throws CurveError, at the line of `key` if it has one.
  [[noreturn]] void fail(std::string_view key, const std::string& problem) const;
  [[noreturn]] void fail_at(std::size_t at, const std::string& problem) const;
};

/// In lower case, as names and keys are compared.
std::string folded(std::string_view text);

/// Undoes what editors, word processors and spreadsheets put in place of plain characters.
std::string in_plain_characters(std::string_view text);

/// Text with no [name] line is one section, named after the stem of `source`. A section in PBC's form keeps
/// PBC's keys, among them `type`. Throws CurveError.
std::vector<Section> read_sections(std::string_view text, std::string_view source);

struct Polynomials {
  RationalPolynomial p;
  RationalPolynomial r;
  RationalPolynomial t;
  ZZ x0;
  ZZ r_cofactor;
};

struct Parameters {
  std::string name;
  std::string construction;
  long level = 0;  // 0 if not given
  long k = 0;
  long discriminant = 0;  // 0 if not given
  std::optional<Polynomials> family;
  ZZ p;
  ZZ r;
  ZZ t;
  ZZ a;
  ZZ b;
  ZZX modulus;
  long twist_degree = 1;
  ZZX ate_vector;
  ZZX twisted_vector;       // zero if the twist's degree is 1 or 2
  bool g2_from_g1 = false;  // whether the generator and the hashes of G2 are the images of those of G1

  /// What a section leaves out is derived, and what it gives is checked; the costly checks only if it is not
  /// built in. Throws CurveError.
  static Parameters from(const Section& section, bool is_built_in, const Progress& progress = {});

  [[nodiscard]] std::string to_text() const;
  /// Whether 4p - t^2, which is positive, is D times a square, or D is not given.
  [[nodiscard]] bool fits_discriminant() const {
    const ZZ gap = 4 * p - sqr(t);
    return discriminant == 0 || sqr(SqrRoot(gap / discriminant)) * discriminant == gap;
  }
  /// y^2 = x^3 + x with p = 3 mod 4. Another vector than ±r would make the default pairing a power of PBC's.
  [[nodiscard]] bool is_symmetric() const {
    return p % 4 == 3 && IsOne(a % p) && IsZero(b % p) && deg(ate_vector) == 0 && abs(ate_vector[0]) == r;
  }
  /// T^e, where T = t - 1 and e is k over the degree of the twist.
  [[nodiscard]] ZZ twisted_loop() const { return power(t - 1, k / twist_degree); }
  /// X^2 - tX + p, which the Frobenius map of the curve satisfies.
  [[nodiscard]] ZZX frobenius_polynomial() const {
    return ZZX(NTL::INIT_MONO, 2) - ZZX(NTL::INIT_MONO, 1, t) + p;
  }
};

}  // namespace char3::families::internal
