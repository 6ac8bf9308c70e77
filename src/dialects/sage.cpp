#include "dialects/sage.hpp"

namespace char3::dialects {
namespace {

/// Reads the coordinates of one point, whose polynomials must all have one variable.
class Coordinates {
 public:
  explicit Coordinates(const Expected& group)
      : group_(&group),
        width_(number_count(group) / 2),
        degree_(is_ternary(group) ? ternary_degree(group) : width_) {}

  /// A term has at most six words, with its plus sign.
  [[nodiscard]] std::size_t most_words() const { return 6 * degree_; }

  Decoded<Numbers> read(std::span<const std::string> words) {
    if (words.empty()) return DecodeFailure::wrong_count;
    if (!std::ranges::all_of(words, is_plain_decimal)) return read_polynomial(words);
    if (words.size() != width_ && words.size() != 1) return DecodeFailure::wrong_count;
    Numbers numbers(width_);
    for (std::size_t i = 0; i < words.size(); ++i) {
      if (words[i].size() > most_digits(*group_)) return DecodeFailure::not_reduced;
      numbers[i] = Number(words[i]);
    }
    return numbers;
  }

 private:
  /// Terms c*t^e, of which each part may be missing, by falling exponents.
  Decoded<Numbers> read_polynomial(std::span<const std::string> words) {
    // The basis of a tower above F_{p^2} is not the powers of one variable.
    if (degree_ == 1 || (width_ > 2 && !group_->is_family())) return DecodeFailure::not_decimal;
    const auto take = [&](const auto& fits) {
      const std::string* word = !words.empty() && fits(words[0]) ? words.data() : nullptr;
      if (word != nullptr) words = words.subspan(1);
      return word;
    };
    const auto take_sign = [&](std::string_view sign) {
      return take([&](const std::string& word) { return word == sign; }) != nullptr;
    };
    Numbers numbers(width_);
    std::size_t above = degree_;
    do {
      const std::string* digits = take(is_plain_decimal);
      std::size_t exponent = 0;
      if (digits == nullptr || take_sign("*")) {
        if (take([&](const std::string& word) { return is_the_variable(word); }) == nullptr)
          return DecodeFailure::not_decimal;
        const std::string one = "1";
        const std::string* power = take_sign("^") ? take(is_plain_decimal) : &one;
        if (power == nullptr) return DecodeFailure::not_decimal;
        exponent = power->size() < 6 ? std::stoul(*power) : SIZE_MAX;
      }
      if (exponent >= above || (digits != nullptr && digits->size() > most_digits(*group_)))
        return DecodeFailure::not_reduced;
      above = exponent;
      const Number coefficient(digits != nullptr ? *digits : "1");
      if (!is_ternary(*group_)) {
        numbers[exponent] = coefficient;
      } else if (coefficient < 3) {
        numbers[0] += coefficient * pow(Number(3), static_cast<unsigned>(exponent));
      } else {
        return DecodeFailure::not_reduced;
      }
    } while (take_sign("+"));
    return words.empty() ? Decoded(numbers) : DecodeFailure::not_decimal;
  }

  bool is_the_variable(const std::string& word) {
    const auto is_of_a_name = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; };
    if (variable_.empty() && std::isalpha(static_cast<unsigned char>(word[0])) != 0 &&
        std::ranges::all_of(word, is_of_a_name))
      variable_ = word;
    return word == variable_;
  }

  const Expected* group_;
  std::size_t width_;   // numbers in a coordinate
  std::size_t degree_;  // of its field
  std::string variable_;
};

}  // namespace

DecodeFailure read_sage_point(Slot& slot, std::string_view text) {
  Coordinates reader(slot.group());
  const std::size_t most = 3 * reader.most_words();
  const Words words = words_of(text, most, punctuation, ":+*^");
  if (words.size() > most || std::ranges::count(words, ":") != 2) return DecodeFailure::wrong_count;
  std::array<Numbers, 3> xyz;
  auto first = words.begin();
  for (Numbers& coordinate : xyz) {
    const auto last = std::find(first, words.end(), ":");
    const Decoded<Numbers> numbers = reader.read({first, last});
    if (!numbers) return numbers.reason();
    coordinate = *numbers;
    first = last == words.end() ? last : last + 1;
  }

  auto& [x, y, z] = xyz;
  const auto is_one = [](const Numbers& a) { return a[0] == 1 && is_all_zeros(std::span(a).subspan(1)); };
  if (is_all_zeros(x) && is_one(y) && is_all_zeros(z)) {
    slot.set_identity();
    return DecodeFailure::none;
  }
  if (!is_one(z)) return DecodeFailure::not_affine;
  x.insert(x.end(), y.begin(), y.end());
  return is_all_zeros(x) ? DecodeFailure::not_on_curve : read_numbers(slot, x);
}

}  // namespace char3::dialects
