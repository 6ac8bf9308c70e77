// Curve files as people save them, and what is said of bad ones.
#include <NTL/ZZ_pE.h>
#include <NTL/lzz_pXFactoring.h>

#include <boost/algorithm/string.hpp>
#include <set>

#include "support.hpp"

namespace char3::families::test {
namespace {

const std::string& clean_text() {
  static const std::string text = small_curves().at(2).to_text();
  return text;
}

/// With another value for one key.
std::string with(const std::string& key, const std::string& value, std::string text = clean_text()) {
  const std::size_t start = text.find("\n" + key + " = ") + key.size() + 4;
  return text.replace(start, text.find('\n', start) - start, value);
}

TEST(Families, FilesAsPeopleSaveThemGiveTheSameCurve) {
  using boost::replace_all_copy;
  const std::string& clean = clean_text();
  for (const std::string& text : {"\xef\xbb\xbf" + replace_all_copy(clean, "\n", "\r\n"),
                                  replace_all_copy(clean, "\n", "\r"),
                                  replace_all_copy(clean, " = ", "="),
                                  replace_all_copy(clean, " ", "\t"),
                                  replace_all_copy(clean, " ", "\xc2\xa0"),
                                  replace_all_copy(clean, "\n", "  # a [comment] = 1\n\n  "),
                                  replace_all_copy(clean, "-", "\xe2\x88\x92"),
                                  replace_all_copy(clean, "^", "**"),
                                  replace_all_copy(clean, "*", ""),
                                  boost::to_upper_copy(clean),
                                  boost::trim_copy(clean),
                                  replace_all_copy(clean, " = ", ": "),
                                  replace_all_copy(replace_all_copy(clean, "=", ":="), "\n", ";\n"),
                                  clean.substr(clean.find('\n')),
                                  with("D", "-3"),
                                  with("x0", "-0xB9"),
                                  with("x0", "-(3*2^6 - 7)"),
                                  with("p(x)", "(x - 1)^2 (x^4 - x^2 + 1)/3 + x"),
                                  clean + "; x0 = 4\n",
                                  "# Br\xe9zing\n; \x96\n" + clean + "construction = Br\xc3\xa9zing # \xe9",
                                  with("optimal_ate_vector", "[-185, -1]"),
                                  boost::erase_first_copy(clean, "a = 0\n"),
                                  with("optimal_ate_vector", "\"-185, -1\""),
                                  replace_all_copy(clean, "\n", "; "),
                                  replace_all_copy(clean, "\n", ","),
                                  replace_all_copy(clean, "\n", " "),
                                  clean + "construction = Barreto, Lynn and Scott; k = 12"}) {
    EXPECT_EQ(Curve::parse(text).at(0), small_curves().at(2)) << text;
  }
  EXPECT_EQ(Curve::from_family(Family::named("BLS12"), "-0xd201000000010000"),
            Curve::named("Research-BLS12-381"));
}

TEST(Families, LoadingNamesWhatIsWrong) {
  const std::string mnt = small_curves().at(5).to_text();
  const std::string bls = "[c]\nfamily = bls12\n";
  for (const auto& [text, words] : std::vector<std::pair<std::string, std::string>>{
           {with("p", "2919", mnt), "f:3: curve mnt6: p is not a prime"},
           {with("p", "2^4096 + 1", mnt), "4097 bits, above the limit"},
           {with("k", "65", mnt), "f:2: curve mnt6: k must be from 2 to 64"},
           {with("k", "12", mnt), "the embedding degree is 6, not k = 12"},
           {with("t", "-51", mnt), "r does not divide"},
           {with("t", "200", mnt), "Hasse"},
           {with("b", "8", mnt), "does not have p + 1 - t points"},
           {with("a", "0", with("b", "0", mnt)), "singular"},
           {with("modulus", "X^6 - 1", mnt), "reducible"},
           {with("modulus", "X^5 - 2", mnt), "monic of degree k"},
           {with("modulus", "X^6 -", mnt), "modulus: expected a number, x or ( at the end"},
           {with("x0", "d201"), "put 0x before hex"},
           {with("x0", "2^2^99"), "expected an operator"},
           {with("x0", "7^99999"), "32,768 bits"},
           {with("x0", "1/0"), "other than 0"},
           {"[c]\nk=3\np=11\nr=7\nt=-2\na=-3\nb=-1", "does not have p + 1 - t points"},
           {with("twist_degree", "6", mnt), "degree is 2"},
           {with("p", "2,917", mnt), "inside a number"},
           {with("p", "2917.0", mnt), "at '.0'"},
           {with("optimal_ate_vector", "-184 -1"), "does not give a multiple of r"},
           {with("optimal_ate_vector", "1 0 -1 0 1"), "degenerate"},
           {with("r", "7"), "r is not r(x0)"},
           {with("D", "1"), "D times a square"},
           {bls + "x0 = 5", "p(x0) is not an integer"},
           {bls + "x0 = 7", "f:3: curve c: p(x0) is not a prime"},
           {bls + "x0 = 2^5000", "over 4,096 bits"},
           {bls, "x0 is missing"},
           {"[c]\nfamily = e11\nx0 = 8834", "r is not prime; r_cofactor"},
           {"[c]\nfamily = bls13", "f:2: curve c: there is no family named 'bls13'; choose from: bn"},
           {bls + "x0 = 4; xo = 4", "f:3: unknown key 'xo'"},
           {bls + "x0 = 2 + 2 = 4", "x0: expected an operator at '=4'"},
           {"[c]\nconstruction = MNT; k = 6", "k is missing; a construction takes the rest of its line"},
           {bls + "xo = 4", "f:3: unknown key 'xo'"},
           {bls + "x0 = 4\nX0 = 4", "f:4: x0 is given twice"},
           {bls + "[C]", "already a curve"},
           {"k = 4\n[c]", "f:1: expected a [name]"},
           {"[c]\nk 4", "key = value"},
           {"# nothing", "no curves"},
           {bls + "x0 = 4\nconstruction = Br\xe9zing", "f:4: the line is not UTF-8"},
           {"[caf\xe9]", "f:1: the line is not UTF-8"},
           {bls + "construction = \x1b[1m", "f:3: the line has a control character"},
           {"\xff\xfe[", "UTF-16"}}) {
    const std::string& input = text;
    EXPECT_SAYS(CurveError, Curve::parse(input, "f"), words);
  }
  // An excerpt of 12 bytes ends inside this character.
  EXPECT_EQ(char3::test::message_of<CurveError>([&] {
              Curve::parse(bls + "x0 = 4.0000000000\xc3\xa9");
            }).find('\xc3'),
            std::string::npos);
  EXPECT_SAYS(CurveError, Curve::load("missing"), "cannot read missing: No such file");
  EXPECT_SAYS(CurveError, Curve::load("/dev/zero"), "1 MiB");
  EXPECT_SAYS(CurveError, Curve::named("e10"), "choose from: e9, e11");
}

TEST(Families, AFileChecksOnlyTheCurveThatIsAskedFor) {
  const auto file =
      CurveFile::parse("[bad]\nk = 1\n[Good]\np = 7549; a = 0; b = 1; r = 157; k = 6; t = 14", "f");
  EXPECT_EQ(file.names(), (std::vector<std::string_view>{"bad", "Good"}));
  std::vector<std::string> steps;
  EXPECT_EQ(file.curve("good", [&](std::string_view step) { steps.emplace_back(step); }).order(), "157");
  EXPECT_EQ(steps.at(0), "testing that p is prime");
  EXPECT_SAYS(CurveError, file.curve("bad"), "f:2: curve bad: k must be from 2 to 64");
  EXPECT_SAYS(CurveError, file.curve("other"), "f: there is no curve named 'other'; choose from: bad, Good");
}

/// Over NTL's current small prime field.
std::string first_irreducible(long k) {
  for (const bool is_binomial : {true, false}) {
    for (long c = 1; c<200; c = c> 0 ? -c : 1 - c) {
      const long constant = is_binomial ? -c : c;
      const NTL::zz_pX f =
          NTL::zz_pX(NTL::INIT_MONO, k) + NTL::zz_pX(NTL::INIT_MONO, 1, is_binomial ? 0 : 1) + constant;
      if (DetIrredTest(f) == 0) continue;
      return "X^" + std::to_string(k) + (is_binomial ? "" : " + X") + (constant < 0 ? " - " : " + ") +
             std::to_string(std::abs(constant));
    }
  }
  return "none";
}

/// The section of y^2 = x^3 + b for D = 3, or of y^2 = x^3 + ax for D = 1, with a prime factor of its order
/// whose embedding degree is at most 12, and what its derivation must find, by plain counting and plain
/// searches.
struct Searched {
  std::string text;
  std::string expected;
};

std::vector<Searched> searched_over(long p) {
  const NTL::zz_pPush field(p);
  std::vector<Searched> all;
  for (const long d : {1, 3}) {
    std::set<long> traces{0};
    for (long c = 1; c < 40; ++c) {
      long t = 0;
      for (long x = 0; x < p; ++x)
        t -= Jacobi(NTL::ZZ((x * x % p * x + (d == 3 ? c : c * x)) % p), NTL::ZZ(p));
      if (!traces.insert(t).second) continue;
      for (long r = 7; r < 200; ++r) {
        if (NTL::ProbPrime(r) == 0 || (p + 1 - t) % r != 0) continue;
        long k = 1;
        while (k <= 12 && NTL::PowerMod(p % r, k, r) != 1) ++k;
        if (k == 1 || k > 12) continue;
        std::ostringstream text;
        text << "[c]\nD = " << d << "; k = " << k << "; p = " << p << "; r = " << r << "; t = " << t;
        all.push_back({text.str(), "\na = " + std::to_string(d == 1 ? c : 0) +
                                       "\nb = " + std::to_string(d == 3 ? c : 0) +
                                       "\nmodulus = " + first_irreducible(k) + "\n"});
      }
    }
  }
  return all;
}

TEST(Families, SearchesFindTheLeastCoefficientAndTheFirstModulus) {
  int loaded = 0;
  int trinomials = 0;
  for (long p = 967; p < 1200; p = NTL::NextPrime(p + 1)) {  // from 1,000 on, points are not counted
    for (const auto& [text, expected] : searched_over(p)) {
      try {
        EXPECT_PRED_FORMAT2(testing::IsSubstring, expected, Curve::parse(text).at(0).to_text());
        ++loaded;
        trinomials += expected.find("+ X") != std::string::npos ? 1 : 0;
      } catch (const CurveError& error) {
        const std::string_view why = error.what();  // such tiny curves fail other checks too
        EXPECT_TRUE(why.find("r^2 divides") != why.npos || why.find("degenerate") != why.npos) << text << why;
      }
    }
  }
  EXPECT_GT(trinomials, 10);
  EXPECT_GT(loaded - trinomials, 10);
}

TEST(Families, AFileWithoutSectionsTakesItsOwnName) {
  for (const auto& [source, name] : std::map<std::string, std::string>{{"dir.d/toy-1.2.curve", "toy-1.2"},
                                                                       {"my [toy] #1.txt", "my_toy_1"},
                                                                       {"<text>", "text"},
                                                                       {"\xd0\xba.txt", "curve"},
                                                                       {"", "curve"}}) {
    const Curve curve = Curve::parse("p = 7549; b = 1; r = 157", source).at(0);
    EXPECT_EQ(curve.name(), name);
    EXPECT_EQ(Curve::parse(curve.to_text()).at(0).name(), name);
  }
}

TEST(Families, OtherNamesOfKeysGiveTheSameCurve) {
  const Curve toy = Curve::parse("p = 7549; a = 0; b = 1; r = 157; k = 6; t = 14").at(0);  // 7536 points
  for (const char* text :
       {"p = 7549; A = 0; B = 1; n = 157; k = 6; t = 14", "q = 7549; b = 1; n = 7536; k = 6",
        "q = 7549; b = 1; n = 7536; r = 157", "p = 7549; b = 1; order = 7536; cofactor = 48",
        "p = 7549; b = 1; n = 157; h = 48", "p = 7549; b = 1; N = 7536; n = 157",
        "p = 7549; b = 1; N = 157; n = 7536", "p = 7549; b = 1; q = 157", "q = 7549; b = 1; p = 157",
        "p = 7549; q = 7549; prime = 7549; b = 1; r = 157", "modulus = 7549; COEFF_B = 1; curve_order = 157",
        "field size: 7549, a4: 0, a6: 1, ell: 157, embedding degree: 6, Frobenius-trace: 14",
        "p = 7549; b = 1; cardinality = 7536; subgroup order = 157", "p = 7549; D = -3; r = 157; h = 48"}) {
    EXPECT_EQ(Curve::parse(text).at(0), toy) << text;
  }
  const Curve bn = small_curves().at(0);
  for (const std::string& text : std::vector<std::string>{
           "family = bn; u = 20", "family = bn; seed = 20", "family = bn; z = 20; h = 1; n = " + bn.order(),
           "family = bn; x = 20; q = " + bn.order(), "family = bn; t = 20; p = " + bn.characteristic(),
           "D = 3; u = 20; q(u) = 36u^4+36u^3+24u^2+6u+1; n(U) = 36U^4+36U^3+18U^2+6U+1; t(z) = 6z^2+1"}) {
    EXPECT_EQ(Curve::parse(text).at(0), bn) << text;
  }
}

TEST(Families, KeysThatDisagreeOrLeaveAChoiceSaySo) {
  const std::string toy = "p = 7549; b = 1\n";
  for (const auto& [text, words] : std::vector<std::pair<std::string, std::string>>{
           {toy + "r = 157; n = 7537", "f:2: curve f: wrong order: n is neither r nor the number of points"},
           {toy + "n = 158", "n is neither a prime order r nor the number of points"},
           {toy + "r = 157; q = 163", "q is neither p, r nor the number of points"},
           {toy + "t = 14; points = 7693", "points is not the number of points that the other keys give"},
           {toy + "n = 157; t = 14; h = 49", "h times r is not the number of points"},
           {toy + "n = 157; h = 1", "h times r is outside Hasse's bound"},
           {toy + "n = 7536; h = 5", "h does not divide"},
           {toy + "n = 7536; h = 0", "must be positive"},
           {toy + "n = 163", "r does not divide the number of points (n is read as r)"},
           {toy + "r = 0", "r is not a prime"},
           {toy + "n = 7536", "r is missing, and the number of points does not settle it"},
           {toy + "h = 48", "r is missing"},
           {toy + "prime = 7559", "f:2: p and prime both stand for p"},
           {toy + "x = 5", "x0 needs a family"},
           {"p = 7549; D = 3; r = 157", "t is missing, and r leaves a choice"},
           {"p = 2^127 - 1; a = 1; b = 1; r = 157", "t is missing, and r leaves a choice"},
           {"p = 2917; a = 13; b = 7; n = 2971; h = 1; k = 12", "the embedding degree is 6, not k = 12"},
           {"p = 2^256 - 2^32 - 977; b = 7; n = 2^256 - 0x14551231950b75fc4402da1732fc9bebf",  // secp256k1
            "the embedding degree is over 64, and k must be from 2 to 64"},
           {"family = bn; t = 20", "if yours is the seed, call it x0"},
           {"family = bn; u = 2^5000", "x0 has over 4,096 bits (u is read as x0)"}}) {
    const std::string& input = text;
    EXPECT_SAYS(CurveError, Curve::parse(input, "f"), words);
  }
}

/// The value of a key in a curve's text.
std::string value_in(const Curve& curve, const std::string& key) {
  const std::string text = curve.to_text();
  const std::size_t start = text.find("\n" + key + " = ") + key.size() + 4;
  return text.substr(start, text.find('\n', start) - start);
}

/// With each small prime factor of its order as r, a curve loads without t exactly as it does with it.
void check_derived_trace(long p, long a, long b, int& loaded) {
  long t = 0;
  for (long x = 0; x < p; ++x) t -= Jacobi(NTL::ZZ((x * x % p * x + a * x + b) % p), NTL::ZZ(p));
  for (long r = 7; r < 200; r = NTL::NextPrime(r + 1)) {
    if ((p + 1 - t) % r != 0) continue;
    std::ostringstream text;
    text << "p = " << p << "; a = " << a << "; b = " << b << "; r = " << r;
    std::optional<Curve> expected;
    try {
      expected = Curve::parse(text.str() + "; t = " + std::to_string(t)).at(0);
    } catch (const CurveError&) {
      EXPECT_THROW(Curve::parse(text.str()), CurveError) << text.str();
      continue;
    }
    EXPECT_EQ(Curve::parse(text.str()).at(0), *expected) << text.str();
    ++loaded;
  }
}

TEST(Families, ADerivedTraceIsTheCountedOne) {
  int loaded = 0;
  for (long p : {991, 997, 1009, 1013, 1019}) {  // from 1,000 on, points are not counted
    for (long c = 1; c < 8; ++c) {
      for (const auto& [a, b] : {std::pair(0L, c), {c, 0L}, {c, 1L}}) check_derived_trace(p, a, b, loaded);
    }
  }
  EXPECT_GT(loaded, 30);
}

TEST(Families, TheTraceOfALargeCurveFollowsFromR) {
  for (const char* name : {"e12-128", "research-bls12-381", "e16", "e18"}) {
    const Curve curve = Curve::named(name);
    std::string text;
    for (const char* key : {"p", "r", "a", "b", "modulus"})
      text += key + (" = " + value_in(curve, key)) + "\n";
    EXPECT_EQ(value_in(Curve::parse(text).at(0), "t"), value_in(curve, "t")) << name;
    const std::string by_d =
        "D = " + value_in(curve, "D") + "; p = " + curve.characteristic() + "; r = " + curve.order();
    EXPECT_EQ(value_in(Curve::parse(by_d).at(0), "t"), value_in(curve, "t")) << name;
  }
  // PBC's d201 is the MNT curve of D = 9563.
  const Curve mnt = Curve::parse(
                        "D = 9563; p = 2094476214847295281570670320144695883131009753607350517892357\n"
                        "r = 1865751832009427548920907365321162072917283500309320153\n"
                        "a = 9937051644888803031325524114144300859517912378923477935510\n"
                        "b = 6624701096592535354217016076096200573011941585948985290340")
                        .at(0);
  EXPECT_EQ(Curve::parse(mnt.to_text() + "h = 1122591").at(0), mnt);
}

// The numbers are those of the IRTF's draft "Pairing-friendly curves".
TEST(Families, Bls48GivesTheStandardCurve) {
  const Curve curve =
      Curve::parse(
          "family = bls48; x0 = -1 + 2^7 - 2^10 - 2^30 - 2^32; modulus = X^48 + 2X^24 + 2\n"
          "p = 0x1280f73ff3476f313824e31d47012a0056e84f8d122131bb3be6c0f1f3975444a48ae43af6e082a"
          "cd9cd30394f4736daf68367a5513170ee0a578fdf721a4a48ac3edc154e6565912b\n"
          "r = 0x2386f8a925e2885e233a9ccc1615c0d6c635387a3f0b3cbe003fad6bc972c2e6e741969d34c4c92"
          "016a85c7cd0562303c4ccbe599467c24da118a5fe6fcd671c01\n"
          "h = 0x85555841aaaec4ac")
          .at(0);
  EXPECT_EQ(curve.embedding_degree(), 48);
  EXPECT_EQ(value_in(curve, "b"), "1");
}

std::string pbc_path(const std::string& name) { return CHAR3_VECTORS "/families/pbc-" + name + ".param"; }

/// The number after a key of PBC's.
std::string pbc_value(const std::string& text, const std::string& key) {
  const std::size_t start = text.find("\n" + key + " ") + key.size() + 2;
  return text.substr(start, text.find('\n', start) - start);
}

std::string pbc_without(std::string text, std::initializer_list<std::string> keys) {
  for (const std::string& key : keys) boost::replace_first(text, "\n" + key + " " + pbc_value(text, key), "");
  return text;
}

TEST(Families, FilesOfPbcGiveBilinearPairings) {
  auto generator = seeded();
  for (const auto& [name, k] : std::map<std::string, int>{{"a", 2}, {"d159", 6}, {"f", 12}, {"g149", 10}}) {
    const std::string text = text_of(pbc_path(name));
    const Curve curve = Curve::load(pbc_path(name)).at(0);
    EXPECT_EQ(curve.name(), "pbc-" + name);
    EXPECT_EQ(curve.embedding_degree(), k);
    EXPECT_EQ(curve.characteristic(), pbc_value(text, "q"));
    EXPECT_EQ(curve.order(), pbc_value(text, "r"));
    EXPECT_EQ(curve.family().has_value(), name == "f");
    EXPECT_EQ(Curve::parse(curve.to_text()).at(0), curve);
    const Scalar a = Scalar::random(curve, generator);
    const Scalar b = Scalar::random(curve, generator);
    const GT e = pair(a * G1::generator(curve), b * G2::generator(curve));
    EXPECT_FALSE(e.is_identity());
    EXPECT_EQ(e, pow(GT::generator(curve), a * b));
    EXPECT_EQ(GT::decode(curve, e.encode(Form::t2)), e);
  }
}

/// The field of one of PBC's files, which is NTL's current one while this lives.
class PbcField {
 public:
  explicit PbcField(const std::string& name)
      : text_(text_of(pbc_path(name))), base_(NTL::conv<NTL::ZZ>(pbc_value(text_, "q").c_str())) {
    std::istringstream terms("+ " + value_in(Curve::load(pbc_path(name)).at(0), "modulus"));
    NTL::ZZ_pX modulus;
    for (std::string sign, term; terms >> sign >> term;) {  // such as "- 5*X^2"
      const std::size_t caret = term.find('^');
      const auto c = NTL::conv<NTL::ZZ_p>(NTL::conv<NTL::ZZ>(term[0] == 'X' ? "1" : term.c_str()));
      SetCoeff(modulus, caret == std::string::npos ? 0 : std::stol(term.substr(caret + 1)),
               sign == "+" ? c : -c);
    }
    NTL::ZZ_pE::init(modulus);
  }

