#include "families/field.hpp"

#include <char3/detail/tonelli_shanks.hpp>

#include <numeric>

#include "families/powers.hpp"
#include "platform/thread_storage.hpp"

namespace char3::families::internal {
namespace {

/// Where the nonzero coefficients are: all at first + i stride.
struct Support {
  long first = 0;
  long stride = 0;
  long count = 0;

  explicit Support(const ZZX& a) {
    for (long i = 0; i <= deg(a); ++i) {
      if (IsZero(a[i])) continue;
      if (count++ == 0) first = i;
      if (stride != 1) stride = std::gcd(stride, i - first);
    }
  }
};

struct ProductScratch {
  ZZX wide;
  ZZX left;
  ZZX right;
  ZZX product;
};

/// Storage that this thread keeps between products.
ProductScratch& product_scratch() { return platform::of_this_thread<ProductScratch>(); }

ZZX& wide_zeros(long length) {
  ZZX& wide = product_scratch().wide;
  wide.SetLength(length);
  for (long i = 0; i < length; ++i) clear(wide[i]);
  return wide;
}

void gather(const ZZX& a, long first, long stride, ZZX& out) {
  out.SetLength(std::max(deg(a) - first + stride, 0L) / stride);
  for (long i = 0; i < out.rep.length(); ++i) out[i] = a[first + i * stride];
  out.normalize();
}

/// Adds the product of the terms of a at a_first + i stride and those of b at b_first + i stride.
void add_strided_product(ZZX& sum, const ZZX& a, long a_first, const ZZX& b, long b_first, long stride) {
  auto& [wide, left, right, product] = product_scratch();
  gather(a, a_first, stride, left);
  if (&a == &b) {
    KarSqr(product, left);
  } else {
    gather(b, b_first, stride, right);
    KarMul(product, left, right);
  }
  for (long i = 0; i <= deg(product); ++i) {
    ZZ& target = sum[a_first + b_first + i * stride];
    add(target, target, product[i]);
  }
}

/// What Karatsuba's method costs on n terms, in schoolbook products.
long karatsuba_cost(long n) {
  return n <= 2 ? n * n : 2 * karatsuba_cost((n + 1) / 2) + karatsuba_cost(n / 2) + n / 2;
}

}  // namespace

Field::Field(ZZ prime, const ZZX& modulus)
    : p(std::move(prime)), k(deg(modulus)), frobenius_(static_cast<std::size_t>(k)) {
  for (long i = 0; i < k; ++i) {
    const ZZ c = balanced(modulus[i], p);
    if (!IsZero(c)) tail_.emplace_back(i, c);
    has_small_tail_ &= NumBits(c) < 32;
  }
}

Fpk Field::operator()(ZZX polynomial) const { return reduced(polynomial); }

Fpk Field::operator()(long n) const { return (*this)(ZZX(n)); }

bool Field::is_graded_by(long n) const {
  return k % n == 0 &&
         std::all_of(tail_.begin(), tail_.end(), [n](const auto& term) { return term.first % n == 0; });
}

// The high coefficients are folded down unreduced, so there are k divisions and not 2k.
Fpk Field::reduced(ZZX& wide) const {
  for (long i = wide.rep.length() - 1; i >= k; --i) {
    if (IsZero(wide[i])) continue;
    if (!has_small_tail_) rem(wide[i], wide[i], p);
    for (const auto& [j, c] : tail_) MulSubFrom(wide[i - k + j], wide[i], c);
  }
  Fpk a(*this);
  a.coefficients_.SetLength(std::min(k, wide.rep.length()));
  for (long i = 0; i < a.coefficients_.rep.length(); ++i) {
    if (!IsZero(wide[i])) rem(a.coefficients_[i], wide[i], p);
  }
  a.coefficients_.normalize();
  return a;
}

const std::vector<ZZX>& Field::frobenius_images(long n) const {
  return frobenius_[static_cast<std::size_t>(n)].get([&] {
    const Fpk x = (*this)(ZZX(NTL::INIT_MONO, 1));
    Fpk image = x;
    // Unsigned digits, since an inverse would need this table.
    for (long i = NumBits(p) - 2; n == 1 && i >= 0; --i)
      image = bit(p, i) != 0 ? image.square() * x : image.square();
    for (long i = 0; n > 1 && i < n; ++i) image = image.frobenius(1);
    std::vector<ZZX> images;
    for (Fpk a = x.one(); std::ssize(images) < k; a *= image) {
      for (ZZ& c : images.emplace_back(a.coefficients()).rep) c = balanced(c, p);
    }
    return images;
  });
}

Fpk& Fpk::operator+=(const Fpk& b) {
  const long length = coefficients_.rep.length();
  for (long i = deg(b.coefficients_); i >= 0; --i) {
    if (i >= length) {
      SetCoeff(coefficients_, i, b.coefficients_[i]);
    } else if (!IsZero(b.coefficients_[i])) {
      AddMod(coefficients_[i], coefficients_[i], b.coefficients_[i], field_->p);
    }
  }
  coefficients_.normalize();
  return *this;
}

Fpk& Fpk::operator-=(const Fpk& b) {
  if (deg(b.coefficients_) > deg(coefficients_))
    coefficients_.rep.SetLength(deg(b.coefficients_) + 1, ZZ::zero());
  for (long i = 0; i <= deg(b.coefficients_); ++i) {
    if (!IsZero(b.coefficients_[i]))
      SubMod(coefficients_[i], coefficients_[i], b.coefficients_[i], field_->p);
  }
  coefficients_.normalize();
  return *this;
}

Fpk Fpk::operator*(const Fpk& b) const {
  if (is_zero() || b.is_one()) return *this;
  if (b.is_zero() || is_one()) return b;
  const ZZX& x = coefficients_;
  const ZZX& y = b.coefficients_;
  ZZX& wide = wide_zeros(deg(x) + deg(y) + 1);
  const Support left(x);
  const Support right(y);
  const long stride = std::max(std::gcd(left.stride, right.stride), 1L);
  const long terms = std::max(deg(x) - left.first, deg(y) - right.first) / stride + 1;
  if (left.count * right.count > karatsuba_cost(terms) || (this == &b && left.count == terms && terms > 1)) {
    add_strided_product(wide, x, left.first, y, right.first, stride);
  } else {
    for (long i = left.first; i <= deg(x); i += stride) {
      for (long j = right.first; j <= deg(y) && !IsZero(x[i]); j += stride) {
        if (!IsZero(y[j])) MulAddTo(wide[i + j], x[i], y[j]);
      }
    }
  }
  return field_->reduced(wide);
}

Fpk Fpk::operator*(long n) const {
  ZZX& wide = wide_zeros(deg(coefficients_) + 1);
  for (long i = 0; i <= deg(coefficients_); ++i) mul(wide[i], coefficients_[i], n);
  return field_->reduced(wide);
}

Fpk Fpk::squares_of_thirds() const {
  ZZX& wide = wide_zeros(2 * field_->k - 1);
  for (long part = 0; part < 3; ++part)
    add_strided_product(wide, coefficients_, part, coefficients_, part, 3);
  return field_->reduced(wide);
}

Fpk Fpk::frobenius(long n) const {
  n %= field_->k;
  if (n == 0 || deg(coefficients_) <= 0) return *this;
  const std::vector<ZZX>& images = field_->frobenius_images(n);
  ZZX& wide = wide_zeros(field_->k);
  for (long i = 0; i <= deg(coefficients_); ++i) {
    const ZZX& image = images[static_cast<std::size_t>(i)];
    for (long j = 0; j <= deg(image) && !IsZero(coefficients_[i]); ++j) {
      if (!IsZero(image[j])) MulAddTo(wide[j], coefficients_[i], image[j]);
    }
  }
  return field_->reduced(wide);
}

// Itoh and Tsujii, down the tower of subfields one prime at a time.
std::pair<ZZ, Fpk> Fpk::norm_and_adjugate(bool from_least_subfield) const {
  Fpk norm = *this;
  Fpk adjugate = one();
  for (long degree = field_->k; degree > 1;) {
    const long prime = prime_factors(degree)[0];
    degree /= prime;
    const Fpk first = norm.frobenius(degree);
    if (from_least_subfield && first == norm) continue;
    Fpk conjugates = first;  // the product of the first `count` of the prime - 1 others
    long count = 1;
    for (long bit = NTL::NumBits(prime - 1) - 2; bit >= 0; --bit) {
      conjugates *= conjugates.frobenius(degree * count);
      count *= 2;
      if (NTL::bit(prime - 1, bit) == 0) continue;
      conjugates = conjugates.frobenius(degree) * first;
      ++count;
    }
    norm *= conjugates;
    adjugate *= conjugates;
  }
  return {ConstTerm(norm.coefficients_), adjugate};
}

Fpk Fpk::inverse() const {
  if (is_one()) return *this;
  const auto [norm, adjugate] = norm_and_adjugate(true);
  return adjugate * (*field_)(ZZX(inverse_or_zero(norm, field_->p)));
}

bool Fpk::is_square(long degree) const {
  return Jacobi(norm_and_adjugate(degree == 1).first, field_->p) >= 0;
}

namespace {

/// The Search of detail::cancel_error().
class TwoAdicSearch {
 public:
  /// `unit` has order 2^level.
  TwoAdicSearch(const Fpk& unit, std::size_t level) : powers_{unit}, bits_(level) {
    while (powers_.size() < level) powers_.push_back(powers_.back().square());
  }

