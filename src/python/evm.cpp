// char3.evm, with the precompiles of those curves that the build has.
#include <char3/curves.hpp>
#include <char3/evm.hpp>

#include "python/classes.hpp"

namespace char3::python {
namespace {

template <class Output>
void add_precompile(nb::module_& module, const char* name, Output (*run)(Bytes, const Options&),
                    const char* doc) {
  module.def(
      name,
      [=](nb::handle data, const nb::kwargs& keywords) {
        const ByteString input = bytes_of(data, "data");
        const Options options = options_of(keywords);
        return to_bytes(unlocked([&] { return run(*input, options); }));
      },
      "data"_a, "options"_a, doc);
}

}  // namespace

void bind_evm(nb::module_& module) {
  nb::module_ inner = module.def_submodule(
      "evm", "Ethereum's precompiled contracts, from bytes to bytes. Bad input raises char3.DecodeError.");
  for_each_prime_curve([&]<class C>(C) {
    if constexpr (C::name == "alt_bn128") {
      add_precompile(inner, "add", evm::add, "The sum of two points of alt_bn128 (EIP-196).");
      add_precompile(inner, "mul", evm::mul, "A point of alt_bn128 times a scalar (EIP-196).");
      add_precompile(inner, "pairing", evm::pairing,
                     "1 in 32 bytes if the product of pairings is 1, else 0 (EIP-197).");
    } else if constexpr (C::name == "bls12_381") {
      add_precompile(inner, "bls12_g1add", evm::bls12_g1add,
                     "The sum of two points of BLS12-381 (EIP-2537).");
      add_precompile(inner, "bls12_g2add", evm::bls12_g2add, "The sum of two points of its twist.");
      add_precompile(inner, "bls12_g1msm", evm::bls12_g1msm, "A sum of multiples in G1: 160 bytes a term.");
      add_precompile(inner, "bls12_g2msm", evm::bls12_g2msm, "A sum of multiples in G2: 288 bytes a term.");
      add_precompile(inner, "bls12_pairing", evm::bls12_pairing,
                     "1 in 32 bytes if the product of pairings is 1, else 0.");
      add_precompile(inner, "bls12_map_g1", evm::bls12_map_g1, "An element of F_p, mapped to G1.");
      add_precompile(inner, "bls12_map_g2", evm::bls12_map_g2, "An element of F_{p^2}, mapped to G2.");
    }
  });
}

}  // namespace char3::python
