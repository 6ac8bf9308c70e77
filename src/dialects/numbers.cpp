#include "dialects/numbers.hpp"

#include <char3/ternary/field.hpp>

#include <cstring>

namespace char3::dialects {
namespace {

Number ternary_field_size(const Expected& group) {
  return pow(Number(3), static_cast<unsigned>(ternary_degree(group)));
}

/// The number whose digits these are, lowest first.
template <class Digits>
Number from_digits(const Digits& digits, const Number& base) {
  Number sum;
  for (std::size_t i = digits.size(); i-- > 0;) sum = sum * base + digits[i];
  return sum;
}

/// The reverse: the lowest `count` digits.
template <class Digit>
std::vector<Digit> digits_of(Number number, const Number& base, std::size_t count) {
  std::vector<Digit> digits(count);
  for (Digit& digit : digits) {
    digit = static_cast<Digit>(number % base);
    number /= base;
  }
  return digits;
}

/// A ternary encoding is one number in this base, whose digits in base q are the elements of F_q.
constexpr int five_trits = 243;

Number ternary_y(const Slot& slot) {
  using Word = ternary::TritWord<std::uint64_t>;
  std::vector<unsigned> trits(ternary_degree(slot.group()));
  const std::size_t word_count = (trits.size() + 63) / 64;
  std::vector<Word> x_and_y(2 * word_count);
  std::memcpy(x_and_y.data(), slot.storage(), x_and_y.size() * sizeof(Word));
  for (std::size_t i = 0; i < trits.size(); ++i) {
    const Word& word = x_and_y[word_count + i / 64];
    trits[i] = static_cast<unsigned>((word.nonzero >> i % 64 & 1) + (word.negative >> i % 64 & 1));
  }
  return from_digits(trits, 3);
}

Numbers ternary_numbers(const Slot& slot) {
  const Expected& group = slot.group();
  const ByteString bytes = slot.write(is_point(group) ? Form::short_point : Form::full);
  auto numbers =
      digits_of<Number>(from_digits(bytes, five_trits), ternary_field_size(group), number_count(group));
  if (is_point(group)) numbers[1] = ternary_y(slot);
  return numbers;
}

DecodeFailure read_ternary_numbers(Slot& slot, const Numbers& numbers) {
  const Expected& group = slot.group();
  const Number q = ternary_field_size(group);
  if (*std::ranges::max_element(numbers) >= q) return DecodeFailure::not_reduced;
  const auto encoded = [&](const Numbers& elements, Form form) {
    return digits_of<std::uint8_t>(from_digits(elements, q), five_trits, group.size(form));
  };
  if (!is_point(group)) return slot.read(encoded(numbers, Form::full), Membership::checked);

  Number from_lowest_trit = numbers[1];
  while (from_lowest_trit != 0 && from_lowest_trit % 3 == 0) from_lowest_trit /= 3;
  const ByteString bytes = encoded({numbers[0], from_lowest_trit % 3}, Form::short_point);
  if (slot.read(bytes, Membership::unchecked) != DecodeFailure::none || ternary_y(slot) != numbers[1])
    return DecodeFailure::not_on_curve;
  return slot.read(bytes, Membership::checked);
}

/// The form that has every number, over a prime field.
Form longest_form(const Expected& group) { return is_point(group) ? Form::long_point : Form::full; }

/// Between x, y and y, x. `long` is y, x when it is read from its end.
void turn_coordinates(const Expected& group, Numbers& numbers) {
  if (is_point(group)) std::rotate(numbers.begin(), numbers.begin() + std::ssize(numbers) / 2, numbers.end());
}

}  // namespace

std::size_t number_count(const Expected& group) {
  if (is_ternary(group)) return is_point(group) ? 2 : 6;
  return group.size(longest_form(group)) / number_size(group);
}

std::size_t most_digits(const Expected& group) {
  return is_ternary(group) ? ternary_degree(group) : 3 * number_size(group);
}

Numbers split_numbers(Bytes bytes, std::size_t width) {
  Numbers numbers(bytes.size() / width);
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const Bytes number = bytes.last((i + 1) * width).first(width);
    import_bits(numbers[i], number.begin(), number.end(), 8);
  }
  return numbers;
}

ByteString joined_numbers(std::span<const Number> numbers, std::size_t width) {
  ByteString bytes(numbers.size() * width);
  for (std::size_t i = 0; i < numbers.size(); ++i)
    export_bits(numbers[i], bytes.rbegin() + static_cast<std::ptrdiff_t>(i * width), 8, false);
  return bytes;
}

Numbers numbers_of(const Slot& slot) {
  const Expected& group = slot.group();
  if (is_ternary(group)) return ternary_numbers(slot);
  if (is_point(group) && slot.is_identity()) return Numbers(number_count(group));
  Numbers numbers = split_numbers(slot.write(longest_form(group)), number_size(group));
  turn_coordinates(group, numbers);
  return numbers;
}

DecodeFailure read_numbers(Slot& slot, const Numbers& numbers) {
  const Expected& group = slot.group();
  if (is_ternary(group)) return read_ternary_numbers(slot, numbers);
  if (*std::ranges::max_element(numbers) >> 8 * number_size(group) != 0) return DecodeFailure::not_reduced;
  Numbers turned = numbers;
  turn_coordinates(group, turned);
  return read_unflagged(slot, joined_numbers(turned, number_size(group)));
}

DecodeFailure read_unflagged(Slot& slot, Bytes bytes) {
  if (!is_point(slot.group())) return slot.read(bytes, Membership::checked);
  if (is_all_zeros(bytes)) {
    slot.set_identity();
    return DecodeFailure::none;
  }
  const DecodeFailure reason = slot.read(bytes, Membership::checked);
  const bool saw_flags = reason == DecodeFailure::bad_flags || reason == DecodeFailure::bad_identity ||
                         (reason == DecodeFailure::none && slot.is_identity());
  return saw_flags ? DecodeFailure::not_reduced : reason;
}

}  // namespace char3::dialects