  [[nodiscard]] std::size_t size() const { return bits_.size(); }
  void record(std::size_t j, const Fpk& sign) { bits_[j] = !sign.is_one(); }
  void multiply_if(std::size_t j, Fpk& a, std::size_t power) const {
    if (bits_[j]) a *= powers_[power];
  }

 private:
  std::vector<Fpk> powers_;
  std::vector<bool> bits_;
};

}  // namespace

// Tonelli and Shanks.
std::optional<Fpk> Fpk::sqrt(long degree) const {
  if (is_zero()) return *this;
  if (!is_square(degree)) return std::nullopt;
  const ZZ& p = field_->p;
  ZZ odd = power(p, degree) - 1;
  const auto level = static_cast<std::size_t>(MakeOdd(odd));
  const Fpk half_power = frobenius_power(*this, digits_in_base(odd / 2, p));
  Fpk root = *this * half_power;
  const Fpk error = root * half_power;  // root^2 = this * error

  if (!error.is_one()) {
    ZZ n = degree == 1 ? ZZ(2) : p;
    while ((*field_)(digits_in_base(n, p)).is_square(degree)) ++n;
    TwoAdicSearch search(frobenius_power((*field_)(digits_in_base(n, p)), digits_in_base(odd, p)), level);
    detail::cancel_error(error, 0, level, search);
    for (std::size_t j = 1; j < level; ++j) search.multiply_if(j, root, j - 1);
  }
  return 2 * root.coefficients_[Support(root.coefficients_).first] < p ? root : -root;
}

// Granger and Scott, "Faster squaring in the cyclotomic subgroup of sixth degree extensions". The parts of g
// by exponent modulo 3 are eigenvectors of the automorphism of order 3, and g has norm 1 to its fixed field.
Cyclotomic Cyclotomic::square() const {
  if (!has_cheap_inverse() || !value.field().is_graded_by(3) || value.is_one()) return {value.square()};
  const Fpk squares = value.squares_of_thirds();
  const Fpk excess = squares - inverse().value;
  return {squares + excess + excess};
}

Cyclotomic Cyclotomic::inverse() const {
  return has_cheap_inverse() ? frobenius(value.field().k / 2) : Cyclotomic{value.inverse()};
}

}  // namespace char3::families::internal
