// libFuzzer's targets: each of the parsers. CHAR3_FUZZ_TARGET in the environment names one.
#include <NTL/ZZ.h>
#include <sys/mman.h>
#include <unistd.h>

#include <char3/any_curve.hpp>
#include <char3/families.hpp>

#include <map>

#include "cli/commands.hpp"
#include "cli/lines.hpp"

namespace {

using namespace char3;
using ByteString = std::vector<std::uint8_t>;

void require(bool holds) {
  if (!holds) __builtin_trap();
}

std::string_view text_of(Bytes bytes) { return {reinterpret_cast<const char*>(bytes.data()), bytes.size()}; }

std::size_t take_byte(Bytes& input) {
  const std::size_t byte = input.empty() ? 0 : input[0];
  input = input.subspan(input.empty() ? 0 : 1);
  return byte;
}

/// The input as it is, fitted to the length of `valid`, or as changes to `valid`: random bytes alone seldom
/// decode.
ByteString shaped(Bytes input, ByteString valid) {
  const std::size_t mode = take_byte(input) % 3;
  if (mode == 0) return {input.begin(), input.end()};
  if (mode == 1) std::ranges::fill(valid, 0);
  const std::size_t offset = mode == 2 ? 3 * take_byte(input) : 0;
  for (std::size_t i = 0; i < std::min(input.size(), valid.size()); ++i)
    valid[(offset + i) % valid.size()] ^= input[i];
  return valid;
}

template <class T>
void fuzz_group(Bytes input) {
  const Form form = T::forms[take_byte(input) % T::forms.size()];
  const ByteString bytes = shaped(input, T::generator().encode(form));
  const auto checked = T::try_decode(bytes);
  const auto unchecked = T::try_decode_unchecked(bytes);
  require(!checked || (unchecked && *checked == *unchecked));
  require(!unchecked || (unchecked->encode(*T::form_of_size(bytes.size())) == bytes &&
                         unchecked->is_in_subgroup() == !!checked));
  require(T::try_decode(bytes, {.kernel = Kernel::portable}).reason() == checked.reason());
  if (bytes.size() != T::size(form)) return;
  ByteString eight;  // so that the lanes decode it too
  for (int i = 0; i < 8; ++i) eight.insert(eight.end(), bytes.begin(), bytes.end());
  std::array<T, 8> values;
  require(try_decode_each(eight, form, values).reason == checked.reason() &&
          (!checked || values[7] == *checked));
}

template <class C>
void fuzz_curve(Bytes input) {
  const std::size_t group = take_byte(input) % 4;
  if (group == 0) return fuzz_group<typename C::G1>(input);
  if (group == 1) return fuzz_group<typename C::G2>(input);
  if (group == 2) return fuzz_group<typename C::GT>(input);
  const ByteString bytes = shaped(input, from_hex(typename C::Scalar(-1).to_hex()));
  const auto k = C::Scalar::try_decode(bytes);
  require(!k || std::ranges::equal(k->encode(), bytes));
}

const families::Curve& small_curve() {
  static const auto curve = families::Curve::from_family(families::Family::named("bls12"), "4");
  return curve;
}

template <class T>
void fuzz_research_value(Bytes input) {
  const families::Curve& curve = small_curve();
  const Form form = T::forms(curve)[take_byte(input) % T::forms(curve).size()];
  const ByteString bytes = shaped(input, T::generator(curve).encode(form));
  const auto checked = T::try_decode(curve, bytes);
  const auto unchecked = T::try_decode_unchecked(curve, bytes);
  require(!checked || (unchecked && *checked == *unchecked));
  require(!unchecked ||
          std::ranges::any_of(T::forms(curve), [&](Form each) { return unchecked->encode(each) == bytes; }));
}

void fuzz_decoders(Bytes input) {
  static const auto curves = [] {
    std::vector<void (*)(Bytes)> all{fuzz_research_value<families::Scalar>, fuzz_research_value<families::G1>,
                                     fuzz_research_value<families::G2>, fuzz_research_value<families::GT>};
    for_each_tuned_curve([&]<class C>(C) { all.push_back(fuzz_curve<C>); });
    return all;
  }();
  const auto fuzz = curves[take_byte(input) % curves.size()];
  fuzz(input);
}

/// The runs of digits, each followed by a space.
std::string numbers_in(Bytes text) {
  std::string numbers;
  for (const std::uint8_t c : text) {
    if (c >= '0' && c <= '9') {
      numbers += static_cast<char>(c);
    } else if (!numbers.empty() && !numbers.ends_with(' ')) {
      numbers += ' ';
    }
  }
  return numbers.ends_with(' ') ? numbers : numbers + ' ';
}

/// What decodes is a member, is written as it was read but for punctuation, and survives every other dialect.
/// The throwing decoder agrees.
template <class T>
void fuzz_dialect(const AnyCurve& curve, Bytes input) {
  const std::vector<Dialect> dialects = T::dialects(curve);
  const Dialect dialect = dialects[take_byte(input) % dialects.size()];
  const std::vector<Form> forms = T::dialect_forms(curve, dialect);
  const Form form = forms[take_byte(input) % forms.size()];
  const bool from_identity = take_byte(input) % 2 == 1 && dialect != Dialect::blstrs;
  const ByteString bytes =
      shaped(input, (from_identity ? T::identity(curve) : T::generator(curve)).encode(dialect, form));
  const Decoded<T> value = T::try_from_dialect(curve, bytes, dialect);
  try {
    const T same = T::from_dialect(curve, bytes, dialect);
    require(value && same == *value && same.is_in_subgroup());
  } catch (const DecodeError& error) {
    return require(error.reason() == value.reason());
  }
  require(std::ranges::any_of(forms, [&](Form each) {
    const ByteString written = value->encode(dialect, each);
    return is_text(dialect) ? numbers_in(written) == numbers_in(bytes) : written == bytes;
  }));
  for (const Dialect other : dialects) {
    if (other != Dialect::blstrs || !value->is_identity())
      require(T::from_text(curve, value->to_text(other), other) == *value);
  }
}

void fuzz_dialects(Bytes input) {
  static const auto curves = [] {
    std::vector all{AnyCurve(small_curve())};
    for_each_tuned_curve([&]<class C>(C) { all.push_back(AnyCurve::named(C::name)); });
    return all;
  }();
  const AnyCurve& curve = curves[take_byte(input) % curves.size()];
  const auto fuzz =
      std::array{fuzz_dialect<AnyG1>, fuzz_dialect<AnyG2>, fuzz_dialect<AnyGT>}[take_byte(input) % 3];
  fuzz(curve, input);
}

/// Against the grammar, digit by digit.
void fuzz_scalars(Bytes input) {
  const auto k = AltBn128::Scalar::try_from_string_reduced(text_of(input));
  std::string_view digits = text_of(input);
  const int sign = digits.starts_with('-') ? -1 : 1;
  if (digits.starts_with('-') || digits.starts_with('+')) digits.remove_prefix(1);
  const long base = digits.starts_with("0x") || digits.starts_with("0X") ? 16 : 10;
  digits.remove_prefix(base == 16 ? 2 : 0);
  NTL::ZZ value;
  bool is_valid = !digits.empty();
  for (const char c : digits) {
    const long digit = NTL::CharToIntVal(c);
    is_valid = is_valid && digit >= 0 && digit < base;
    value = value * base + digit;
  }
  require(is_valid == !!k);
  const auto number = [](const std::string& text) { return NTL::conv<NTL::ZZ>(text.c_str()); };
  require(!k || (number(k->to_string()) == sign * value % number(AltBn128::order()) &&
                 AltBn128::Scalar::from_string_reduced(k->to_string()) == *k));
}

/// The command's output for this input, as far as a bad record.
std::string run_command(std::vector<std::string> words, std::string_view input) {
  static const int in = memfd_create("in", 0);
  static const int out = dup2(memfd_create("out", 0), STDOUT_FILENO);
  require(ftruncate(in, 0) == 0 && pwrite(in, input.data(), input.size(), 0) == std::ssize(input) &&
          lseek(out, 0, SEEK_SET) == 0);
  words.push_back("/proc/self/fd/" + std::to_string(in));
  try {
    (words[0] == "evm" ? cli::run_evm : cli::run_on_curve)(cli::parse_arguments(words).value());
  } catch (const cli::InputError& error) {
    require(std::string_view(error.what()).starts_with(words.back() + ":"));
  }
  std::string output(static_cast<std::size_t>(lseek(out, 0, SEEK_CUR)), '\0');
  require(pread(out, output.data(), output.size(), 0) == std::ssize(output));
  return output;
}

void fuzz_records(Bytes input) {
  static const std::vector<std::vector<std::string>> calls{
      {"convert", "alt_bn128", "--group", "g1"},
      {"pair", "alt_bn128"},
      {"mul", "alt_bn128"},
      {"hash", "alt_bn128", "--dst", "fuzz", "--group", "scalar"},
      {"evm", "add"},
      {"convert", "alt_bn128", "--group", "g1", "--from", "snarkjs"},
      {"convert", "alt_bn128", "--group", "g1", "--from", "decimal"},
      {"evm", "pairing"}};
  const std::size_t call = take_byte(input) % calls.size();  // '0' is the first
  const std::string output = run_command(calls[call], text_of(input));
  require(output.empty() || output.ends_with('\n'));
  if (call == 0 || call == 2 || call == 5 || call == 6) require(run_command(calls[0], output) == output);
}

void fuzz_curves(Bytes input) try {
  using namespace families;
  for (const Curve& curve : Curve::parse(text_of(input))) {
    try {
      require(Curve::parse(curve.to_text()).at(0).to_text() == curve.to_text());
    } catch (const CurveError&) {
      require(false);
    }
    if (curve.order_bits() > 64) continue;
    const GT e = pair(scalar(curve, 2) * G1::generator(curve), G2::generator(curve));
    require(!e.is_identity() && GT::decode(curve, e.encode()) == GT::generator(curve) * GT::generator(curve));
  }
} catch (const families::CurveError& error) {
  require(std::string_view(error.what()).starts_with("<text>:"));
}

/// What the pairing precompile must answer, from one decoding and one pairing at a time; nothing for an
/// error.
std::optional<bool> product_is_one(Bytes input) {
  if (input.size() % 192 != 0) return std::nullopt;
  AltBn128::GT product;
  for (; !input.empty(); input = input.subspan(192)) {
    const auto p = AltBn128::G1::try_decode(input.first(64));
    const auto q = AltBn128::G2::try_decode(input.subspan(64, 128));
    if (!p || !q) return std::nullopt;
    product *= pair(*p, *q);
  }
  return product.is_identity();
}

/// A product or a mapped point is a member, which adds and multiplies as one. Adding 0 changes no point.
void fuzz_eip2537(std::size_t operation, Bytes input) {
  const auto joined = [](std::initializer_list<Bytes> pieces) {
    ByteString all;
    for (const Bytes piece : pieces) all.insert(all.end(), piece.begin(), piece.end());
    return all;
  };
  evm::Word two{};
  two.back() = 2;
  static const auto p = evm::bls12_map_g1(ByteString(64));
  static const auto q = evm::bls12_map_g2(ByteString(128));
  const auto check = [&](const auto& point, auto add, auto msm, auto map) {
    const ByteString zero(point.size());
    if (operation % 3 == 0) {
      const auto sum = add(shaped(input, joined({point, point})), {});
      require(!sum || *add(joined({*sum, zero}), {}) == *sum);
    } else if (const auto member = operation % 3 == 1
                                       ? msm(shaped(input, joined({point, two, zero, two})), {})
                                       : map(shaped(input, ByteString(point.size() / 2)), {})) {
      require(*msm(joined({*member, two}), {}) == *add(joined({*member, *member}), {}));
    }
  };
  if (operation < 3) return check(p, evm::try_bls12_g1add, evm::try_bls12_g1msm, evm::try_bls12_map_g1);
  if (operation < 6) return check(q, evm::try_bls12_g2add, evm::try_bls12_g2msm, evm::try_bls12_map_g2);
  const ByteString pairs = shaped(input, joined({p, q}));
  const auto result = evm::try_bls12_pairing(pairs);
  require(!result || *evm::try_bls12_pairing(joined({pairs, pairs})) == *result);  // GT has odd order
}

void fuzz_evm(Bytes input) {
  const std::size_t operation = take_byte(input) % 10;
  if (operation >= 3) return fuzz_eip2537(operation - 3, input);
  const auto g = AltBn128::G1::generator();
  const std::string p = g.to_hex(Form::long_point);
  const std::string q = AltBn128::G2::generator().to_hex(Form::long_point);
  const std::string second = (take_byte(input) % 2 == 0 ? g : -g).to_hex(Form::long_point);  // -g gives 1
  const ByteString bytes = shaped(input, from_hex(operation == 2 ? p + q + second + q : p + second));
  if (operation == 2) {
    const auto result = evm::try_pairing(bytes);
    const auto expected = product_is_one(bytes);
    evm::Word answer{};
    answer.back() = expected.value_or(false) ? 1 : 0;
    require(expected.has_value() == !!result && (!result || *result == answer));
  } else if (const auto point = operation == 0 ? evm::try_add(bytes) : evm::try_mul(bytes)) {
    require(AltBn128::G1::decode(*point).encode<Form::long_point>() == *point && evm::add(*point) == *point);
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const auto target = [] {
    const std::map<std::string, void (*)(Bytes)> targets{
        {"decoders", fuzz_decoders}, {"scalars", fuzz_scalars}, {"records", fuzz_records},
        {"curves", fuzz_curves},     {"evm", fuzz_evm},         {"dialects", fuzz_dialects}};
    const char* chosen = std::getenv("CHAR3_FUZZ_TARGET");
    return targets.at(chosen != nullptr ? chosen : "decoders");
  }();
  target({data, size});
  return 0;
}
