// Compressed values, and a GT that holds a class, against the arithmetic of the field.
#include <unordered_set>

#include "support/outsiders.hpp"

namespace char3::test {
namespace {

/// Calls visit(value) for an element as a pairing holds it, as a class, and compressed.
template <class GT, class Visit>
void for_each_holding(const GT& g, const Visit& visit) {
  visit(g.decompress());
  visit(GT::from_torus_unchecked(g.torus() * g.torus() * g.inverse().torus()));
  visit(g.compress());
}

CURVE_TEST(TheGroupLawTakesAnyMix) {
  using GT = typename C::GT;
  auto generator = seeded();
  const GT g = GT::random(generator);
  for (const GT& h : {GT::random(generator), g, g.inverse(), GT()}) {
    const auto x = g.to_field();
    const auto y = h.to_field();
    for_each_holding(h, [&](const auto& b) {
      EXPECT_EQ(b.inverse().to_field() * y, C::Field::one());
      EXPECT_EQ(b.square().to_field(), y * y);
      EXPECT_EQ(b.cube().to_field(), y * y * y);
      EXPECT_EQ(b.is_identity(), y == C::Field::one());
      for_each_holding(g, [&](const auto& a) {
        EXPECT_EQ((a * b).to_field(), x * y);
        EXPECT_EQ((b / a).to_field() * x, y);
        EXPECT_EQ(a == b, x == y);
        auto changed = a;
        EXPECT_EQ((changed *= b).to_field(), x * y);
        EXPECT_EQ((changed /= b).to_field(), x);
      });
    });
  }
}

KERNEL_TEST(EveryHoldingHasTheSameBytesAndPowers) {
  using GT = typename C::GT;
  auto generator = seeded();
  const auto k = C::Scalar::random(generator);
  for (const GT& g : {GT::random(generator), GT()}) {
    const GT expected = pow(g, k, on);
    for_each_holding(g, [&]<class T>(const T& a) {
      EXPECT_TRUE(a.is_in_subgroup(on));
      EXPECT_EQ(std::hash<T>()(a), std::hash<GT>()(g));
      EXPECT_EQ(pow(a, k, on), expected);
      EXPECT_EQ(pow_vartime(a, k, on), expected);
      EXPECT_EQ(pow_vartime(a, -5, on) * g.square() * g.cube(), GT());
      for (const Form form : T::forms) {
        EXPECT_EQ(a.encode(form, on), g.encode(form, on));
        EXPECT_EQ(T::decode(g.encode(form, on), on), g);
      }
    });
  }
}

SAMPLE_TEST(CompressedHasTheMembersOfGt) {
  using GT = typename C::GT;
  using Compressed = typename C::Compressed;
  static_assert(Encodable<Compressed> && std::is_trivially_copyable_v<Compressed>);
  static_assert(2 * sizeof(Compressed) <= sizeof(GT) + 16 && !std::is_convertible_v<GT, Compressed>);
  auto first = seeded();
  auto second = seeded();
  const GT g = GT::random(first);
  const Compressed c = Compressed::random(second);
  EXPECT_EQ(c, g);
  EXPECT_EQ(Compressed::generator(), GT::generator());
  EXPECT_EQ(Compressed::identity(), GT::identity());
  EXPECT_EQ(Compressed::hash("message", "tag"), GT::hash("message", "tag"));
  EXPECT_EQ(Compressed::from_hex(c.to_hex(Form::t2)), g);
  EXPECT_EQ((std::ostringstream() << c).str(), g.to_hex());
  EXPECT_EQ(Compressed::dialects(), GT::dialects());
  EXPECT_EQ(Compressed::from_text(g.to_text(Dialect::decimal), Dialect::decimal).to_text(Dialect::decimal),
            g.to_text(Dialect::decimal));
  EXPECT_EQ(Compressed::from_field(g.to_field()), g);
  EXPECT_EQ(
      (std::unordered_set<Compressed>{c, c.inverse(), (c * c / c).compress(), {}, (c / c).compress()}).size(),
      3U);
  const FixedBase table(c);
  EXPECT_EQ(table.base().torus(), c.torus());
  EXPECT_EQ(pow(table, 77), pow(g, 77));
}

CURVE_TEST(TheWayBackFromTheTorusIsUnchecked) {
  for (const auto& outsider : outside_gt<C>()) {
    const auto check = [&]<class T>(T /*type*/) {
      for (const T& a :
           {T::from_torus_unchecked(outsider.torus()), T::from_torus_unchecked(outsider.torus().affine()),
            T::from_field_unchecked(outsider.to_field())}) {
        EXPECT_EQ(a.to_field(), outsider.to_field());
        EXPECT_FALSE(a.is_in_subgroup());
        EXPECT_FALSE(T::try_decode(a.encode(Form::t2)));
      }
      EXPECT_FALSE(T::try_from_field(outsider.to_field()));
    };
    check(typename C::GT());
    check(typename C::Compressed());
  }
}

// Two vectors and a rest, with identities and classes among them.
KERNEL_TEST(CompressionInBatchesIsThatOfEachValue) {
  auto generator = seeded();
  auto gs = progression(C::GT::random(generator), C::GT::generator(), 21);
  gs[0] = gs[9] = gs[20] = {};
  gs[3] = gs[3].compress();
  gs[17] = gs[1] / gs[1].compress();
  const auto cs = compressed_each(gs, on);
  std::vector<typename C::GT> back(gs.size());
  decompress_each(cs, back, on);
  for (std::size_t i = 0; i < gs.size(); ++i) {
    EXPECT_EQ(cs[i].torus(), C::TorusProjective::from_field(gs[i].to_field()).affine()) << i;
    EXPECT_EQ(back[i].to_field(), gs[i].to_field()) << i;
  }
  for (const Form form : C::GT::forms) EXPECT_EQ(encode_each(cs, form, on), encode_each(gs, form, on));
}

// More values than are converted at once.
SAMPLE_TEST(BatchesTakeAndFillEitherType) {
  using GT = typename C::GT;
  using Compressed = typename C::Compressed;
  auto generator = seeded();
  const auto gs = progression(GT::random(generator), GT::generator(), detail::converted_at_once + 3);
  const auto cs = compressed_each(gs);
  std::vector<typename C::Scalar> ks(gs.size());
  for (std::size_t i = 0; i < ks.size(); ++i) ks[i] = static_cast<int>(i % 11) - 5;
  const auto first = [](auto& values) { return std::span(values).first(9); };

  const auto check = [&]<class Out>(const auto& in, std::vector<Out> out) {
    const auto holds = [&](std::size_t count, const auto& expected) {
      for (std::size_t i = 0; i < count; i += i < 9 ? 1 : 113) {
        if (!(out[i] == expected(i))) return false;
      }
      return out[count - 1] == expected(count - 1);
    };
    pow_each_vartime(in, ks, out, {.threads = 2});
    EXPECT_TRUE(holds(gs.size(), [&](std::size_t i) { return pow(gs[i], ks[i]); }));
    fold_each_vartime(cs, -2, in, out);
    EXPECT_TRUE(holds(gs.size(), [&](std::size_t i) { return gs[i].inverse(); }));
    pow_each(first(out), 3, first(out));
    EXPECT_TRUE(holds(9, [&](std::size_t i) { return gs[i].inverse().cube(); }));
    pow_each(FixedBase(in[1]), first(ks), first(out));
    EXPECT_TRUE(holds(9, [&](std::size_t i) { return pow(gs[1], ks[i]); }));
    pow_each({in[0], in[1]}, {2, 2}, std::span(out).first(2));
    EXPECT_TRUE(holds(2, [&](std::size_t i) { return gs[i].square(); }));
    pair_each({C::G1::generator(), {}}, {C::G2::generator(), C::G2::generator()}, std::span(out).first(2));
    EXPECT_TRUE(out[0] == GT::generator() && out[1].is_identity());
    hash_each({"a", "b"}, "tag", std::span(out).first(2));
    EXPECT_EQ(out[1], GT::hash("b", "tag"));
    EXPECT_THROW(pow_each(in, first(ks), out), std::invalid_argument);
  };
  check(gs, cs);
  check(cs, gs);
  check(cs, std::vector<Compressed>(cs.size()));
}

}  // namespace
}  // namespace char3::test
