// Small Eisenstein integers.
#pragma once

namespace char3::ternary {

/// a + bζ, with ζ^2 = ζ - 1.
struct Eisenstein {
  int a = 0;
  int b = 0;

  bool operator==(const Eisenstein&) const = default;
  Eisenstein operator+(Eisenstein z) const { return {a + z.a, b + z.b}; }
  Eisenstein operator-(Eisenstein z) const { return {a - z.a, b - z.b}; }
  [[nodiscard]] Eisenstein times_zeta() const { return {-b, a + b}; }
  [[nodiscard]] Eisenstein times_theta() const { return times_zeta() + times_zeta().times_zeta(); }
  [[nodiscard]] Eisenstein over_minus_three() const { return {-a / 3, -b / 3}; }
  [[nodiscard]] bool is_prime_to_theta() const { return (a - b) % 3 != 0; }
  [[nodiscard]] int norm() const { return a * a + a * b + b * b; }
};

}  // namespace char3::ternary
