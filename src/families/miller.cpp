#include "families/miller.hpp"

#include "families/powers.hpp"

namespace char3::families::internal {
namespace {

/// A point R on its way to [n]A. It multiplies the factors of each step into a fraction that holds f_R, or in
/// the variant of Boxall et al. on every other step f_R v_R, which is 1/f_{-R}.
class Walk {
 public:
  Walk(const Arguments& pair, const CurvePoint& start, const LoopPlan& plan, Fraction& f)
      : a_(pair.a), s_(pair.s), r_(start.normalized(plan.coordinates)), plan_(plan), f_(f) {}

  /// After the fraction has been squared.
  void double_step() {
    if (r_.is_infinite()) return;
    const Fraction slope = r_.double_in_place();
    if (!r_.is_infinite()) take_line(slope);
  }

  /// Adds A, or its negative, for which f_{-1} = 1/v_A.
  void add_step(bool is_negative) { add(is_negative ? a_.inverse() : a_, is_negative); }

  void add(const CurvePoint& b, bool over_vertical) {
    if (r_.is_infinite()) {
      r_ = b.normalized(plan_.coordinates);
      return take_vertical(b, over_vertical ? -1 : 0);
    }
    const Fraction slope = r_.add_in_place(b);
    const int exponent = (over_vertical ? -1 : 0) + (holds_vertical_ ? 1 : 0);  // of v_B
    if (r_.is_infinite()) {
      return take_vertical(b, (over_vertical ? -1 : 0) + (std::exchange(holds_vertical_, false) ? 0 : 1));
    }
    exponent == 0 || !plan_.keeps_verticals ? take_line(slope) : take_line_over_vertical(slope);
  }

  CurvePoint finish() {
    if (holds_vertical_ && !r_.is_infinite()) take_own_vertical();
    return r_.normalized();
  }

 private:
  void multiply(const Fpk& value, const Fpk& scale, bool is_inverted) {
    (is_inverted ? f_.denominator : f_.numerator) *= value;
    if (plan_.keeps_scales) (is_inverted ? f_.numerator : f_.denominator) *= scale;
  }

  void take_vertical(const CurvePoint& b, int exponent) {
    if (exponent != 0 && plan_.keeps_verticals) multiply(s_.x - b.x, b.z, exponent < 0);
  }

  /// v_R at S.
  [[nodiscard]] Fraction own_vertical() const {
    Fpk scale = r_.system() == Coordinates::jacobian ? r_.z.square() : r_.z;
    return {s_.x * scale - r_.x, std::move(scale)};
  }

  void take_own_vertical() {
    if (!plan_.keeps_verticals) return;
    const auto [value, scale] = own_vertical();
    multiply(value, scale, true);
  }

  /// The line of the step that has just reached R passes through -R. Its mirror image passes through R.
  void take_line(const Fraction& slope) {
    const auto [run, run_scale] = own_vertical();
    const Fpk scale = run_scale * slope.denominator;
    const Fpk offset =
        (r_.system() == Coordinates::projective ? r_.y * slope.denominator : r_.y) - slope.numerator * run;
    const Fpk line = holds_vertical_ ? s_.y * scale - offset : s_.y * scale + offset;
    if (plan_.is_boxall || !plan_.keeps_verticals) {
      multiply(line, scale, holds_vertical_);
    } else {
      multiply(line, slope.denominator, false);
      f_.denominator *= run;
    }
    holds_vertical_ = plan_.is_boxall && !holds_vertical_;
  }

  /// A line through -A over v_A is (y_S + y_A)/(x_S - x_A) less its slope: the paper's equation (2).
  void take_line_over_vertical(const Fraction& slope) {
    if (!secant_) secant_ = (s_.y + a_.y) * (s_.x - a_.x).inverse();
    const Fpk scaled = *secant_ * slope.denominator;
    multiply(holds_vertical_ ? scaled + slope.numerator : scaled - slope.numerator, slope.denominator,
             holds_vertical_);
    if (!plan_.is_boxall) take_own_vertical();
    holds_vertical_ = plan_.is_boxall && !holds_vertical_;
  }

  const CurvePoint& a_;
  const CurvePoint& s_;
  CurvePoint r_;
  LoopPlan plan_;
  Fraction& f_;
  bool holds_vertical_ = false;
  std::optional<Fpk> secant_;
};

}  // namespace

MillerProduct miller(const ZZ& n, std::span<const Arguments> pairs, const LoopPlan& plan) {
  const Fpk one = pairs[0].a.x.one();
  MillerProduct product{{one, one}, {}};
  Fraction& f = product.value;
  std::vector<Walk> walks;
  for (const Arguments& pair : pairs) walks.emplace_back(pair, pair.a.one(), plan, f);

  const SignedDigits digits = signed_digits(abs(n), plan.is_signed ? 2 : 1);
  for (std::size_t i = digits.size(); i-- > 0;) {
    f = {f.numerator.square(), f.denominator.square()};
    for (Walk& walk : walks) {
      walk.double_step();
      if (digits[i] != 0) walk.add_step(digits[i] < 0);
    }
  }
  for (Walk& walk : walks) product.ends.push_back(walk.finish());
  if (n < 0) {  // f_{-n} = 1/(f_n v_[n]A)
    f = {f.denominator, f.numerator * verticals(product, pairs, plan)};
    for (CurvePoint& end : product.ends) end = end.inverse();
  }
  return product;
}

void join(MillerProduct& sum, const MillerProduct& term, std::span<const Arguments> pairs,
          const LoopPlan& plan) {
  sum.value.numerator *= term.value.numerator;
  sum.value.denominator *= term.value.denominator;
  const LoopPlan one_step{false, false, Coordinates::affine, plan.keeps_verticals, false};
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    if (term.ends[i].is_infinite()) continue;
    Walk walk(pairs[i], sum.ends[i], one_step, sum.value);
    walk.add(term.ends[i], false);
    sum.ends[i] = walk.finish();
  }
}

Fpk verticals(const MillerProduct& product, std::span<const Arguments> pairs, const LoopPlan& plan) {
  Fpk all = product.value.numerator.one();
  for (std::size_t i = 0; plan.keeps_verticals && i < pairs.size(); ++i) {
    if (!product.ends[i].is_infinite()) all *= pairs[i].s.x - product.ends[i].x;
  }
  return all;
}

}  // namespace char3::families::internal
