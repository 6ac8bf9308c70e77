#include <char3/any_curve.hpp>
#include <char3/evm.hpp>

#include "cli/columns.hpp"
#include "cli/commands.hpp"

namespace char3::cli {
namespace {

/// Whether its precompiles are those of EIP-2537, whose points are not char3's `long`.
bool has_padded_numbers(const AnyCurve& curve) { return curve.name() == "bls12_381"; }

// The input may come in pieces, as long as each is whole 32-byte words: a short one would shift the rest.
std::optional<std::vector<std::uint8_t>> input_of(const AnyCurve& curve, Batch& batch, std::size_t index) {
  const auto& pieces = batch.records[index].values;
  std::vector<std::uint8_t> input;
  for (std::size_t column = 0; column < pieces.size(); ++column) {
    std::string_view hex = pieces[column];
    if (pieces.size() > 1 && !has_padded_numbers(curve))
      hex = without_04<AnyG2>(curve, without_04<AnyG1>(curve, hex));
    const auto piece = try_from_hex(hex);
    if (!piece) {
      batch.reject_value(index, column, "not hex: " + std::string(describe(piece.reason())));
      return std::nullopt;
    }
    const auto bytes = *piece;
    if (pieces.size() > 1 && bytes.size() % sizeof(evm::Word) != 0) {
      batch.reject_value(index, column,
                         "not whole 32-byte words: write the input as one hex string, or pad each part");
      return std::nullopt;
    }
    input.insert(input.end(), bytes.begin(), bytes.end());
  }
  return input;
}

/// Takes a point from the front of a precompile's input, and says why the library refuses it; empty if it
/// does not, or if the fault is in the padding.
template <class T>
std::string take_point(const AnyCurve& curve, Bytes& input, bool needs_subgroup) {
  const std::size_t width = AnyG1::size(curve, Form::short_point);
  const std::size_t padding = has_padded_numbers(curve) ? 2 * sizeof(evm::Word) - width : 0;
  std::vector<std::uint8_t> bytes(T::size(curve, Form::long_point));
  // EIP-2537 has the real part first.
  const std::size_t turn = padding != 0 && std::is_same_v<T, AnyG2> ? 1 : 0;
  const auto is_zero = [](std::uint8_t byte) { return byte == 0; };
  bool has_clean_padding = true;
  for (std::size_t i = 0; i < bytes.size() / width; ++i) {
    const Bytes number = input.first(std::min(input.size(), padding + width));
    const Bytes pad = number.first(std::min(number.size(), padding));
    has_clean_padding = has_clean_padding && std::ranges::all_of(pad, is_zero);
    std::ranges::copy(number.subspan(pad.size()), &bytes[(i ^ turn) * width]);
    input = input.subspan(number.size());
  }
  if (!has_clean_padding || std::ranges::all_of(bytes, is_zero) ||
      (needs_subgroup ? T::try_decode(curve, bytes) : T::try_decode_unchecked(curve, bytes)))
    return {};
  return verdict_on<T>(curve, to_hex(bytes), Dialect::char3);
}

struct Precompile {
  std::string_view name;
  std::string_view curve;
  std::string_view operands;  // which repeat: 1 and 2 are points of G1 and G2, and k is a scalar
  std::vector<std::uint8_t> (*run)(Bytes, const Options&);
};

/// The library's words on the first bad point of a refused input, which may say what it would be valid as.
std::string explained(const DecodeError& error, const Precompile& precompile, const AnyCurve& curve,
                      Bytes input) {
  if (error.reason() == DecodeFailure::wrong_length || precompile.operands.empty()) return error.what();
  const bool needs_subgroup = !precompile.name.ends_with("add");
  Bytes rest = input;
  for (std::size_t i = 0; !rest.empty(); ++i) {
    const std::size_t offset = input.size() - rest.size();
    const char operand = precompile.operands[i % precompile.operands.size()];
    if (operand == 'k') {
      rest = rest.subspan(std::min(rest.size(), sizeof(evm::Word)));
      continue;
    }
    const std::string verdict =
        (operand == '1' ? take_point<AnyG1> : take_point<AnyG2>)(curve, rest, needs_subgroup);
    if (!verdict.empty())
      return std::string(error.what()) + " (from byte " + std::to_string(offset) + ", the input is " +
             verdict + ")";
  }
  return error.what();
}

template <auto Function>
std::vector<std::uint8_t> output_of(Bytes input, const Options& options) {
  const auto output = Function(input, options);
  return {output.begin(), output.end()};
}

/// Those of the curves in this build.
std::vector<Precompile> built_precompiles() {
  return {
#if defined(CHAR3_WITH_ALT_BN128)
    Precompile{"add", "alt_bn128", "1", output_of<evm::add>},
        Precompile{"mul", "alt_bn128", "1k", output_of<evm::mul>},
        Precompile{"pairing", "alt_bn128", "12", output_of<evm::pairing>},
#endif
#if defined(CHAR3_WITH_BLS12_381)
        Precompile{"bls12-g1add", "bls12_381", "1", output_of<evm::bls12_g1add>},
        Precompile{"bls12-g2add", "bls12_381", "2", output_of<evm::bls12_g2add>},
        Precompile{"bls12-g1msm", "bls12_381", "1k", output_of<evm::bls12_g1msm>},
        Precompile{"bls12-g2msm", "bls12_381", "2k", output_of<evm::bls12_g2msm>},
        Precompile{"bls12-pairing", "bls12_381", "12", output_of<evm::bls12_pairing>},
        Precompile{"bls12-map-g1", "bls12_381", "", output_of<evm::bls12_map_g1>},
        Precompile{"bls12-map-g2", "bls12_381", "", output_of<evm::bls12_map_g2>},
#endif
  };
}

}  // namespace

void run_evm(const Arguments& arguments) {
  const std::vector<Precompile> precompiles = built_precompiles();
  if (precompiles.empty()) throw UsageError("this build has neither alt_bn128 nor bls12_381");
  Names names;
  for (const Precompile& each : precompiles) names.push_back(each.name);
  const Precompile& precompile = precompiles[index_among("the operation", arguments.subject(), names)];
  const AnyCurve curve = AnyCurve::named(precompile.curve);
  const Options options{.kernel = arguments.kernel(curve.kernels())};
  const auto process =
      precompile.operands.starts_with('2') ? process_hex_records<AnyG2> : process_hex_records<AnyG1>;
  process(arguments, curve, [&](Batch& batch) {
    for (std::size_t i = 0; i < batch.records.size(); ++i) {
      const auto input = input_of(curve, batch, i);
      if (!input) return;
      try {
        const auto output = precompile.run(*input, options);
        batch.write(output, output.size());
      } catch (const DecodeError& error) {
        return batch.reject(i, explained(error, precompile, curve, *input));
      }
    }
  });
}

}  // namespace char3::cli
