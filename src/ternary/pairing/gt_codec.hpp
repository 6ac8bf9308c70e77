// The wire forms of GT in characteristic three, and the equations that X = a0 + a1 ρ + a2 ρ^2 satisfies.
// docs/mathematics.md proves the one behind x6.
#pragma once

#include "algo/group_engine.hpp"
#include "ternary/field/fq6.hpp"
#include "ternary/field/trit_strings.hpp"

namespace char3::ternary {

template <class F>
struct GtCodec {
  using Spec = typename F::Parameters;
  using Affine = TorusAffine<Fq6<F>>;
  static constexpr int m = Spec::m;

  /// a^s, for s = 3^((m+1)/2).
  static F power_s(const F& a) { return with_cubed_coefficients<F>(a, (m + 1) / 2); }

  /// The equation of T6: a0 a2 = 1 + a1^2 - a2^2.
  static F a0_times_a2(const F& a1, const F& a2) { return F::one() + (a1 + a2) * (a1 - a2); }

  /// Both are zero exactly when the order of X + σ divides #E: the first says that it is in T6, the second
  /// that u = a1/a2 has u^3 - u = b + (1 + a2^2)/a2^(s+3).
  static std::array<F, 2> residuals(const Fq3<F>& x) {
    const auto& [a0, a1, a2] = x;
    const auto [a0a2, a1a1, a2a2] = products(std::array{a0, a1, a2}, std::array{a2, a1, a2});
    const F left = plus_multiple<-Spec::b>(a1 * (a1a1 - a2a2), a2.cube()) * power_s(a2);
    return {a0a2 - a1a1 + a2a2 - F::one(), left - a2a2 - F::one()};
  }

  /// The u with u^3 - u = c and this constant coefficient, for c of trace 0. One solution is Σ i c^(3^i) / m.
  static F solve_artin_schreier(F c, int constant_term) {
    F u;
    for (int i = 1; i < m; ++i) {
      c = c.cube();
      if (i % 3 != 0) u = (i * m) % 3 == 1 ? u + c : u - c;
    }
    u.set_coefficient(0, constant_term);
    return u;
  }

  static void write(const Fq6<F>& g, std::span<std::uint8_t> out) {
    TritWriter writer(out);
    for (const F& a : std::bit_cast<std::array<F, 6>>(g)) writer.write(a.words, m);
  }

  static DecodeFailure read(Bytes bytes, Fq6<F>& g) {
    TritReader reader(bytes);
    std::array<F, 6> coefficients;
    for (F& a : coefficients) reader.read(a.words, m);
    g = std::bit_cast<Fq6<F>>(coefficients);
    return reader.finish();
  }

  /// Writes value i to slot(i) in a compressed form.
  template <class Slot>
  static void write(std::span<const Affine> values, Form form, const Slot& slot) {
    if (form == Form::x6) {
      algo::for_each_inverse<F>(
          values.size(), [&](std::size_t i) -> const F& { return values[i].x.a2; },
          [&](std::size_t i, const F& inverse) {
            TritWriter writer(slot(i));
            writer.write(values[i].x.a2.words, m);
            writer.write_trit((values[i].x.a1 * inverse).coefficient(0));
          });
      return;
    }
    for (std::size_t i = 0; i < values.size(); ++i) {
      TritWriter writer(slot(i));
      if (form == Form::t2) writer.write(values[i].x.a0.words, m);
      writer.write(values[i].x.a1.words, m);
      writer.write(values[i].x.a2.words, m);
    }
  }

  /// Reads value i from slot(i) in a compressed form.
  template <class Slot>
  static DecodeProgress read(const Slot& slot, Form form, std::span<Affine> out) {
    DecodeProgress progress{out.size()};
    algo::refine(progress, [&](std::size_t i) { return read_stored_part(slot(i), form, out[i]); });
    if (form == Form::t2) return progress;

    algo::for_each_inverse<F>(
        progress.count, [&](std::size_t i) -> const F& { return out[i].x.a2; },
        [&](std::size_t i, const F& inverse) {
          if (out[i].is_infinite != 0) return;
          auto& [a0, a1, a2] = out[i].x;
          if (form == Form::x6) {
            const F c = F::constant(Spec::b) + (inverse.cube() + inverse) * power_s(inverse);
            if (c.trace() != 0) progress = {i, DecodeFailure::not_in_gt};  // i only falls
            a1 = solve_artin_schreier(c, a1.coefficient(0)) * a2;
          }
          a0 = a0_times_a2(a1, a2) * inverse;
        });
    return progress;
  }

 private:
  /// For x6, a1 holds the last trit until the rest of it is known.
  static DecodeFailure read_stored_part(Bytes bytes, Form form, Affine& value) {
    TritReader reader(bytes);
    Fq3<F>& x = value.x;
    if (form == Form::t2) reader.read(x.a0.words, m);
    if (form != Form::x6) reader.read(x.a1.words, m);
    reader.read(x.a2.words, m);
    if (form == Form::x6) x.a1 = F::constant(reader.read_trit());
    value.is_infinite = x.is_zero() ? 1 : 0;
    if (reader.finish() != DecodeFailure::none) return reader.finish();
    return x.a2.is_zero() && !x.is_zero() ? DecodeFailure::not_in_t6 : DecodeFailure::none;
  }
};

}  // namespace char3::ternary
