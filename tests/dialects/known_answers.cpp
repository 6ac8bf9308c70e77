// What the other libraries wrote.
#include <boost/algorithm/string/join.hpp>

#include "built_curves.hpp"
#include "support/public_files.hpp"

namespace char3::test::dialects {
namespace {

template <class Range>
auto choice_named(const Range& choices, std::string_view word) {
  const auto found = std::ranges::find_if(choices, [&](auto choice) { return name(choice) == word; });
  return choices.at(static_cast<std::size_t>(found - choices.begin()));
}

struct Answer {
  Dialect dialect;
  std::string curve;
  std::string group;
  Form form;
  std::string k;
  std::string text;

  [[nodiscard]] std::vector<std::uint8_t> bytes() const {
    return is_text(dialect) ? std::vector<std::uint8_t>(text.begin(), text.end()) : from_hex(text);
  }
};

std::vector<Answer> answers() {
  std::vector<Answer> all;
  for (const char* stem : {"dialects", "noble", "../stored/dialects"}) {
    for (const auto& line : read_vectors(stem)) {
      if (line.at(0) == "#") continue;
      all.push_back({choice_named(all_dialects, line[0]), line[1], line[2],
                     choice_named(detail::all_forms, line[3]), line[4],
                     boost::join(std::vector(line.begin() + 5, line.end()), " ")});
    }
  }
  EXPECT_EQ(all.size(), 224U);
  return all;
}

CURVE_TEST(DialectsGiveTheKnownAnswers) {
  for (const Answer& answer : answers()) {
    for_each_group<C>([&]<class T>(T) {
      if (answer.curve != C::name || answer.group != group_name<T>()) return;
      SCOPED_TRACE(std::string(name(answer.dialect)) + " " + answer.group + " " + answer.k);
      const T value = power(T::generator(), C::Scalar::from_string_reduced(answer.k));
      EXPECT_EQ(value.encode(answer.dialect, answer.form), answer.bytes());
      EXPECT_EQ(value.to_text(answer.dialect, answer.form), answer.text);
      EXPECT_EQ(T::from_dialect(answer.bytes(), answer.dialect), value);
      EXPECT_EQ(*T::try_from_text(answer.text, answer.dialect), value);
      if constexpr (detail::is_gt<T>) {
        EXPECT_EQ(value.compress().encode(answer.dialect), answer.bytes());
        EXPECT_EQ(C::Compressed::from_dialect(answer.bytes(), answer.dialect), value.compress());
        EXPECT_EQ(*C::Compressed::try_from_dialect(answer.bytes(), answer.dialect), value.compress());
      }
    });
  }
}

TEST(Dialects, GiveTheKnownAnswersOnAnyCurve) {
  for (const Answer& answer : answers()) {
    if (answer.curve != "e9" && !is_built(answer.curve)) continue;
    const auto curve = AnyCurve::named(answer.curve);
    for_each_any_group([&]<class T>(const T&, std::string_view group) {
      if (answer.group != group) return;
      SCOPED_TRACE(std::string(name(answer.dialect)) + " " + answer.curve + " " + answer.group + answer.k);
      const T value = power(T::generator(curve), AnyScalar::from_string_reduced(curve, answer.k));
      EXPECT_EQ(value.encode(answer.dialect, answer.form), answer.bytes());
      EXPECT_EQ(value.to_text(answer.dialect, answer.form), answer.text);
      EXPECT_EQ(T::from_dialect(curve, answer.bytes(), answer.dialect), value);
      EXPECT_EQ(*T::try_from_dialect(curve, answer.bytes(), answer.dialect), value);
      EXPECT_EQ(T::from_text(curve, answer.text, answer.dialect), value);
      if constexpr (std::is_same_v<T, AnyGT>) {
        if (!curve.is_tuned()) return;
        EXPECT_EQ(value.compress().encode(answer.dialect), answer.bytes());
        EXPECT_EQ(AnyCompressed::from_dialect(curve, answer.bytes(), answer.dialect), value.compress());
        EXPECT_EQ(*AnyCompressed::try_from_dialect(curve, answer.bytes(), answer.dialect), value.compress());
      }
    });
  }
}

/// The array after a key, as it stands in the file, over many lines.
std::string array_in(const std::string& stem, const std::string& key) {
  std::ostringstream file;
  file << std::ifstream(std::string(CHAR3_PUBLIC_VECTORS) + "/groth16/" + stem + ".json").rdbuf();
  const std::string text = file.str();
  const std::size_t begin = text.find('[', text.find('"' + key + '"'));
  std::size_t end = begin + 1;
  for (int depth = 1; depth > 0; ++end) depth += text.at(end) == '[' ? 1 : text[end] == ']' ? -1 : 0;
  return text.substr(begin, end - begin);
}

TEST(Dialects, ReadTheFilesOfSnarkjs) {
  if (!has_folder) GTEST_SKIP() << "CHAR3_PUBLIC_VECTORS is not set";
  using C = AltBn128;
  const auto alpha = C::G1::from_dialect(array_in("snarkjs_vk_bn254", "vk_alpha_1"), Dialect::snarkjs);
  const auto beta = C::G2::from_dialect(array_in("snarkjs_vk_bn254", "vk_beta_2"), Dialect::snarkjs);
  std::string alpha_beta = array_in("snarkjs_vk_bn254", "vk_alphabeta_12");
  EXPECT_EQ(C::GT::from_dialect(alpha_beta, Dialect::snarkjs), pair(alpha, beta));
  std::erase_if(alpha_beta, [](char c) { return c <= ' '; });
  EXPECT_EQ(pair(alpha, beta).to_text(Dialect::snarkjs), alpha_beta);
  EXPECT_TRUE(C::G2::try_from_dialect(array_in("snarkjs_proof_bn254", "pi_b"), Dialect::snarkjs));
}

}  // namespace
}  // namespace char3::test::dialects
