// The x0 of a row: sums, products, powers and brackets over decimal and 0x integers.
#pragma once

#include <NTL/ZZ.h>

#include <stdexcept>
#include <string>
namespace char3::rows {

class SeedReader {
 public:
  explicit SeedReader(std::string text) : text_(std::move(text)) {}

  NTL::ZZ read() {
    if (text_.size() > 1000) throw std::runtime_error("x0 has over 1,000 characters");
    NTL::ZZ value = sum();
    if (at_ < text_.size()) fail("an operator");
    return value;
  }

 private:
  bool take(const std::string& token) {
    const bool is_next = text_.compare(at_, token.size(), token) == 0;
    if (is_next) at_ += token.size();
    return is_next;
  }

  [[noreturn]] void fail(const std::string& expected) const {
    const std::string rest = text_.substr(at_, 12);
    const bool may_be_hex = !rest.empty() && rest[0] >= 'a' && rest[0] <= 'f';
    throw std::runtime_error("in x0, expected " + expected +
                             (rest.empty() ? " at the end" : " at '" + rest + "'") +
                             (may_be_hex ? "; put 0x before hex" : ""));
  }

  NTL::ZZ sum() {
    NTL::ZZ total;
    do {
      const bool is_negative = !take("+") && take("-");
      NTL::ZZ product = factor();
      while (take("*")) product *= factor();
      total += is_negative ? -product : product;
    } while (text_[at_] == '+' || text_[at_] == '-');
    return total;
  }

  NTL::ZZ factor() {
    const bool is_bracket = take("(");
    NTL::ZZ base = is_bracket ? sum() : integer();
    if (is_bracket && !take(")")) fail(")");
    if (!take("^") && !take("**")) return base;
    const NTL::ZZ exponent = integer();
    if (exponent * NumBits(base) > 4096) throw std::runtime_error("x0 is too large");
    return power(base, to_long(exponent));
  }

  NTL::ZZ integer() {
    const std::string digits = take("0x") ? "0123456789abcdef" : "0123456789";
    const std::size_t first = at_;
    NTL::ZZ value;
    for (; digits.find(text_[at_]) != std::string::npos; ++at_)
      value = value * static_cast<long>(digits.size()) + static_cast<long>(digits.find(text_[at_]));
    if (at_ == first) fail("a number");
    return value;
  }

  std::string text_;
  std::size_t at_ = 0;
};

}  // namespace char3::rows
