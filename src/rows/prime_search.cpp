#include <algorithm>
#include <stdexcept>

#include "rows/arithmetic.hpp"
#include "rows/search.hpp"

namespace char3::rows {
namespace {

/// Tries the seeds of one weight after another, each in its non-adjacent form.
class SeedSearch {
 public:
  SeedSearch(std::string family, long bits, std::size_t count, Progress progress)
      : family_(std::move(family)), bits_(bits), count_(count), progress_(std::move(progress)) {}

  std::vector<FoundRow> run() {
    const long top = NumBits(beyond_);
    for (weight_ = 1; 2 * weight_ <= top + 2 && !is_done(); ++weight_) add_terms(ZZ(0), top, weight_);
    std::vector<FoundRow> rows = cheap_.empty() ? costly_ : cheap_;
    std::ranges::stable_sort(rows, {}, [](const FoundRow& found) {
      return std::tuple(found.weight, -found.row.i_squared, found.row.c1, found.row.c0, found.row.b);
    });
    return rows;
  }

 private:
  struct Term {
    long exponent;
    bool is_negative;
  };

  [[nodiscard]] bool is_done() const { return cheap_.size() == count_; }

  /// The least u for which p has at least so many bits, with the sign that makes it larger or smaller.
  [[nodiscard]] ZZ least_seed(long bits, bool of_larger) const {
    ZZ below;
    for (long i = bits; i >= 0; --i) {
      const ZZ u = below + NTL::power2_ZZ(i);
      const auto [smaller, larger] =
          std::minmax({NumBits(numbers_of(family_, u).p), NumBits(numbers_of(family_, -u).p)});
      if ((of_larger ? larger : smaller) < bits) below = u;
    }
    return below + 1;
  }

  /// Adds `left` more terms, with exponents up to `top`. Those after ±2^e sum to less than 2^(e - 1) either
  /// way.
  void add_terms(const ZZ& sum, long top, long left) {
    if (left == 0) return try_seeds(sum);
    for (long e = top; e >= 2 * (left - 1) && !is_done(); --e) {
      const ZZ term = NTL::power2_ZZ(e);
      for (const bool is_negative : {false, true}) {
        const ZZ seed = is_negative ? sum - term : sum + term;
        if (seed <= 0 || seed + term / 2 < first_ || seed - term / 2 >= beyond_) continue;
        terms_.push_back({e, is_negative});
        add_terms(seed, e - 2, left - 1);
        terms_.pop_back();
      }
    }
  }

  void try_seeds(const ZZ& magnitude) {
    if (tried_++ % 1024 == 0) {
      progress_("Seeds of weight " + std::to_string(weight_) + ": " + std::to_string(cheap_.size()) + " of " +
                std::to_string(count_) + " found, after " + std::to_string(2 * tried_ - 2) + " tries");
    }
    for (const bool is_negative : {false, true}) {
      const ZZ seed = is_negative ? -magnitude : magnitude;
      const Numbers numbers = numbers_of(family_, seed);
      const bool may_be_kept = numbers.p % 4 == 3 || (cheap_.empty() && costly_.size() < count_);
      if (is_done() || NumBits(numbers.p) != bits_ || !may_be_kept || !gives_a_curve(family_, seed, numbers))
        continue;
      const auto row = least_row(family_, text_of_terms(is_negative), numbers);
      if (!row) continue;
      auto& kept = row->i_squared == -1 && row->c1 == 1 && row->c0 < 10 ? cheap_ : costly_;
      if (kept.size() < count_) kept.push_back({*row, weight_, NumBits(numbers.r)});
    }
  }

  /// As in -2^62-2^55-1.
  [[nodiscard]] std::string text_of_terms(bool is_negated) const {
    std::string text;
    for (const auto& [exponent, is_negative] : terms_) {
      text += is_negative != is_negated ? "-" : text.empty() ? "" : "+";
      text += exponent == 0 ? "1" : "2^" + std::to_string(exponent);
    }
    return text;
  }

  std::string family_;
  long bits_;
  std::size_t count_;
  Progress progress_;
  ZZ first_ = least_seed(bits_, true);
  ZZ beyond_ = least_seed(bits_ + 1, false);

  long weight_ = 0;
  long tried_ = 0;
  std::vector<Term> terms_;
  std::vector<FoundRow> cheap_;
  std::vector<FoundRow> costly_;
};

}  // namespace

std::vector<FoundRow> prime_rows(const std::string& family, long bits, std::size_t count,
                                 const Progress& progress) {
  auto rows = SeedSearch(family, bits, count, progress).run();
  if (!rows.empty()) return rows;
  long other = bits + 1;
  while (other < most_bits_of_p && SeedSearch(family, other, 1, progress).run().empty()) ++other;
  throw std::runtime_error("no seed of the family " + family + " gives a curve whose p has the length " +
                           std::to_string(bits) + ". The next size that works is " + std::to_string(other));
}

}  // namespace char3::rows
