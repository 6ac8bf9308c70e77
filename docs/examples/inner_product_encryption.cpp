// Abdalla, Bourse, De Caro and Pointcheval, "Simple functional encryption schemes for inner products", in GT.
// The holder of the key for y learns the inner product of y with an encrypted x, and nothing else of x. A
// ciphertext is compressed on the wire, and stays so until the logarithm. The scheme does not authenticate.
#include <numeric>

#include "protocol.hpp"

namespace {

constexpr std::size_t length = 1000;
constexpr int largest_entry = 100;

template <char3::PairingCurve C>
example::Outcome inner_product_encryption(C /*curve*/) {
  using Scalar = typename C::Scalar;
  using GT = typename C::GT;
  using Compressed = typename C::Compressed;
  constexpr char3::Form form = GT::forms.back();

  std::vector<int> x(length);
  std::vector<int> y(length);
  for (std::size_t i = 0; i < length; ++i) {
    x[i] = static_cast<int>(i * i % (2 * largest_entry + 1)) - largest_entry;
    y[i] = static_cast<int>(7 * i % largest_entry);
  }

  // The authority publishes h_i = g^s_i. The key for y is the inner product of s and y.
  const char3::FixedBase g(GT::generator());
  std::vector<Scalar> s(length);
  for (Scalar& secret : s) secret = Scalar::random();
  std::vector<Compressed> h(length);
  char3::pow_each(g, s, h);
  const Scalar key = std::inner_product(s.begin(), s.end(), y.begin(), Scalar());

  // The sender: g^x_i h_i^r for each i, and then g^r.
  const Scalar r = Scalar::random();
  std::vector<GT> entries(length);
  char3::pow_each(g, std::vector<Scalar>(x.begin(), x.end()), entries);
  char3::fold_each(entries, r, h, entries);
  entries.push_back(char3::pow(g, r));
  const example::Wire sent = char3::encode_each(entries, form);

  // The holder of the key. Only the key is secret, so the long product need not take constant time.
  const char3::LogTable logarithms(GT::generator(), length * largest_entry * largest_entry);
  const std::vector<Scalar> weights(y.begin(), y.end());
  const auto opens = [&](const example::Wire& wire) {
    return example::passes([&] {
      std::vector<Compressed> c(length + 1);
      char3::decode_each(wire, form, c);
      const GT result =
          char3::multi_pow_vartime(std::span(c).first(length), weights) / char3::pow(c.back(), key);
      return logarithms.log_vartime(result) == std::inner_product(x.begin(), x.end(), y.begin(), 0);
    });
  };

  example::Wire altered = sent;
  altered[GT::size(form) + 3] ^= 1;
  return {opens(sent), !opens(altered), sent.size(), entries.size() * GT::size(char3::Form::full)};
}

}  // namespace

int main() {
  return example::run("a ciphertext of 1,000 numbers",
                      [](auto curve) { return inner_product_encryption(curve); });
}
