/* The calls on many values against their definitions, in those that the known answers check. */
#include <string.h>

#include "harness.h"

enum { COUNT = 3 };

typedef char3_status Binary(const char3_curve*, void*, size_t, const void*, size_t, const void*, size_t);

static Buffer result_of(Binary* call, char3_kind kind, size_t count, Buffer a, Buffer b) {
  const Buffer out = room_for(kind, count);
  OK(call(curve, B(out), B(a), B(b)));
  return out;
}

/* The values, combined one at a time. */
static Buffer folded(Binary* combine, char3_kind kind, Buffer values) {
  Buffer total = part_of(values, kind, 0);
  for (size_t i = 1; i < COUNT; ++i) total = result_of(combine, kind, 1, total, part_of(values, kind, i));
  return total;
}

static int is_identity(Buffer values) {
  int answer = -1;
  OK(char3_is_identity(curve, &answer, B(values)));
  return answer;
}

static void test_points(char3_kind kind, Buffer ks) {
  const Buffer ps = seeded(kind, COUNT, "points");
  const Buffer multiples = result_of(char3_mul, kind, COUNT, ps, ks);
  const Buffer total = folded(char3_add, kind, multiples);
  const Buffer other = room_for(kind, 1);
  CHECK(are_equal(part_of(multiples, kind, 2),
                  result_of(char3_mul, kind, 1, part_of(ps, kind, 2), part_of(ks, CHAR3_SCALAR, 2))));
  CHECK(!are_equal(multiples, ps) && !is_identity(total));
  CHECK(are_equal(total, result_of(char3_multi_mul, kind, 1, ps, ks)));
  CHECK(are_equal(total, result_of(char3_multi_mul_vartime, kind, 1, ps, ks)));
  OK(char3_sum(curve, B(other), B(multiples)));
  CHECK(is_identity(result_of(char3_subtract, kind, 1, total, other)));
  OK(char3_negate(curve, B(other), B(other)));
  CHECK(is_identity(result_of(char3_add, kind, 1, total, other)));
}

static void test_gt(char3_kind kind, Buffer ks) {
  const Buffer gs = seeded(kind, COUNT, "values");
  const Buffer powers = result_of(char3_pow, CHAR3_GT, COUNT, gs, ks);
  const Buffer total = folded(char3_multiply, CHAR3_GT, powers);
  const Buffer compressed = room_for(CHAR3_COMPRESSED, COUNT);
  const Buffer back = room_for(CHAR3_GT, COUNT);
  const Buffer other = room_for(CHAR3_GT, 1);
  CHECK(are_equal(total, result_of(char3_multi_pow, CHAR3_GT, 1, gs, ks)));
  CHECK(are_equal(total, result_of(char3_multi_pow_vartime, CHAR3_GT, 1, gs, ks)));
  OK(char3_compress(curve, B(compressed), B(powers)));
  OK(char3_product(curve, B(other), B(compressed)));
  CHECK(are_equal(total, other) && !is_identity(total));
  OK(char3_decompress(curve, B(back), B(compressed)));
  CHECK(are_equal(back, powers) && !are_equal(back, gs));
  OK(char3_invert(curve, B(compressed), B(compressed)));
  CHECK(is_identity(result_of(char3_multiply, CHAR3_GT, COUNT, compressed, powers)));
  OK(char3_product(curve, B(other), NULL, 0));
  CHECK(is_identity(other));
}

static void test_pairings(void) {
  const Buffer ps = seeded(CHAR3_G1, COUNT, "first");
  const Buffer qs = seeded(CHAR3_G2, COUNT, "second");
  const Buffer each = result_of(char3_pair, CHAR3_GT, COUNT, ps, qs);
  const Buffer p = room_for(CHAR3_G1, 1);
  const Buffer q = room_for(CHAR3_G2, 1);
  const Buffer g = room_for(CHAR3_COMPRESSED, 1);
  CHECK(
      are_equal(folded(char3_multiply, CHAR3_GT, each), result_of(char3_pair_product, CHAR3_GT, 1, ps, qs)));
  OK(char3_generator(curve, CHAR3_G1, B(p)));
  OK(char3_generator(curve, CHAR3_G2, B(q)));
  OK(char3_generator(curve, CHAR3_COMPRESSED, B(g)));
  CHECK(are_equal(g, result_of(char3_pair, CHAR3_GT, 1, p, q)));
  CHECK((char3_pair(curve, each.at, each.size / COUNT, B(p), B(p)) == CHAR3_OK) == char3_is_symmetric(curve));
  OK(char3_pair(curve, NULL, 0, NULL, 0, NULL, 0));
}

static void test_every_kind(char3_kind kind) {
  const void* const messages[COUNT] = {"\0", "\1", "\2"};
  const size_t sizes[COUNT] = {1, 1, 1};
  const Buffer values = room_for(kind, COUNT);
  const Buffer back = room_for(kind, COUNT);
  const Buffer bytes = bytes_of_size(COUNT * char3_encoded_size(curve, kind, CHAR3_FORM_DEFAULT));
  OK(char3_hash_each(curve, kind, B(values), messages, sizes, COUNT, "seed", 4));
  CHECK(are_equal(values, seeded(kind, COUNT, "seed")));
  OK(char3_encode(curve, CHAR3_FORM_DEFAULT, B(bytes), B(values)));
  OK(char3_decode(curve, kind, CHAR3_FORM_DEFAULT, B(back), B(bytes)));
  CHECK(are_equal(values, back));
  OK(char3_random(curve, kind, B(back)));
  CHECK(!are_equal(part_of(back, kind, 0), part_of(back, kind, 1)));
  OK(char3_identity(curve, kind, B(back)));
  CHECK(is_identity(back) && !is_identity(values));
}

static void test_scalars(void) {
  const unsigned char bytes[] = {0, 1, 0};
  const Buffer k = room_for(CHAR3_SCALAR, 1);
  const Buffer other = room_for(CHAR3_SCALAR, 1);
  const Buffer one = room_for(CHAR3_SCALAR, 1);
  OK(char3_scalar_reduce(curve, B(k), bytes, sizeof bytes));
  OK(char3_scalar_from_integer(curve, B(other), -256));
  CHECK(is_identity(result_of(char3_add, CHAR3_SCALAR, 1, k, other)));
  OK(char3_invert(curve, B(other), B(k)));
  OK(char3_generator(curve, CHAR3_SCALAR, B(one)));
  CHECK(are_equal(one, result_of(char3_multiply, CHAR3_SCALAR, 1, k, other)));
  OK(char3_wipe(B(k)));
  CHECK(k.at[0] == 0 && memcmp(k.at, k.at + 1, k.size - 1) == 0);
}

void test_laws(void) {
  const Buffer ks = seeded(CHAR3_SCALAR, COUNT, "scalars");
  test_scalars();
  test_points(CHAR3_G1, ks);
  test_points(CHAR3_G2, ks);
  test_gt(CHAR3_GT, ks);
  test_gt(CHAR3_COMPRESSED, ks);
  test_pairings();
  for (char3_kind kind = CHAR3_SCALAR; kind <= CHAR3_COMPRESSED; ++kind) test_every_kind(kind);
}
