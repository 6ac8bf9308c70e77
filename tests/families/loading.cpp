// Curve files as people save them, and what is said of bad ones.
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
                                  with("x0", "-0xB9"),
                                  with("x0", "-(3*2^6 - 7)"),
                                  with("p(x)", "(x - 1)^2 (x^4 - x^2 + 1)/3 + x"),
                                  clean + "; x0 = 4\n",
                                  with("optimal_ate_vector", "[-185, -1]"),
                                  boost::erase_first_copy(clean, "a = 0\n"),
                                  with("optimal_ate_vector", "\"-185, -1\""),
                                  replace_all_copy(clean, "\n", "; "),
                                  replace_all_copy(clean, "\n", ","),
                                  replace_all_copy(clean, "\n", " "),
                                  clean + "construction = Barreto, Lynn and Scott; k = 12"}) {
    EXPECT_EQ(Curve::parse(text).at(0), small_curves().at(2)) << text;
  }
  EXPECT_EQ(Curve::from_family(Family::named("BLS12"), "-0xd201000000010000"), Curve::named("BLS12-381"));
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
           {with("D", "-3"), "minus sign"},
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
           {"k = 4", "expected a [name]"},
           {"[c]\nk: 4", "key = value"},
           {"# nothing", "no curves"},
           {"\xff\xfe[", "UTF-16"}}) {
    const std::string& input = text;
    EXPECT_SAYS(CurveError, Curve::parse(input, "f"), words);
  }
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
  EXPECT_SAYS(DecodeError, scalar(curve, "ff"), "put 0x before hex");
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
