#include <char3/bn/curves.hpp>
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

template <class Result>
void run(const Arguments& arguments, Result (*precompile)(Bytes, const Options&)) {
  const Options options{.kernel = arguments.kernel(AltBn128::kernels)};
  process_records(arguments, LineEnds::any, [&](Batch& batch) {
    for (std::size_t i = 0; i < batch.records.size(); ++i) {
      const auto input = input_of(batch, i);
      if (!input) return;
      try {
        batch.write(precompile(*input, options), sizeof(Result));
      } catch (const DecodeError& error) {
        return batch.reject(i, error.what());
      }
    }
  });
}

}  // namespace

void run_evm(const Arguments& arguments) {
  const std::size_t operation = index_among("the operation", arguments.subject(), {"add", "mul", "pairing"});
  operation == 2 ? run(arguments, evm::pairing) : run(arguments, operation == 0 ? evm::add : evm::mul);
}

}  // namespace char3::cli
