// The choice of a kernel at run time.
#pragma once

#include <char3/detail/engine.hpp>
#include <char3/detail/spans.hpp>

#include "core/kernels.hpp"

namespace char3 {
namespace core {

/// Defined in the object file of this curve and kernel. Call it only if the CPU can run that kernel.
template <class C, Kernel K>
const detail::Engine<C>& engine_for();

/// The engines that this CPU can run, by kernel.
template <class C>
class Engines {
 public:
  Engines() { add(std::make_index_sequence<C::kernels.size()>()); }

  const detail::Engine<C>& operator[](Kernel kernel) const {
    if (kernel == Kernel::automatic) return *engines_[count_ - 1];
    const std::span<const Kernel> usable(kernels_.data(), count_);
    detail::require_choice("kernel on this curve and CPU", kernel, usable);
    return *engines_[static_cast<std::size_t>(std::find(usable.begin(), usable.end(), kernel) -
                                              usable.begin())];
  }

 private:
  template <std::size_t... I>
  void add(std::index_sequence<I...> /*kernels*/) {
    (add<C::kernels[I]>(), ...);
  }

  template <Kernel K>
  void add() {
    if constexpr (is_built(K)) {
      if (!is_available(K)) return;
      kernels_[count_] = K;
      engines_[count_++] = &engine_for<C, K>();
    }
  }

  std::array<Kernel, C::kernels.size()> kernels_{};
  std::array<const detail::Engine<C>*, C::kernels.size()> engines_{};
  std::size_t count_ = 0;
};

}  // namespace core

template <class C>
const detail::Engine<C>& detail::engine(Kernel kernel) {
  return computed_once([] { return core::Engines<C>(); })[kernel];
}

}  // namespace char3
