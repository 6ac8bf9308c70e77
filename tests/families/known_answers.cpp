// tests/vectors/families/vectors.txt, and the tuned back end. With CHAR3_ALL_VARIANTS set, every variant is
// run on every value; else each pairing takes its default, the quick ones another, and the optimal ate
// pairing more.
#include "support.hpp"

namespace char3::families::test {
namespace {

/// Each value of a curve's section, in the order of an encoding.
std::map<std::string, std::string> known_values(const Curve& curve) {
  std::map<std::string, std::string> values;
  std::istringstream lines(section_of(CHAR3_VECTORS "/families/vectors.txt", curve.name()));
  for (std::string line; std::getline(lines, line);) {
    std::istringstream words(line);
    std::string key;
    std::string word;
    words >> key >> word;
    std::replace(key.begin(), key.end(), '_', '-');
    while (words >> word) values[key].insert(0, std::string(G1::size(curve) - word.size(), '0') + word);
  }
  return values;
}

TEST_P(BuiltIn, GivesTheKnownAnswers) {
  const bool runs_all = std::getenv("CHAR3_ALL_VARIANTS") != nullptr;
  const Curve curve = Curve::named(GetParam());
  const auto known = known_values(curve);
  const G1 p = G1::from_hex(curve, known.at("Px") + known.at("Py"));
  const G2 q = G2::from_hex(curve, known.at("Qx") + known.at("Qy"));
  EXPECT_EQ(G1::generator(curve), p);
  EXPECT_EQ(G2::generator(curve), q);

  const bool is_large = curve.embedding_degree() > 18;
  std::size_t turn = curve.order_bits();
  for (const Pairing pairing : pairings) {
    const auto found = known.find(std::string(name(pairing)));
    ASSERT_EQ(found == known.end(), curve.objection({pairing}).has_value()) << name(pairing);
    if (found == known.end()) continue;
    const GT expected = GT::from_hex(curve, found->second);
    const FieldElement f = miller_loop(p, q, {pairing});
    EXPECT_EQ(final_exponentiation(f, {pairing}), expected) << name(pairing);

    const auto loops = every_loop(curve, pairing);
    const std::size_t stride = runs_all ? 1 : pairing == Pairing::optimal_ate ? 7 : loops.size();
    const bool is_slow = is_large ? pairing != Pairing::optimal_ate
                                  : pairing == Pairing::weil || pairing == Pairing::twisted_ate;
    for (std::size_t i = (turn += 5) % stride; i < loops.size() && (runs_all || !is_slow); i += stride) {
      EXPECT_EQ(pair(p, q, loops[i]), expected) << label_of(loops[i]);
    }
    if (pairing == Pairing::weil || (!runs_all && pairing != Pairing::optimal_ate)) continue;
    for (const FinalExponentiation method : final_exponentiations) {
      if (!runs_all && is_large && method == FinalExponentiation::naive) continue;
      const Scalar power =
          from_string_reduced(curve, method == FinalExponentiation::scott_power ? curve.scott_power() : "1");
      EXPECT_EQ(final_exponentiation(f, {.pairing = pairing, .final_exponentiation = method}),
                pow(expected, power))
          << name(method);
    }
  }
}

// The file's curves pass every check, and all but the family and x0 can be derived, the short vectors too.
TEST_P(BuiltIn, FollowsFromItsFamily) {
  const Curve curve = Curve::named(GetParam());
  const std::string text = section_of(CHAR3_FAMILY_CURVES, GetParam());
  EXPECT_EQ(curve.to_text(), text);
  EXPECT_EQ(Curve::parse(text).at(0), curve);

  const auto value = [&](const std::string& key) {
    const std::size_t start = text.find("\n" + key + " = ") + key.size() + 4;
    return text.substr(start, text.find('\n', start) - start);
  };
  const Curve derived = Curve::from_family(curve.family().value(), value("x0"), value("r_cofactor"));
  // On e27 two vectors for the optimal twisted ate pairing are equally short, and LLL finds the other.
  const auto comparable = [](const Curve& c) {
    const std::string all = c.to_text();
    const std::size_t end = c.embedding_degree() == 27 ? all.find("optimal_twisted") : all.size();
    const auto digits = std::count_if(all.begin() + static_cast<long>(end), all.end(),
                                      [](char d) { return d >= '0' && d <= '9'; });
    return std::pair(all.substr(0, end).substr(all.find("p(x)")), digits);
  };
  EXPECT_EQ(
      comparable(derived),
      comparable(Curve::named(GetParam() == "research-bls12-381-tower" ? "research-bls12-381" : GetParam())));
}

std::vector<std::string> names_in_the_file() {
  std::vector<std::string> names;
  std::istringstream lines(text_of(CHAR3_VECTORS "/families/vectors.txt"));
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with('[')) names.push_back(line.substr(1, line.size() - 2));
  }
  return names;
}

INSTANTIATE_TEST_SUITE_P(Families, BuiltIn, testing::ValuesIn(names_in_the_file()), [](const auto& test) {
  std::string name = test.param;
  std::replace(name.begin(), name.end(), '-', '_');
  return name;
});

TEST(Families, AgreeWithTheTunedCurves) {
  EXPECT_EQ(names_in_the_file().size(), 20U);
  auto generator = seeded();
  for_each_prime_curve([&]<class C>(C) {
    SCOPED_TRACE(C::name);
    const Curve curve = Curve::named(C::name);
    EXPECT_EQ(curve.order(), C::order());
    EXPECT_EQ(from_tuned(C::G1::generator()), G1::generator(curve));
    EXPECT_EQ(from_tuned(C::G2::generator()), G2::generator(curve));
    EXPECT_EQ(from_tuned(typename C::G2()), G2::identity(curve));

    const auto k = C::Scalar::random(generator);
    const auto p = C::G1::random(generator);
    const auto q = C::G2::random(generator);
    EXPECT_EQ(G2::decode(curve, from_tuned(k * q).encode()),
              Scalar::decode(curve, k.encode()) * from_tuned(q));
    auto variants = every_loop(curve, Pairing::optimal_ate);
    if (char3::test::is_large<C>) variants.resize(1);
    for (const Variant& variant : variants) {
      EXPECT_EQ(to_tuned<C>(pair(from_tuned(p), from_tuned(q), variant)), pair_exact(p, q))
          << label_of(variant);
    }
    EXPECT_THROW(to_tuned<C>(GT::identity(Curve::named("e9"))), std::invalid_argument);
  });
}

}  // namespace
}  // namespace char3::families::test
