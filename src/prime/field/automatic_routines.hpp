// The routines of Automatic, for a curve's baseline object file.
#pragma once

#include "core/has_adx.hpp"
#include "prime/field/adx.hpp"
#include "prime/field/automatic.hpp"

namespace char3::prime {

template <class Spec, class Work>
CHAR3_INLINE void with_fastest_limbs(const Work& work) {
  if constexpr (may_use_adx<Spec>) {
    if (core::has_adx) [[likely]]
      return work(Adx::Arithmetic<Spec>());
  }
  work(Portable::Arithmetic<Spec>());
}

template <class Spec>
CHAR3_NOINLINE void Automatic::Arithmetic<Spec>::add(Narrow& out, const Narrow& a, const Narrow& b) {
  with_fastest_limbs<Spec>([&](auto kernel) { kernel.add(out, a, b); });
}

template <class Spec>
CHAR3_NOINLINE void Automatic::Arithmetic<Spec>::add(Wide& out, const Wide& a, const Wide& b) {
  with_fastest_limbs<Spec>([&](auto kernel) { kernel.add(out, a, b); });
}

template <class Spec>
CHAR3_NOINLINE void Automatic::Arithmetic<Spec>::subtract(Narrow& out, const Narrow& a, const Narrow& b) {
  with_fastest_limbs<Spec>([&](auto kernel) { kernel.subtract(out, a, b); });
}

template <class Spec>
CHAR3_NOINLINE void Automatic::Arithmetic<Spec>::subtract(Wide& out, const Wide& a, const Wide& b) {
  with_fastest_limbs<Spec>([&](auto kernel) { kernel.subtract(out, a, b); });
}

template <class Spec>
CHAR3_NOINLINE void Automatic::Arithmetic<Spec>::halve(Narrow& out, const Narrow& a) {
  with_fastest_limbs<Spec>([&](auto kernel) { kernel.halve(out, a); });
}

template <class Spec>
CHAR3_NOINLINE void Automatic::Arithmetic<Spec>::halve(Wide& out, const Wide& a) {
  with_fastest_limbs<Spec>([&](auto kernel) { kernel.halve(out, a); });
}

template <class Spec>
CHAR3_NOINLINE void Automatic::Arithmetic<Spec>::multiply(Narrow& out, const Narrow& a, const Narrow& b) {
  with_fastest_limbs<Spec>([&](auto kernel) { kernel.multiply(out, a, b); });
}

template <class Spec>
CHAR3_NOINLINE void Automatic::Arithmetic<Spec>::multiply(Wide& out, const Narrow& a, const Narrow& b) {
  with_fastest_limbs<Spec>([&](auto kernel) { kernel.multiply(out, a, b); });
}

template <class Spec>
CHAR3_NOINLINE void Automatic::Arithmetic<Spec>::square(Narrow& out, const Narrow& a) {
  with_fastest_limbs<Spec>([&](auto kernel) { kernel.square(out, a); });
}

template <class Spec>
CHAR3_NOINLINE void Automatic::Arithmetic<Spec>::square(Wide& out, const Narrow& a) {
  with_fastest_limbs<Spec>([&](auto kernel) { kernel.square(out, a); });
}

template <class Spec>
CHAR3_NOINLINE void Automatic::Arithmetic<Spec>::square_repeatedly(Narrow& a, std::size_t count) {
  with_fastest_limbs<Spec>([&](auto kernel) { kernel.square_repeatedly(a, count); });
}

template <class Spec>
CHAR3_NOINLINE void Automatic::Arithmetic<Spec>::reduce(Narrow& out, const Wide& a) {
  with_fastest_limbs<Spec>([&](auto kernel) { kernel.reduce(out, a); });
}

}  // namespace char3::prime
