#include <char3/any_curve.hpp>
#include <char3/evm.hpp>

#include "cli/commands.hpp"
#include "cli/records.hpp"

namespace char3::cli {
namespace {

// The input may come in pieces, as long as each is whole 32-byte words: a short one would shift the rest.
std::optional<std::vector<std::uint8_t>> input_of(Batch& batch, std::size_t index) {
  const auto& pieces = batch.records[index].values;
  std::vector<std::uint8_t> input;
  for (std::size_t column = 0; column < pieces.size(); ++column) {
    const auto piece = try_from_hex(pieces[column]);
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

struct Precompile {
  std::string_view name;
  std::string_view curve;
  std::vector<std::uint8_t> (*run)(Bytes, const Options&);
};

template <auto Function>
std::vector<std::uint8_t> output_of(Bytes input, const Options& options) {
  const auto output = Function(input, options);
  return {output.begin(), output.end()};
}

constexpr std::array precompiles {
  Precompile{"add", "alt_bn128", output_of<evm::add>}, Precompile{"mul", "alt_bn128", output_of<evm::mul>},
      Precompile{"pairing", "alt_bn128", output_of<evm::pairing>},
#if defined(CHAR3_WITH_BLS12_381)
      Precompile{"bls12-g1add", "bls12_381", output_of<evm::bls12_g1add>},
      Precompile{"bls12-g2add", "bls12_381", output_of<evm::bls12_g2add>},
      Precompile{"bls12-g1msm", "bls12_381", output_of<evm::bls12_g1msm>},
      Precompile{"bls12-g2msm", "bls12_381", output_of<evm::bls12_g2msm>},
      Precompile{"bls12-pairing", "bls12_381", output_of<evm::bls12_pairing>},
      Precompile{"bls12-map-g1", "bls12_381", output_of<evm::bls12_map_g1>},
      Precompile{"bls12-map-g2", "bls12_381", output_of<evm::bls12_map_g2>},
#endif
};

}  // namespace

void run_evm(const Arguments& arguments) {
  Names names;
  for (const Precompile& each : precompiles) names.push_back(each.name);
  const Precompile& precompile = precompiles[index_among("the operation", arguments.subject(), names)];
  const Options options{.kernel = arguments.kernel(AnyCurve::named(precompile.curve).kernels())};
  process_records(arguments, LineEnds::any, [&](Batch& batch) {
    for (std::size_t i = 0; i < batch.records.size(); ++i) {
      const auto input = input_of(batch, i);
      if (!input) return;
      try {
        const auto output = precompile.run(*input, options);
        batch.write(output, output.size());
      } catch (const DecodeError& error) {
        return batch.reject(i, error.what());
      }
    }
  });
}

}  // namespace char3::cli