  NTL::ZZ_pE operator()(const std::string& key) const {
    return NTL::conv<NTL::ZZ_pE>(NTL::conv<NTL::ZZ>(pbc_value(text_, key).c_str()));
  }
  static NTL::ZZ_pE generator() { return NTL::conv<NTL::ZZ_pE>(NTL::ZZ_pX(NTL::INIT_MONO, 1)); }

 private:
  std::string text_;
  NTL::ZZ_pPush base_;
  NTL::ZZ_pEPush extension_;
};

TEST(Families, TheModulusIsThatOfPbcsTower) {
  for (const auto& [name, d] : std::map<std::string, long>{{"d159", 3}, {"g149", 5}}) {
    const PbcField field(name);
    const NTL::ZZ_pE square = sqr(PbcField::generator()) / field("nqr");
    std::array<NTL::ZZ_pE, 2> parts;  // f(x) = parts[0] + x parts[1]
    for (long i = 0; i <= d; ++i) {
      parts.at(static_cast<std::size_t>(i % 2)) +=
          power(square, i / 2) * (i == d ? NTL::ZZ_pE(1) : field("coeff" + std::to_string(i)));
    }
    EXPECT_EQ(sqr(parts[0] / parts[1]), square) << name;
  }
  const PbcField field("f");
  EXPECT_EQ(sqr((power(PbcField::generator(), 6) + field("alpha0")) / field("alpha1")), field("beta"));
}

TEST(Families, FilesOfPbcAsPeopleSaveThemGiveTheSameCurve) {
  using boost::replace_all_copy;
  const std::string file = text_of(pbc_path("g149"));
  const std::string clean = file.substr(file.find('\n') + 1);
  const Curve curve = Curve::parse(clean).at(0);
  for (const std::string& text :
       {"\xef\xbb\xbf" + replace_all_copy(clean, "\n", "\r\n"), replace_all_copy(clean, " ", "\t"),
        replace_all_copy(clean, " ", " = "), replace_all_copy(clean, "\n", " "),
        replace_all_copy(clean, " ", "\n"), "\"" + replace_all_copy(clean, "\n", "\\n\"\n\"") + "\";",
        boost::to_upper_copy(clean), "[mine]\n" + clean, clean.substr(7) + "type g",
        pbc_without(clean, {"k"}),  // as PBC's generator writes it
        pbc_without(clean, {"n", "h", "nk", "hk"})}) {
    EXPECT_EQ(Curve::parse(text).at(0), curve) << text;
  }
  const std::string bare = pbc_without(text_of(pbc_path("d159")), {"coeff0", "coeff1", "coeff2", "nqr"});
  EXPECT_EQ(Curve::parse(bare).at(0).embedding_degree(), 6);
}

TEST(Families, AFileOfPbcNamesWhatIsWrong) {
  const std::string a = text_of(pbc_path("a"));
  const std::string d = text_of(pbc_path("d159"));
  const auto changed = [](const std::string& text, const std::string& key, const std::string& value) {
    return pbc_without(text, {key}) + key + " " + value;
  };
  for (const auto& [text, words] : std::vector<std::pair<std::string, std::string>>{
           {"type a1\np 59\nn 15\nl 4", "f:1: PBC's type a1 has a composite order"},
           {"type e\nq 11", "type e has embedding degree 1"},
           {"type i\nm 385\nt 22\nn 5\nn2 7", "add the row `f3_385 385 22 +1 7` to the fields file"},
           {"type bn", "PBC has no type 'bn'"},
           {"type", "type has no value"},
           {"type a", "q is missing"},
           {"type a q 0 r 3", "q must be a prime"},
           {"type a q 13 r 7", "q = 3 mod 4"},
           {"type a\nq 1000\n171", "f:3: expected a key of PBC's, not a number"},
           {"type a\nq\nr 7", "f:2: expected a key of PBC's and a number, at 'q'"},
           {a + a, "type is given twice"},
           {a + "beta 2", "unknown key 'beta'; those of PBC's type a are q, h, r"},
           {changed(a, "h", "12"), "h times r is outside"},
           {changed(a, "exp1", "106"), "r is not 2^exp2"},
           {changed(d, "k", "12"), "type d has k = 6"},
           {changed(d, "b", "1"), "does not have p + 1 - t points"},
           {changed(d, "hk", "1"), "hk times r^2 is not nk"},
           {changed(d, "n", "1"), "nk is not the number of points"},
           {changed(d, "nqr", "4"), "reducible over F_p (the tower of coeff0, coeff1, coeff2, nqr"},
           {pbc_without(d, {"nqr"}), "nqr is missing"},
           {pbc_without(d, {"a"}), "a is missing"}}) {
    const std::string& input = text;
    EXPECT_SAYS(CurveError, Curve::parse(input, "f"), words);
  }
}

TEST(Families, DecodeErrorsNameTheGroupAndTheCause) {
  const Curve curve = CurveFile::load(CHAR3_VECTORS "/families/edge_curves.txt").curve("toy103");
  const G2 q = G2::decode_unchecked(curve, from_hex("1f3a263c2406564858010a02"));
  G2 multiple = q;
  for (int i = 1; i < 19; ++i) multiple = multiple + q;
  ASSERT_TRUE(multiple.is_identity());
  EXPECT_EQ(G2::try_decode(curve, q.encode()).reason(), DecodeFailure::not_in_subgroup);
  EXPECT_SAYS(DecodeError, G2::decode(curve, q.encode()),
              "not a point of G2 on toy103: the point is on the curve but outside the trace-zero group");
  EXPECT_SAYS(DecodeError, G1::from_hex(curve, q.to_hex()), "12 bytes, but long has 2; is it a point of G2?");
  EXPECT_SAYS(DecodeError, from_string_reduced(curve, "ff"), "put 0x before hex");
  EXPECT_SAYS(CurveError, Curve::named("bn254"), "alt_bn128 (Ethereum");
}

TEST(Families, AVariantThatDoesNotApplySaysWhy) {
  const auto run = [](const Curve& curve, const Variant& variant) {
    return pair(G1::identity(curve), G2::identity(curve), variant);
  };
  const Curve odd = Curve::named("e11");
  const Curve even = small_curves().at(5);
  EXPECT_SAYS(std::invalid_argument, run(odd, {Pairing::optimal_twisted_ate}), "has degree 1");
  EXPECT_SAYS(std::invalid_argument, run(odd, {.denominators = Denominators::eliminated}),
              "even embedding degree");
  EXPECT_SAYS(std::invalid_argument,
              run(even, {.pairing = Pairing::weil, .denominators = Denominators::eliminated}),
              "Weil pairing has none");
  EXPECT_SAYS(std::invalid_argument,
              run(even, {.pairing = Pairing::weil, .final_exponentiation = FinalExponentiation::naive}),
              "no final exponentiation");
  EXPECT_SAYS(std::invalid_argument, run(even, {.final_exponentiation = FinalExponentiation::scott}),
              "polynomials of a family");
  EXPECT_SAYS(std::invalid_argument, GT::identity(odd).encode(Form::t2), "choose from: full");
  EXPECT_SAYS(std::invalid_argument, pair(G1::identity(odd), G2::identity(even)), "different curves");
}

}  // namespace
}  // namespace char3::families::test
