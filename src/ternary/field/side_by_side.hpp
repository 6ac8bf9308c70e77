// Runs a formula on many independent inputs: vertically sliced while there are hundreds, then in lanes.
#pragma once

#include <span>

#include "core/scratch.hpp"
#include "ternary/field/fq.hpp"
#include "ternary/field/sliced.hpp"

namespace char3::ternary {

/// Inputs `begin` to `begin + size`, side by side in the field type V. A span's values are aggregates of F,
/// and side by side they are the same aggregate of V.
template <class F, class V>
struct SideBySide {
  using K = typename F::KernelType::Lanes;
  static constexpr bool is_sliced = !std::is_same_v<V, LanesOf<F>>;

  std::size_t begin;
  std::size_t size;

  template <class Aggregate, class T>
  [[nodiscard]] Aggregate load(std::span<T> values) const {
    Aggregate together;
    const auto* bytes = reinterpret_cast<const std::byte*>(&values[begin]);
    for (std::size_t j = 0; j < core::count_of<F, T>; ++j)
      coefficient<V>(together, j) = load(bytes + j * sizeof(F), sizeof(T));
    return together;
  }

  template <class Aggregate, class T>
  void store(const Aggregate& together, std::span<T> values) const {
    auto* bytes = reinterpret_cast<std::byte*>(&values[begin]);
    for (std::size_t j = 0; j < core::count_of<F, T>; ++j)
      store(coefficient<V>(together, j), bytes + j * sizeof(F), sizeof(T));
  }

  /// Calls visit(i, value) for each input i, with its part of `together` as a T.
  template <class T, class Aggregate, class Visit>
  void for_each_of(const Aggregate& together, const Visit& visit) const {
    core::Scratch<T, 0> values(size);
    SideBySide{0, size}.store(together, values.span());
    for (std::size_t i = 0; i < size; ++i) visit(begin + i, values[i]);
  }

  /// Sets the mark of each input to whether all its residuals are zero. With `unless_marked`, those that are
  /// marked already are cleared instead.
  template <std::size_t N>
  void mark_zeros(const std::array<V, N>& residuals, std::span<bool> marks,
                  bool unless_marked = false) const {
    core::Scratch<F, lanes_of<F>> values(size);
    for (std::size_t i = 0; i < size; ++i) marks[begin + i] = !(unless_marked && marks[begin + i]);
    for (const V& residual : residuals) {
      store(residual, reinterpret_cast<std::byte*>(&values[0]), sizeof(F));
      for (std::size_t i = 0; i < size; ++i) marks[begin + i] = marks[begin + i] && values[i].is_zero();
    }
  }

 private:
  CHAR3_NOINLINE V load(const std::byte* first, std::size_t stride) const {
    if constexpr (is_sliced) {
      return {{Slices<K>::current().load(first, stride, size), false}};
    } else {
      return to_lanes<F, V>([&](std::size_t i) { return first + (i < size ? i : 0) * stride; });
    }
  }

  CHAR3_NOINLINE void store(const V& value, std::byte* first, std::size_t stride) const {
    if constexpr (is_sliced) {
      value.handle.store(first, sizeof(F), stride, size);
    } else {
      F unused;
      from_lanes<F>(value, [&](std::size_t i) {
        return i < size ? first + i * stride : reinterpret_cast<std::byte*>(&unused);
      });
    }
  }
};

/// A full slice takes about half as long as the same inputs in lanes, and a part of one as long as a full
/// one.
template <class F>
inline constexpr std::size_t fewest_sliced = HasLanes<F> ? 40 * lanes_of<F> : SIZE_MAX;

/// Calls work(inputs) on slices of a prefix of `count` inputs, and returns its length.
template <class F, class Work>
std::size_t for_each_slice(std::size_t count, [[maybe_unused]] const Work& work) {
  std::size_t done = 0;
  if constexpr (HasLanes<F>) {
    using Spec = typename F::Parameters;
    using K = typename F::KernelType::Lanes;
    constexpr std::size_t width = Slices<K>::width;
    if (count < fewest_sliced<F>) return 0;
    Slices<K> batch(Spec::m, Spec::k);
    while (count - done >= fewest_sliced<F>) {
      const std::size_t size = count - done < width ? count - done : width;
      work(SideBySide<F, Sliced<Spec, K>>{done, size});
      done += size;
    }
  }
  return done;
}

/// The same on slices and then on lanes. The rest are faster one by one.
template <class F, class Work>
std::size_t for_each_side_by_side(std::size_t count, const Work& work) {
  std::size_t done = for_each_slice<F>(count, work);
  if constexpr (MultipliesInLanes<F>) {
    done += algo::for_each_vector<F>(count - done, lanes_of<F>, [&](algo::Vectorful inputs) {
      work(SideBySide<F, LanesOf<F>>{done + inputs.begin, inputs.size});
    });
  }
  return done;
}

}  // namespace char3::ternary
