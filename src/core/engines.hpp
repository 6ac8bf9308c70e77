// The choice of a kernel at run time, for a curve's baseline object file. There the build defines
// CHAR3_ENGINES as the kernels that it compiles for the curve, slowest first.
#pragma once

#include "core/dispatch.hpp"

namespace char3 {
namespace core {

/// The engines of those kernels that this CPU can run.
template <class C, Kernel... Built>
class Engines {
 public:
  Engines() { (add(Built, engine_for<C, Built>), ...); }

  const detail::Engine<C>& operator[](Kernel kernel) const {
    if (kernel == Kernel::automatic) return *engines_[count_ - 1];
    const std::span<const Kernel> usable(kernels_.data(), count_);
    detail::require_choice("kernel on this curve and CPU", kernel, usable);
    return *engines_[static_cast<std::size_t>(std::find(usable.begin(), usable.end(), kernel) -
                                              usable.begin())];
  }

 private:
  void add(Kernel kernel, const detail::Engine<C>& (*engine)()) {
    if (!is_available(kernel)) return;
    kernels_[count_] = kernel;
    engines_[count_++] = &engine();
  }

  std::array<Kernel, sizeof...(Built)> kernels_{};
  std::array<const detail::Engine<C>*, sizeof...(Built)> engines_{};
  std::size_t count_ = 0;
};

}  // namespace core

template <class C>
const detail::Engine<C>& detail::engine(Kernel kernel) {
  return computed_once([] { return core::Engines<C, CHAR3_ENGINES>(); })[kernel];
}

}  // namespace char3
