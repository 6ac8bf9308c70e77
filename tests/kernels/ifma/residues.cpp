// The residue number system against NTL, with integers and lanes at the bounds of docs/kernels.md.
#include "operations.hpp"
#include "prime/residue/bases.hpp"
#include "support/tower_oracle.hpp"

namespace char3::test {
namespace {

template <class C>
struct ResidueOracle {
  using Spec = typename C::Parameters;
  using Vectors = std::vector<LaneLimb>;
  static constexpr const prime::lazy::Bases& bases = prime::lazy::bases_for<Spec>;

  static constexpr std::size_t vectors_in_base = (bases.count + 7) / 8;
  static constexpr std::size_t degree = Spec::Family::embedding_degree;

  /// The lanes of A, and then those of B.
  struct Lane {
    std::size_t vector, index;
    NTL::ZZ modulus, scale;
  };

  NTL::ZZ p = integer_of(detail::decimal(prime::characteristic<Spec>.limbs));
  NTL::ZZ largest = 2L * bases.spread * p;
  std::vector<Lane> lanes;
  NTL::ZZ a_inverse{1};

  ResidueOracle() {
    for (std::size_t j = 0; j < 2 * bases.count; ++j) {
      const auto& base = j < bases.count ? bases.a : bases.b;
      const auto at = [&](const prime::lazy::Row& row) {
        return NTL::conv<NTL::ZZ>(row.at(j % bases.count));
      };
      lanes.push_back({j / bases.count * vectors_in_base + j % bases.count / 8, j % bases.count % 8,
                       at(base.moduli), at(base.scales)});
      if (j < bases.count) a_inverse = a_inverse * InvMod(lanes[j].modulus, p) % p;
    }
  }

  /// The integer nearest to 0 for which each of these lanes holds held(lane).
  template <class Held>
  static NTL::ZZ solve(std::span<const Lane> some, const Held& held) {
    NTL::ZZ x;
    NTL::ZZ product(1);
    for (const Lane& lane : some)
      CRT(x, product, held(lane) * InvMod(lane.scale, lane.modulus) % lane.modulus, lane.modulus);
    return x;
  }

  /// The largest of both signs, and those whose lanes are all zeros or all at their greatest, in as many
  /// lanes as an integer of this size decides.
  [[nodiscard]] std::vector<NTL::ZZ> integers() const {
    std::vector<NTL::ZZ> all;
    for (const NTL::ZZ& x : awkward_residues(largest + 1, 2)) all.insert(all.end(), {x, -x});
    for (const std::size_t first : {std::size_t{0}, std::size_t{1}, bases.count, bases.count + 1}) {
      const auto some = std::span(lanes).subspan(first, bases.count - 1);
      all.push_back(solve(some, [](const Lane& lane) { return lane.modulus - 1; }));
      all.push_back(solve(some, [&](const Lane& lane) { return NTL::ZZ(&lane == some.data() ? 1 : 0); }));
    }
    return all;
  }

  /// A lane may hold one modulus more than it needs.
  void append(Vectors& vectors, const NTL::ZZ& x, bool is_raised) const {
    const std::size_t first = vectors.size();
    vectors.resize(first + 2 * vectors_in_base);
    for (const Lane& lane : lanes)
      vectors[first + lane.vector][lane.index] =
          to_long(x * lane.scale % lane.modulus + (is_raised ? lane.modulus : NTL::ZZ()));
  }

  /// Element number `index` of a result, from both bases. It must keep the bounds of an element.
  [[nodiscard]] NTL::ZZ integer(const Vectors& vectors, std::size_t index = 0, long size = 1) const {
    const NTL::ZZ x = solve(lanes, [&](const Lane& lane) {
      NTL::ZZ held(vectors[2 * vectors_in_base * index + lane.vector][lane.index]);
      EXPECT_TRUE(held >= 0 && held <= 2 * lane.modulus) << held;
      return held;
    });
    EXPECT_LE(abs(x), size * largest);
    return x;
  }

