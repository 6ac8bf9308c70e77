#include "families/pbc_file.hpp"

#include <char3/ternary/curves.hpp>

#include <algorithm>
#include <boost/algorithm/string.hpp>
#include <sstream>

#include "families/section_values.hpp"

namespace char3::families::internal {
namespace {

struct PbcType {
  std::string_view name;
  long k;
  std::string_view keys;   // with a space after each; those of the tower follow
  std::string_view tower;  // all of these or none
};

constexpr std::array<PbcType, 4> pbc_types{{
    {"a", 2, "q h r exp2 exp1 sign1 sign0 ", ""},
    {"d", 6, "q n h r a b k nk hk ", "coeff0 coeff1 coeff2 nqr"},
    {"f", 12, "q r b ", "beta alpha0 alpha1"},
    {"g", 10, "q n h r a b k nk hk ", "coeff0 coeff1 coeff2 coeff3 coeff4 nqr"},
}};

/// PBC parts words by white space. Copies from programs also have `=` or `:`, and the `\n` of a string.
std::vector<std::string> words_of(std::string_view line) {
  std::string text = boost::replace_all_copy(folded(line), "\\n", " ");
  std::replace_if(text.begin(), text.end(), boost::is_any_of("=:,;"), ' ');
  std::istringstream words(text);
  return {std::istream_iterator<std::string>(words), {}};
}

/// Type i is y^2 = x^3 - x + 1 over F_3[x]/(x^m + x^t + 2), with n2 times n points.
std::string advice_for_type_i(const Section& pbc) {
  const auto value = [&](const std::string& key) {
    return pbc.entries.contains(key) ? pbc.entries.at(key).value.substr(0, 1000) : key;
  };
  const auto allows = [&](const std::string& key, const std::string& ours) {
    return !pbc.entries.contains(key) || value(key) == ours;
  };
  std::string advice = "add the row `f3_" + value("m") + " " + value("m") + " " + value("t") + " +1 " +
                       value("n2") + "` to the fields file, fields.txt, and build again";
  std::string same;
  TernaryCurves::for_each([&]<class C>(C) {
    using Spec = typename C::Parameters;
    if (value("m") != std::to_string(Spec::m)) return;
    if (Spec::b > 0 && allows("t", std::to_string(Spec::k)) && allows("n", C::order())) same = Spec::name;
    advice +=
        ". This build has another curve with that m: " + std::string(Spec::name) + ", " + C::description();
  });
  return same.empty() ? advice : "this is the built-in curve " + same + "; use that name, without the file";
}

const PbcType& type_of(const Section& pbc) {
  const std::string& name = pbc.entries.at("type").value;
  for (const PbcType& type : pbc_types) {
    if (type.name == name) return type;
  }
  const std::string choice = "; types a, d, f and g load";
  if (name == "a1") pbc.fail("type", "PBC's type a1 has a composite order, and r must be prime" + choice);
  if (name == "e") pbc.fail("type", "PBC's type e has embedding degree 1, and k must be at least 2" + choice);
  if (name == "i") {
    pbc.fail("type", "PBC's type i has characteristic three, which a curve file cannot have: " +
                         advice_for_type_i(pbc));
  }
  pbc.fail("type", "PBC has no type '" + name.substr(0, 40) + "'" + choice +
                       ", and a family such as bn is given as `family = bn`");
}

/// Type a writes r a second time, as 2^exp2 + sign1 2^exp1 + sign0.
void check_solinas_form(const SectionValues& pbc) {
  if (!pbc.has("exp2") || !pbc.has("exp1") || !pbc.has("sign1") || !pbc.has("sign0")) return;
  const auto power_of_two = [&](const std::string& key) {
    return NTL::power2_ZZ(pbc.small_integer(key, 0, most_bits_of_p));
  };
  pbc.require(pbc.integer("r") ==
                  power_of_two("exp2") + pbc.integer("sign1") * power_of_two("exp1") + pbc.integer("sign0"),
              "exp2", "r is not 2^exp2 + sign1 * 2^exp1 + sign0");
}

/// nk is the number of points over F_{q^k}, and hk is nk / r^2.
void check_extension_order(const SectionValues& pbc, const ZZ& q, long k) {
  if (!pbc.has("nk")) return;
  if (pbc.has("hk")) {
    pbc.require(pbc.integer("hk") * sqr(pbc.integer("r")) == pbc.integer("nk"), "hk",
                "hk times r^2 is not nk");
  }
  if (!pbc.has("n")) return;
  const ZZ t = q + 1 - pbc.integer("n");
  ZZ before(2);
  ZZ trace = t;  // of the i-th power of the Frobenius map
  for (long i = 1; i < k; ++i) before = std::exchange(trace, t * trace - q * before);
  pbc.require(pbc.integer("nk") == power(q, k) + 1 - trace, "nk",
              "nk is not the number of points over F_{q^k} that q and n give");
}

/// Types d and g adjoin a root x of f = x^d + ... + coeff0, for odd d = k/2, and then sqrt(nqr). This is the
/// minimal polynomial of X = x sqrt(nqr). It is even, as -f(x) f(-x) is, which keeps the twist's points
/// sparse.
ZZX modulus_of_quadratic_tower(const SectionValues& pbc, long d) {
  ZZX f(NTL::INIT_MONO, d);
  ZZX mirrored = f;  // -f(-x)
  for (long i = 0; i < d; ++i) {
    SetCoeff(f, i, pbc.integer("coeff" + std::to_string(i)));
    SetCoeff(mirrored, i, i % 2 == 0 ? -f[i] : f[i]);
  }
  ZZX modulus = f * mirrored;
  for (long i = 0; i < d; ++i) modulus[2 * i] *= power(pbc.integer("nqr"), d - i);
  return modulus;
}

/// Type f has X^6 + alpha0 + alpha1 sqrt(beta) = 0.
ZZX modulus_of_sextic_tower(const SectionValues& pbc) {
  return sqr(ZZX(NTL::INIT_MONO, 6) + pbc.integer("alpha0")) -
         sqr(pbc.integer("alpha1")) * pbc.integer("beta");
}

/// The x0 of a BN curve, for which q - r = 6 x0^2; nothing for another curve.
std::optional<ZZ> bn_seed(const ZZ& q, const ZZ& r) {
  const ZZ size = SqrRoot(abs(q - r) / 6);
  ExpansionBudget budget;
  const auto p = RationalPolynomial::parse(boost::erase_all_copy(Family::named("bn").p, " "), budget);
  for (const ZZ& x0 : {size, -size}) {
    if (p.at(x0) == q && q - r == 6 * sqr(x0)) return x0;
  }
  return std::nullopt;
}

}  // namespace

bool is_pbc_text(std::span<const Line> lines) {
  return std::ranges::any_of(lines, [](const Line& line) {
    return folded(line.text.substr(0, line.text.find_first_of(" =:,;"))) == "type";
  });
}

void read_pbc_entries(std::span<const Line> lines, Section& section) {
  std::string key;
  std::size_t key_line = 0;
  for (const Line& line : lines) {
    for (const std::string& word : words_of(line.text)) {
      const bool is_number = boost::is_any_of("0123456789+-")(word[0]);
      if (key.empty()) {
        if (is_number) {
          section.fail_at(line.number,
                          "expected a key of PBC's, not a number; write each number as one word on one line");
        }
        key = word;
        key_line = line.number;
        continue;
      }
      if (!is_number && key != "type")
        section.fail_at(key_line, "expected a key of PBC's and a number, at '" + key.substr(0, 40) + "'");
      if (!section.entries.emplace(key, Section::Entry{word, key_line}).second)
        section.fail_at(key_line, key.substr(0, 40) + " is given twice; put a [name] line before each curve");
      key.clear();
    }
  }
  if (!key.empty()) section.fail_at(key_line, key.substr(0, 40) + " has no value");

  const PbcType& type = type_of(section);
  const std::string keys = boost::trim_copy(std::string(type.keys).append(type.tower));
  for (const auto& [name, entry] : section.entries) {
    if (!boost::contains(" type " + keys + " ", " " + name + " ")) {
      section.fail(name, "unknown key '" + name.substr(0, 40) + "'; those of PBC's type " +
                             std::string(type.name) + " are " + boost::replace_all_copy(keys, " ", ", "));
    }
  }
}

Section translated_from_pbc(const Section& pbc) {
  const KeptRandomStream stream;
  const PbcType& type = type_of(pbc);
  const SectionValues given(pbc);
  const ZZ q = given.integer("q");
  given.require(q > 3 && NumBits(q) <= most_bits_of_p, "q",
                "q must be a prime above 3 of at most 4,096 bits");
  given.require(!given.has("k") || given.integer("k") == type.k, "k",
                "PBC's type " + std::string(type.name) + " has k = " + std::to_string(type.k));

  Section curve{pbc.name, pbc.source, pbc.line, {}};
  const auto set = [&](const char* key, const std::string& value) { curve.entries[key] = {value}; };
  const auto copy = [&](const std::string& from, const char* to) {
    if (!given.has(from)) given.fail_for_lack_of(from);
    curve.entries[to] = {pbc.entries.at(from).value, pbc.entries.at(from).line, from};
  };
  set("construction", "PBC type " + std::string(type.name));
  set("k", std::to_string(type.k));
  copy("q", "p");
  copy("r", "r");
  if (given.has("n")) copy("n", "points");
  if (given.has("h")) copy("h", "h");

  if (type.name == "a") {
    given.require(q % 4 == 3, "q", "PBC's type a has q = 3 mod 4");
    check_solinas_form(given);
    set("t", "0");
    set("a", "1");
    set("modulus", "X^2 + 1");
  } else if (type.name == "f") {
    copy("b", "b");
    if (const auto x0 = bn_seed(q, given.integer("r"))) {
      set("family", "bn");
      set("x0", decimal(*x0));
    }
  } else {
    copy("a", "a");
    copy("b", "b");
    check_extension_order(given, q, type.k);
  }

  const std::vector<std::string> tower = words_of(type.tower);
  if (std::ranges::any_of(tower, [&](const std::string& key) { return given.has(key); })) {
    ZZX modulus =
        type.name == "f" ? modulus_of_sextic_tower(given) : modulus_of_quadratic_tower(given, type.k / 2);
    for (ZZ& c : modulus.rep) c = balanced(c, q);
    curve.entries["modulus"] = {RationalPolynomial{modulus}.to_string('x'), pbc.entries.at(tower[0]).line,
                                "the tower of " + boost::join(tower, ", ")};
  }
  return curve;
}

}  // namespace char3::families::internal