  static Vectors run(ResidueOperation operation, Vectors a, Vectors b) {
    Vectors out(2 * vectors_in_base * degree);
    a.resize(out.size());
    b.resize(out.size());
    run_in_residues<Spec>(operation, a.data(), b.data(), out.data());
    return out;
  }
};

template <class Visit>
void for_each_curve_with_residues(const Visit& visit) {
  for_each_prime_curve([&]<class C>(C curve) {
    if constexpr (std::ranges::count(C::kernels, Kernel::avx512) != 0 &&
                  prime::lazy::FitsResidues<typename C::Parameters>)
      visit(curve);
  });
}

#define RESIDUE_TEST(Name) CHAR3_TEST_OVER(Name, for_each_curve_with_residues, std::array{Kernel::avx512})

static_assert(prime::lazy::FitsResidues<Bn257Parameters> && prime::lazy::FitsResidues<Bls24_509Parameters> &&
              prime::lazy::FitsResidues<Bls48_581Parameters>);

RESIDUE_TEST(ResiduesAgreeWithNtl) {
  using enum ResidueOperation;
  const ResidueOracle<C> ntl;
  const NTL::ZZ& p = ntl.p;
  const long most = std::min(ntl.bases.capacity, prime::lazy::most_products - 1);
  const auto integers = ntl.integers();
  auto generator = seeded();
  for (const NTL::ZZ& a : integers) {
    for (const NTL::ZZ& b : integers) {
      std::vector<LaneLimb> x;
      std::vector<LaneLimb> y;
      ntl.append(x, a, generator() % 4 != 0);
      ntl.append(y, b, generator() % 4 != 0);
      const auto sums = ntl.run(greatest_sum, x, y);
      ASSERT_EQ(ntl.integer(sums, 0) % p, most * a * b * ntl.a_inverse % p) << a << ", " << b;
      ASSERT_EQ(ntl.integer(sums, 1) % p, -most * a * b * ntl.a_inverse % p) << a << ", " << b;
      ASSERT_EQ(ntl.integer(ntl.run(folded_sum, x, y), 0, 60), 30 * (a - b));
      ASSERT_EQ(ntl.integer(ntl.run(long_sum, x, y)) % p, 15'000'000 * a * b * ntl.a_inverse % p);
      ASSERT_EQ(ntl.integer(ntl.run(stored, x, y)), a % p);
    }
  }
}

RESIDUE_TEST(TowersInResiduesAgreeWithNtl) {
  const ResidueOracle<C> ntl;
  const TowerOracle<C> tower(ntl.p, ntl.a_inverse);
  const std::size_t d = tower.basis.size();
  const auto polynomial = [&](const std::vector<LaneLimb>& vectors) {
    NTL::ZZ_pX all;
    for (std::size_t j = 0; j < 6 * d; ++j) all += tower.term(ntl.integer(vectors, j), j % d, j / d);
    return all;
  };
  const std::array<std::vector<NTL::ZZ>, 2> sources{{{ntl.largest, -ntl.largest}, ntl.integers()}};
  auto generator = seeded();
  for (std::size_t round = 0; round < 200 / d; ++round) {
    const std::vector<NTL::ZZ>& source = sources[round % 2];
    std::array<std::vector<LaneLimb>, 2> operands;
    for (std::size_t j = 0; j < 12 * d; ++j)
      ntl.append(operands[j % 2], source[generator() % source.size()], round % 4 < 3);
    const auto& [a, b] = operands;
    ASSERT_EQ(polynomial(ntl.run(ResidueOperation::tower_product, a, b)),
              polynomial(a) * polynomial(b) % tower.modulus);
    ASSERT_EQ(polynomial(ntl.run(ResidueOperation::tower_square, a, {})), sqr(polynomial(a)) % tower.modulus);
  }
}

}  // namespace
}  // namespace char3::test
